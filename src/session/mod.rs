//! A level being played, and the files around it: attempts, resuming, races and reloading.

mod attempt;
#[cfg(test)]
mod attempt_tests;
mod file_list;
pub mod files;
mod float_toggle;
mod layer_selection;
mod loaded_level;
mod recording;
mod stuck;
mod walkthrough;
mod watcher;

pub use attempt::{LevelAttempt, LevelResult, ResumeOutcome, StartMode};
pub use file_list::FileList;
pub use layer_selection::LayerSelection;
pub use loaded_level::{LevelOrigin, LoadedLevel};
pub use recording::RecordingFile;
pub use walkthrough::{NoWalkthrough, Walkthrough};
