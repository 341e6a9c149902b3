//! Exit statuses, errors, and the messages that commands share.

use std::fmt::Display;
use std::io;
use std::path::Path;

use itertools::Itertools;
use thiserror::Error;

use crate::app::WindowError;
use crate::import::{ImportReport, LoadProblem};
use crate::profile::{escaped, escaped_path};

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
        self.map_err(|error| CliError::File(about_file(path, error)))
    }
}

pub fn about_file(path: &Path, message: impl Display) -> String {
    format!("{}: {message}", escaped_path(path))
}

/// The warnings, and for a map what was taken as solid.
pub fn print_load_notes(path: &Path, report: Option<&ImportReport>, warnings: &[LoadProblem]) {
    if let Some(note) = report.and_then(import_note) {
        message!("note: {}", about_file(path, escaped(note)));
    }
    for warning in warnings {
        message!("warning: {}", about_file(path, warning));
    }
}

/// What was chosen for the user: the solid layers, and one of several levels.
fn import_note(report: &ImportReport) -> Option<String> {
    let level = report.level.as_ref().map(|name| format!("level `{name}`"));
    let Some(solid) = report.solid_to_mention() else {
        return level.filter(|_| report.levels.len() > 1);
    };
    let layers = solid.iter().map(|name| format!("`{name}`")).join(", ");
    let layers = if layers.is_empty() { "nothing" } else { &layers };
    Some(level.into_iter().chain([format!("taken as solid: {layers}")]).join(": "))
}
