//! A file that a command has been asked to write.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::outcome::{CliResult, WithPath};
use crate::import::LevelSource;
use crate::profile::{FileFormat, check_writable, write_safely};

pub struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Fails now, and not after the work, if `path` is one of the `inputs`, is named for another
    /// format, or cannot be written.
    pub fn new<'i>(
        path: &'a Path,
        format: FileFormat,
        inputs: impl IntoIterator<Item = &'i PathBuf>,
    ) -> CliResult<Self> {
        let real = fs::canonicalize(path).ok();
        if real.is_some() && inputs.into_iter().any(|input| fs::canonicalize(input).ok() == real) {
            return cannot_write(path, "it is also being read, and would be lost");
        }
        let checked = format.check_name(path).and_then(|()| check_writable(path));
        checked.map(|()| Self(path)).or_else(|error| cannot_write(path, error))
    }

    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> CliResult<()> {
        write_safely(self.0, write).or_else(|error| cannot_write(self.0, error))
    }
}

/// The file that a level was read from, and the tilesets and other files that it refers to.
pub fn source_files<'a>(
    path: &'a PathBuf,
    source: &'a LevelSource,
) -> impl Iterator<Item = &'a PathBuf> {
    source.report.iter().flat_map(|report| &report.files).chain([path])
}

pub fn cannot_write<T>(path: &Path, cause: impl Display) -> CliResult<T> {
    Err(format!("cannot write the file: {cause}")).with_path(path)
}
