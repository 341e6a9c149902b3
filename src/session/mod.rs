//! A level being played, and the files around it: attempts, resuming, races and reloading.

mod attempt;
#[cfg(test)]
mod attempt_tests;
mod exit_check;
mod file_list;
pub mod files;
mod float_toggle;
mod loaded_level;
mod map_setup;
mod playability;
mod reading;
mod recording;
mod stuck;
mod walkthrough;
mod watcher;

pub use attempt::{LevelAttempt, LevelResult, ResumeOutcome, StartMode};
pub use file_list::FileList;
pub use loaded_level::{LevelOrigin, LoadedLevel};
pub use map_setup::{MapNote, MapSetup};
pub use reading::{exit_cell, open_source, read_source, spawn_warnings};
pub use recording::RecordingFile;
pub use walkthrough::{NoWalkthrough, Walkthrough};
