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
    if let Some(report) = report {
        let level = String::from_iter(report.level.iter().map(|name| format!("level `{name}`: ")));
        let layers = report.solid.iter().map(|name| format!("`{name}`")).join(", ");
        let layers = if layers.is_empty() { "nothing" } else { &layers };
        message!("note: {}", about_file(path, escaped(format!("{level}taken as solid: {layers}"))));
    }
    for warning in warnings {
        message!("warning: {}", about_file(path, warning));
    }
}
