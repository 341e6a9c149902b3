//! A copy of unsaved work, kept up to date in case the editor never gets to close.
//!
//! Each editor has a folder of its own, and holds a lock in it. An unlocked folder was left
//! by a crash.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use serde::{Deserialize, Serialize};

use super::{Document, LevelFile, Revision};
use crate::level::{LevelText, read_file};
use crate::profile::{Home, write_safely};

const VERSION: u32 = 1;
/// An ordinary level, so that it can also be recovered by hand.
const LEVEL_FILE: &str = "work.piao";
const INFO_FILE: &str = "note.json";

#[derive(Serialize, Deserialize)]
struct AutosaveInfo {
    version: u32,
    file: Option<LevelFile>,
}

struct LockedFolder {
    folder: PathBuf,
    lock: File,
}

impl LockedFolder {
    fn lock(folder: PathBuf) -> io::Result<Self> {
        let lock =
            File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { folder, lock }),
        }
    }

    fn discard(self) {
        fs::remove_file(self.folder.join(LEVEL_FILE)).ok();
        drop(self.lock);
        fs::remove_dir_all(self.folder).ok();
    }
}

/// Dropping it leaves the copy where it is, as a crash would.
pub struct Autosave {
    parent: PathBuf,
    locked: Option<LockedFolder>,
    saved_revision: Option<Revision>,
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Autosave {
    pub fn new(home: &Home) -> Self {
        Self { parent: home.unsaved(), locked: None, saved_revision: None, writing: None }
    }

    /// Starts a new copy if one is due. Any error is from the previous write.
    pub fn update(&mut self, document: &Document, file: Option<&LevelFile>) -> io::Result<()> {
        if self.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            return Ok(());
        }
        self.wait_for_write()?;
        if self.saved_revision == Some(document.revision()) {
            return Ok(());
        }
        let (folder, text) = (self.folder()?, document.deferred_text());
        let info = AutosaveInfo { version: VERSION, file: file.cloned() };
        let info = serde_json::to_vec_pretty(&info)?;
        self.saved_revision = Some(document.revision());
        self.writing = Some(thread::Builder::new().spawn(move || {
            write_safely(&folder.join(LEVEL_FILE), |out| write!(out, "{}", text()))?;
            write_safely(&folder.join(INFO_FILE), |out| out.write_all(&info))
        })?);
        Ok(())
    }

    /// Waits for the copy that is being written.
    pub fn wait_for_write(&mut self) -> io::Result<()> {
        let Some(writing) = self.writing.take() else { return Ok(()) };
        let written = writing.join().unwrap_or(Err(io::Error::other("the game has a fault")));
        written.inspect_err(|_| self.saved_revision = None)
    }

    /// Call when the work is saved, or discarded.
    pub fn clear(&mut self) {
        self.wait_for_write().ok();
        self.saved_revision = None;
        if let Some(folder) = self.locked.take() {
            folder.discard();
        }
    }

    fn folder(&mut self) -> io::Result<PathBuf> {
        if let Some(locked) = &self.locked {
            return Ok(locked.folder.clone());
        }
        fs::create_dir_all(&self.parent)?;
        let folder = tempfile::Builder::new().prefix("work-").tempdir_in(&self.parent)?.keep();
        Ok(self.locked.insert(LockedFolder::lock(folder)?).folder.clone())
    }
}

/// Work that a crash left behind. No other editor is offered it while this is held.
pub struct RecoveredWork {
    pub text: LevelText,
    pub file: Option<LevelFile>,
    locked: LockedFolder,
}

impl RecoveredWork {
    pub fn find(home: &Home) -> Option<Self> {
        let mut folders = fs::read_dir(home.unsaved()).ok()?.flatten();
        folders.find_map(|folder| Self::in_folder(&folder.path()))
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        let text = LevelText::from_bytes(&read_file(&folder.join(LEVEL_FILE)).ok()?).ok()?;
        let json = fs::read(folder.join(INFO_FILE)).unwrap_or_default();
        let info = serde_json::from_slice::<AutosaveInfo>(&json).ok();
        let file = info.filter(|info| info.version <= VERSION).and_then(|info| info.file);
        Some(Self { text, file, locked: LockedFolder::lock(folder.to_owned()).ok()? })
    }

    /// The new editor takes over its folder, so there is no moment without a copy.
    pub fn resume_in(self, autosave: &mut Autosave) {
        autosave.clear();
        autosave.locked = Some(self.locked);
    }

    pub fn discard(self) {
        self.locked.discard();
    }
}
