//! A copy of unsaved work, kept up to date in case the editor never gets to close.
//!
//! Each editor has a folder of its own, and holds a lock in it. A folder that nobody holds was left
//! by a crash.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use serde::{Deserialize, Serialize};

use super::document::{Document, Revision};
use super::file::LevelFile;
use crate::level::{LevelText, read_file};
use crate::profile::{Home, write_safely};

const VERSION: u32 = 1;
/// An ordinary level, so that it can be had back by hand too.
const WORK: &str = "work.piao";
const NOTE: &str = "note.json";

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
    fn of(folder: PathBuf) -> io::Result<Self> {
        let lock =
            File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { folder, lock }),
        }
    }

    fn discard(self) {
        fs::remove_file(self.folder.join(WORK)).ok();
        drop(self.lock);
        fs::remove_dir_all(self.folder).ok();
    }
}

/// Dropping it leaves the copy where it is, as a crash would.
pub struct Autosave {
    parent: PathBuf,
    locked: Option<LockedFolder>,
    copied: Option<Revision>,
    writing: Option<JoinHandle<io::Result<()>>>,
}

impl Autosave {
    pub fn new(home: &Home) -> Self {
        Self { parent: home.unsaved(), locked: None, copied: None, writing: None }
    }

    /// Starts a new copy if one is due. An error is that of the last.
    pub fn keep(&mut self, document: &Document, file: Option<&LevelFile>) -> io::Result<()> {
        if self.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            return Ok(());
        }
        self.wait_for_write()?;
        if self.copied == Some(document.revision()) {
            return Ok(());
        }
        let (folder, text) = (self.folder()?, document.text_later());
        let note =
            serde_json::to_vec_pretty(&AutosaveInfo { version: VERSION, file: file.cloned() });
        self.copied = Some(document.revision());
        self.writing = Some(thread::Builder::new().spawn(move || {
            write_safely(&folder.join(WORK), |out| write!(out, "{}", text()))?;
            write_safely(&folder.join(NOTE), |out| out.write_all(&note?))
        })?);
        Ok(())
    }

    /// Waits for the copy that is being written.
    pub fn wait_for_write(&mut self) -> io::Result<()> {
        let written = self.writing.take().map_or(Ok(()), |writing| {
            writing.join().unwrap_or_else(|_| Err(io::Error::other("the game has a fault")))
        });
        written.inspect_err(|_| self.copied = None)
    }

    /// Call when the work is saved, or given up.
    pub fn clear(&mut self) {
        self.wait_for_write().ok();
        self.copied = None;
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
        Ok(self.locked.insert(LockedFolder::of(folder)?).folder.clone())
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
        fs::read_dir(home.unsaved())
            .ok()?
            .flatten()
            .find_map(|entry| Self::in_folder(&entry.path()))
    }

    fn in_folder(folder: &Path) -> Option<Self> {
        let text = LevelText::from_bytes(&read_file(&folder.join(WORK)).ok()?).ok()?;
        let note = fs::read(folder.join(NOTE))
            .ok()
            .and_then(|json| serde_json::from_slice::<AutosaveInfo>(&json).ok());
        let file = note.filter(|note| note.version <= VERSION).and_then(|note| note.file);
        Some(Self { text, file, locked: LockedFolder::of(folder.to_owned()).ok()? })
    }

    /// Its folder goes on as the new editor's, so there is no moment without a copy.
    pub fn resume_in(self, autosave: &mut Autosave) {
        autosave.clear();
        autosave.locked = Some(self.locked);
    }

    pub fn discard(self) {
        self.locked.discard();
    }
}
