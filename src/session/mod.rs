//! A level being played, and the files around it: attempts, resuming, races, reloading and rewards.

mod achievement;
mod attempt;
#[cfg(test)]
mod attempt_tests;
mod exit_check;
mod file_list;
pub mod files;
mod float_toggle;
mod installed;
mod loaded_level;
mod map_setup;
mod medal;
mod pack_export;
mod playability;
mod reading;
mod recording;
mod rivals;
mod sharing;
mod status;
mod stuck;
mod walkthrough;
mod watcher;

pub use achievement::Achievement;
pub use attempt::{LevelAttempt, LevelResult, ResumeOutcome, StartMode};
pub use file_list::FileList;
pub use installed::{Installation, install, installed_packs, is_own_zip, uninstall};
pub use loaded_level::{LevelOrigin, LoadedLevel};
pub use map_setup::{MapNote, MapSetup};
pub use medal::{Medal, MedalTimes};
pub use pack_export::{ExportError, ExportedLevel, PackExport, RouteOrigin, own_run};
pub use reading::{exit_cell, open_source, read_source, spawn_warnings, with_exit};
pub use recording::RecordingFile;
pub use rivals::{Rival, RivalFinder};
pub use sharing::{is_kept_run, keep_run, readable_run_stem, readable_stem, save_new};
pub use status::{LevelStatus, LevelSummary, PackStatus, PackSummary, Tally};
pub use walkthrough::{NoWalkthrough, Walkthrough};
