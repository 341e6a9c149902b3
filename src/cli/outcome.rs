//! How a command ends, and how it speaks. Nothing here panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use thiserror::Error;

use crate::app::WindowError;
use crate::import::{LevelSource, LoadProblem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success = 0,
    Failed = 1,
    WrongUsage = 2,
    Undecided = 3,
}

#[derive(Debug, Error)]
pub enum CliError {
    /// The message begins with the file's name.
    #[error("{0}")]
    File(String),
    #[error(transparent)]
    Window(#[from] WindowError),
    #[error("cannot write the result: {0}")]
    Output(io::Error),
    /// As when the output is piped to `head`.
    #[error("the reader of the output has closed it")]
    BrokenPipe,
}

pub type CommandResult = Result<Status, CliError>;

impl CliError {
    pub fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::File(format!("{}: {cause}", path.display()))
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::BrokenPipe
        } else {
            Self::Output(error)
        }
    }
}

/// A message, on standard error.
pub fn print_message(message: impl Display) {
    writeln!(io::stderr(), "{message}").ok();
}

/// The warnings, and for a map what was taken as solid.
pub fn print_load_notes(path: &Path, source: &LevelSource, warnings: &[LoadProblem]) {
    if let Some(report) = &source.report {
        let level =
            String::from_iter(report.level.iter().map(|level| format!("level `{level}`: ")));
        let layers = report
            .solid
            .iter()
            .map(|name| format!("`{name}`"))
            .reduce(|all, name| format!("{all}, {name}"));
        print_message(format_args!(
            "note: {}: {level}taken as solid: {}",
            path.display(),
            layers.as_deref().unwrap_or("nothing")
        ));
    }
    warnings
        .iter()
        .for_each(|warning| print_message(format_args!("warning: {}", warning.in_file(path))));
}

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
