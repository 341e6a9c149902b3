//! A file that a command has been asked to write.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::outcome::CliError;
use crate::profile::{check_writable, write_safely};

pub struct OutputFile<'a>(&'a Path);

impl<'a> OutputFile<'a> {
    /// Fails now, and not after the work, if `path` cannot be written or is one of the `inputs`.
    pub fn prepare<'i>(
        path: &'a Path,
        inputs: impl IntoIterator<Item = &'i Path>,
    ) -> Result<Self, CliError> {
        let output = Self(path);
        let real = fs::canonicalize(path).ok();
        if real.is_some() && inputs.into_iter().any(|input| fs::canonicalize(input).ok() == real) {
            return Err(
                output.failure(io::Error::other("it is also being read, and would be lost"))
            );
        }
        check_writable(path).map_err(|error| output.failure(error))?;
        Ok(output)
    }

    pub fn write(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), CliError> {
        write_safely(self.0, write).map_err(|error| self.failure(error))
    }

    fn failure(&self, error: io::Error) -> CliError {
        CliError::in_file(self.0, format_args!("cannot write the file: {error}"))
    }
}
