//! Finds the player's levels, and tells when a file has changed.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::profile::Profile;

/// The modification time and the length, which change when a file is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct FileStamp(Option<SystemTime>, pub u64);

impl FileStamp {
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
        Some(Self(file.modified().ok(), file.len()))
    }
}

/// Without the hidden ones.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path()).filter(|path| !file_name(path).starts_with('.'))
}

/// Those in the player's folder, and any others that they have won or saved.
pub fn custom_levels(Profile { home, progress, .. }: &Profile) -> Vec<PathBuf> {
    let paths = files_in(&home.levels()).filter(|path| may_be_a_level(path));
    let files = paths.chain(progress.files(home)).filter(|path| path.is_file());
    Vec::from_iter(BTreeSet::from_iter(files.filter_map(|path| path.canonicalize().ok())))
}

/// Any name opens as a level, but a list should not offer backups, notes and pictures.
fn may_be_a_level(path: &Path) -> bool {
    const OTHERS: [&str; 10] =
        ["bak", "tmp", "swp", "md", "png", "replay", "tsx", "tsj", "tx", "ldtkl"];
    let name = file_name(path).to_lowercase();
    !name.ends_with('~')
        && !name.starts_with("readme")
        && name.rsplit_once('.').is_none_or(|(_, ending)| !OTHERS.contains(&ending))
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
