//! Opens level files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::check::{Checked, Overrides};
use super::draft::Draft;
use super::limits::MAX_FILE_BYTES;
use super::problem::{Cause, Problem};
use super::text;

/// A file's bytes, refused unread if there are too many.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Cause> {
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => Cause::Unreadable("it does not exist".to_owned()),
        _ => Cause::Unreadable(error.to_string()),
    };
    let metadata = path.metadata().map_err(unreadable)?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge);
    }
    // A pipe has no length to ask for, so the reading is limited as well.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = File::open(path).map_err(unreadable)?;
    file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_FILE_BYTES { Err(Cause::FileTooLarge) } else { Ok(bytes) }
}

impl Draft {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_text(&text::decode(bytes)?)
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        text::read(text)
    }
}

/// All that is needed to make the same level again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub draft: Draft,
    pub overrides: Overrides,
    /// The name of a level that gives itself none.
    pub file_stem: String,
}

impl Source {
    pub fn open(path: &Path, overrides: Overrides) -> Result<Self, Problem> {
        Self::from_bytes(path, &read_file(path)?, overrides)
    }

    pub fn from_bytes(path: &Path, bytes: &[u8], overrides: Overrides) -> Result<Self, Problem> {
        let file_stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { draft: Draft::from_bytes(bytes)?, overrides, file_stem })
    }

    pub fn check(&self) -> Result<Checked, Problem> {
        let mut checked = self.draft.check(self.overrides)?;
        checked.level.name.get_or_insert_with(|| self.file_stem.clone());
        Ok(checked)
    }
}
