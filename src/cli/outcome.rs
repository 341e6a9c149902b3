//! Exit statuses, errors, and the messages that commands share.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;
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
    Output(#[from] io::Error),
}

pub type CliResult<T = Status> = Result<T, CliError>;

pub trait WithPath<T> {
    /// Puts the file's name in front of the error.
    fn with_path(self, path: &Path) -> CliResult<T>;
}

impl<T, E: Display> WithPath<T> for Result<T, E> {
    fn with_path(self, path: &Path) -> CliResult<T> {
        self.map_err(|error| CliError::File(format!("{}: {error}", path.display())))
    }
}

/// The warnings, and for a map what was taken as solid.
pub fn print_load_notes(path: &Path, source: &LevelSource, warnings: &[LoadProblem]) {
    if let Some(report) = &source.report {
        let level = String::from_iter(report.level.iter().map(|name| format!("level `{name}`: ")));
        let layers = report.solid.iter().map(|name| format!("`{name}`")).join(", ");
        let layers = if layers.is_empty() { "nothing" } else { &layers };
        message!("note: {}: {level}taken as solid: {layers}", path.display());
    }
    for warning in warnings {
        message!("warning: {}", warning.in_file(path));
    }
}

pub fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
