//! A file that a command has been asked to write.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::outcome::{CliResult, WithPath};
use crate::profile::{check_writable, write_safely};

pub struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Fails now, and not after the work, if `path` cannot be written or is one of the `inputs`.
    pub fn prepare<'i>(
        path: &'a Path,
        inputs: impl IntoIterator<Item = &'i PathBuf>,
    ) -> CliResult<Self> {
        let real = fs::canonicalize(path).ok();
        if real.is_some() && inputs.into_iter().any(|input| fs::canonicalize(input).ok() == real) {
            return cannot_write(path, "it is also being read, and would be lost");
        }
        check_writable(path).map(|()| Self(path)).or_else(|error| cannot_write(path, error))
    }

    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> CliResult<()> {
        write_safely(self.0, write).or_else(|error| cannot_write(self.0, error))
    }
}

fn cannot_write<T>(path: &Path, cause: impl Display) -> CliResult<T> {
    Err(format!("cannot write the file: {cause}")).with_path(path)
}
