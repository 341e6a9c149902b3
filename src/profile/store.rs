//! One versioned JSON file and its backup, shared with any other running game.
//!
//! A change is a function, which is applied to what is on disk under a lock. So two games merge
//! their progress, and a change that cannot be written waits for the next try.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::home::Home;
use super::safe_write::write_safely;
use crate::level::{decode, read_file};

/// Another game holds the lock for milliseconds, unless it has been suspended.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// In characters. It may quote the file.
const LONGEST_CAUSE: usize = 100;

/// Entries that this version does not know. Every saved struct has a set, and writes it back.
pub type UnknownFields = serde_json::Map<String, serde_json::Value>;

pub trait SaveFormat: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    const STEM: &str;
    /// Raise it only for a change that an older game would misread.
    const VERSION: u32;
}

pub type Mutation<T> = Box<dyn Fn(&mut T) + Send>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveNotice {
    /// The backup was used in place of this missing file.
    Missing(PathBuf),
    /// The backup was used in its place.
    Restored(DamagedFile),
    /// There was no good backup.
    Lost(DamagedFile),
    /// The file is from a newer version, so another is used.
    Newer {
        file: PathBuf,
        instead: PathBuf,
    },
    Failed(SaveFailure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveFailure {
    pub file: PathBuf,
    pub cause: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DamagedFile {
    pub file: PathBuf,
    pub moved_to: PathBuf,
    pub cause: String,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    body: T,
}

enum FileState<T> {
    Good(T),
    Missing,
    Damaged(String),
    /// With as much as this version can make of it.
    Newer(Option<T>),
}

pub struct SaveFile<T> {
    pub path: PathBuf,
    /// What was last read or written.
    known: T,
    pub waiting: Vec<Mutation<T>>,
    needs_rewrite: bool,
    pub notices: Vec<SaveNotice>,
}

impl<T: SaveFormat> SaveFile<T> {
    pub fn new(home: &Home) -> Self {
        let path = home.folder().join(T::STEM).with_extension("json");
        Self { path, known: T::default(), waiting: vec![], needs_rewrite: false, notices: vec![] }
    }

    /// With the changes that are still to be written.
    pub fn value(&self) -> T {
        let mut value = self.known.clone();
        for change in &self.waiting {
            change(&mut value);
        }
        value
    }

    /// Reads what is on disk, and writes it back with the waiting changes.
    pub fn sync(&mut self) -> io::Result<()> {
        // A folder that cannot be written may still be read.
        let lock = self.lock();
        self.read()?;
        if self.waiting.is_empty() && !self.needs_rewrite {
            return Ok(());
        }
        let _held = lock?;
        let body = self.value();
        let mut json = serde_json::to_vec_pretty(&Versioned { version: T::VERSION, body: &body })?;
        json.push(b'\n');
        write_safely(&self.path, |out| out.write_all(&json))?;
        (self.known, self.needs_rewrite) = (body, true);
        self.waiting.clear();
        self.write_backup(&json)
            .map_err(|error| io::Error::other(format!("its spare copy: {error}")))?;
        self.needs_rewrite = false;
        Ok(())
    }

    fn write_backup(&mut self, json: &[u8]) -> io::Result<()> {
        let backup = self.beside("bak");
        match inspect::<T>(&backup)? {
            FileState::Newer(_) => return Ok(()),
            FileState::Damaged(_) => drop(self.set_aside(&backup)?),
            FileState::Good(_) | FileState::Missing => {}
        }
        write_safely(&backup, |out| out.write_all(json))
    }

    fn read(&mut self) -> io::Result<()> {
        let file = self.path.clone();
        let damage = match inspect(&file)? {
            FileState::Good(value) => {
                self.known = value;
                return Ok(());
            }
            FileState::Newer(value) => return self.use_fallback_file(value),
            FileState::Missing => None,
            FileState::Damaged(cause) => Some(cause),
        };
        let backup = match inspect(&self.beside("bak"))? {
            FileState::Newer(value) => return self.use_fallback_file(value),
            FileState::Good(value) => Some(value),
            FileState::Missing | FileState::Damaged(_) => None,
        };
        let has_backup = backup.map(|value| self.known = value).is_some();
        let outcome = if has_backup { SaveNotice::Restored } else { SaveNotice::Lost };
        let notice = match damage {
            Some(cause) => {
                Some(outcome(DamagedFile { moved_to: self.set_aside(&file)?, file, cause }))
            }
            None => has_backup.then_some(SaveNotice::Missing(file)),
        };
        if !self.needs_rewrite {
            self.needs_rewrite = notice.is_some();
            self.notices.extend(notice);
        }
        Ok(())
    }

    /// Leaves a newer game's file alone, and goes on in one named for this version.
    fn use_fallback_file(&mut self, understood: Option<T>) -> io::Result<()> {
        let instead = self.path.with_file_name(format!("{}-v{}.json", T::STEM, T::VERSION));
        if instead == self.path {
            return Err(io::Error::other("it is from a newer Piao"));
        }
        let file = std::mem::replace(&mut self.path, instead.clone());
        self.notices.push(SaveNotice::Newer { file, instead });
        if let Some(value) = understood {
            self.known = value;
        }
        self.read()
    }

    fn set_aside(&self, file: &Path) -> io::Result<PathBuf> {
        let mut names = (1..=u32::MAX).map(|number| self.beside(&format!("damaged-{number}")));
        let name = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(file, &name).map(|()| name)
    }

    fn lock(&self) -> io::Result<File> {
        if let Some(folder) = self.path.parent().filter(|_| !self.waiting.is_empty()) {
            fs::create_dir_all(folder)?;
        }
        let path = self.path.with_file_name(format!(".{}.lock", T::STEM));
        let file = File::options().create(true).append(true).read(true).open(path)?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                // Some network drives have no locks, and must still take saves.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
            }
        }
        Err(io::Error::other("another copy of the game is using it"))
    }

    fn beside(&self, ending: &str) -> PathBuf {
        self.path.with_extension(format!("json.{ending}"))
    }
}

/// An error means that the file may be good, and so must not be replaced.
fn inspect<T: SaveFormat>(path: &Path) -> io::Result<FileState<T>> {
    if !path.try_exists()? {
        return Ok(FileState::Missing);
    }
    if !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let bytes = read_file(path).map_err(io::Error::other)?;
    // As with levels, an editor may have saved it in any encoding.
    let text =
        str::from_utf8(&bytes).ok().filter(|text| text.starts_with('{') && !text.contains('\0'));
    let Ok(text) = text.map_or_else(|| decode(&bytes), |text| Ok(text.into())) else {
        return Ok(FileState::Damaged("it is not text".to_owned()));
    };
    let version = serde_json::from_str::<Versioned<UnknownFields>>(&text).map(|file| file.version);
    let body = serde_json::from_str::<Versioned<T>>(&text).map(|file| file.body);
    Ok(match body {
        _ if version.is_ok_and(|version| version > T::VERSION) => FileState::Newer(body.ok()),
        Ok(body) => FileState::Good(body),
        Err(error) => FileState::Damaged(error.to_string().chars().take(LONGEST_CAUSE).collect()),
    })
}
