//! The folder that saves, settings, replays and the player's own levels are in.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::safe_write::TEMPORARY_PREFIX;

/// No write takes this long, so a temporary file this old was left by a game that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

#[derive(Clone, Debug)]
pub struct Home(PathBuf);

impl Home {
    /// `PIAO_HOME`, or else the system's usual place. Nothing is made until something is saved.
    pub fn find() -> Self {
        let chosen = std::env::var_os("PIAO_HOME").filter(|path| !path.is_empty());
        let usual = || dirs::data_dir().unwrap_or_default().join("piao");
        Self::at(&chosen.map_or_else(usual, PathBuf::from))
    }

    pub fn at(folder: &Path) -> Self {
        Self(std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn levels(&self) -> PathBuf {
        self.0.join("levels")
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    /// Pictures, GIFs and runs that were saved to be sent to someone.
    pub fn shared(&self) -> PathBuf {
        self.0.join("shared")
    }

    /// Where editors keep copies of work that is not saved yet.
    pub fn unsaved(&self) -> PathBuf {
        self.0.join("unsaved")
    }

    pub fn crashes(&self) -> PathBuf {
        self.0.join("crashes")
    }

    pub fn replay(&self, name: &str) -> PathBuf {
        self.replays().join(Path::new(name).file_name().unwrap_or_default())
    }

    pub(super) fn remove_stale_temporaries(&self) {
        let folders = [self.0.clone(), self.replays()].map(fs::read_dir);
        for entry in folders.into_iter().flatten().flatten().flatten() {
            let age = entry.metadata().ok().and_then(|file| file.modified().ok()?.elapsed().ok());
            if entry.file_name().to_string_lossy().starts_with(TEMPORARY_PREFIX)
                && age.is_some_and(|age| age > ABANDONED_AFTER)
            {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}
