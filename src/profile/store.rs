//! One versioned JSON file and its backup, shared with any other running game.
//!
//! A change is a function, which is applied to what is on disk under a lock. So two games merge
//! their progress, and a change that cannot be written waits for the next try.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::home::Home;
use super::repair::{BadValue, Repaired, repair, split_version};
use super::safe_write::write_safely;
use crate::level::{decode, read_file};

/// Another game holds the lock for milliseconds, unless it has been suspended.
const LOCK_TRIES: u32 = 400;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// Entries that this version does not know. Every saved struct has a set, and writes it back.
pub type UnknownFields = serde_json::Map<String, Value>;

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
    /// Some values were wrong, and the rest of the file is used.
    Repaired(RepairedFile),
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RepairedFile {
    pub file: PathBuf,
    pub values: Vec<BadValue>,
    /// A copy of the file as it was, unless every value was understood.
    pub copy: Option<PathBuf>,
}

impl RepairedFile {
    /// The first few keys and values, in no one language.
    pub fn summary(&self) -> String {
        const LISTED: usize = 3;
        let more = if self.values.len() > LISTED { ", …" } else { "" };
        format!("{}{more}", self.values.iter().take(LISTED).format(", "))
    }
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u32,
    #[serde(flatten)]
    body: T,
}

enum FileState<T> {
    Usable(Repaired<T>),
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
        match inspect::<T>(&backup, None)? {
            FileState::Newer(_) => return Ok(()),
            FileState::Usable(repaired) if repaired.is_whole() => {}
            FileState::Usable(_) | FileState::Damaged(_) => drop(self.keep_copy(&backup)?),
            FileState::Missing => {}
        }
        write_safely(&backup, |out| out.write_all(json))
    }

    fn read(&mut self) -> io::Result<()> {
        let (file, backup) = (self.path.clone(), self.beside("bak"));
        let damage = match inspect(&file, Some(&backup))? {
            FileState::Usable(repaired) => return self.adopt(repaired),
            FileState::Newer(value) => return self.use_fallback_file(value),
            FileState::Missing => None,
            FileState::Damaged(cause) => Some(cause),
        };
        let backup = match inspect(&backup, None)? {
            FileState::Newer(value) => return self.use_fallback_file(value),
            FileState::Usable(repaired) => Some(repaired.value),
            FileState::Missing | FileState::Damaged(_) => None,
        };
        let has_backup = backup.map(|value| self.known = value).is_some();
        let outcome = if has_backup { SaveNotice::Restored } else { SaveNotice::Lost };
        if let Some(cause) = damage {
            let moved_to = self.keep_copy(&file)?;
            self.rewrite_because(outcome(DamagedFile { file, moved_to, cause }));
        } else if has_backup {
            self.rewrite_because(SaveNotice::Missing(file));
        }
        Ok(())
    }

    fn adopt(&mut self, repaired: Repaired<T>) -> io::Result<()> {
        let (file, is_whole) = (self.path.clone(), repaired.is_whole());
        self.known = repaired.value;
        if !repaired.bad_values.is_empty() {
            let copy = (!is_whole).then(|| self.keep_copy(&file)).transpose()?;
            let values = repaired.bad_values;
            self.rewrite_because(SaveNotice::Repaired(RepairedFile { file, values, copy }));
        }
        Ok(())
    }

    /// The player is told once, however many tries the writing takes.
    fn rewrite_because(&mut self, notice: SaveNotice) {
        if !std::mem::replace(&mut self.needs_rewrite, true) {
            self.notices.push(notice);
        }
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

    /// Of a file that is about to be replaced. Renaming it would break a symbolic link.
    fn keep_copy(&self, file: &Path) -> io::Result<PathBuf> {
        let bytes = fs::read(file)?;
        let is_free = |name: &PathBuf| {
            name.symlink_metadata().is_err() || read_file(name).is_ok_and(|kept| kept == bytes)
        };
        let mut names = (1..=u32::MAX).map(|number| self.beside(&format!("damaged-{number}")));
        let name = names.find(is_free).ok_or(io::ErrorKind::AlreadyExists)?;
        write_safely(&name, |out| out.write_all(&bytes)).map(|()| name)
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
fn inspect<T: SaveFormat>(path: &Path, backup: Option<&Path>) -> io::Result<FileState<T>> {
    if !path.try_exists()? {
        return Ok(FileState::Missing);
    }
    if !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let bytes = read_file(path).map_err(io::Error::other)?;
    let (version, json) = match parse(&bytes).and_then(split_version::<T>) {
        Ok(parts) => parts,
        Err(cause) => return Ok(FileState::Damaged(cause)),
    };
    let backup = || parse(&read_file(backup.filter(|path| path.is_file())?).ok()?).ok();
    Ok(match repair(json, backup) {
        repaired if version > T::VERSION => FileState::Newer(repaired.ok().map(|it| it.value)),
        Ok(repaired) => FileState::Usable(repaired),
        Err(cause) => FileState::Damaged(cause),
    })
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    serde_json::from_slice(bytes).or_else(|_| {
        // As with levels, an editor may have saved it in any encoding.
        let text = decode(bytes).map_err(|_| "it is not text")?;
        serde_json::from_str(&text).map_err(|error| error.to_string())
    })
}
