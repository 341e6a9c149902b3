//! Keeps a run in the file that `--record` names.

use std::path::PathBuf;

use crate::profile::{escaped_path, write_safely};
use crate::replay::Replay;
use crate::sim::Ticks;

pub struct RecordingFile {
    path: PathBuf,
    holds_a_win: bool,
    /// Why the last run could not be saved.
    pub failure: Option<String>,
}

impl RecordingFile {
    pub fn new(path: PathBuf) -> Self {
        Self { path, holds_a_win: false, failure: None }
    }

    /// Saves the run, unless that would put an unfinished one in place of a win.
    pub fn save(&mut self, replay: &Replay) {
        if replay.duration() == Ticks::ZERO || self.holds_a_win && !replay.ends_in_a_win() {
            return;
        }
        let result = write_safely(&self.path, |out| out.write_all(&replay.to_bytes()?));
        self.holds_a_win |= result.is_ok() && replay.ends_in_a_win();
        let path = escaped_path(&self.path);
        self.failure = result.err().map(|error| format!("{path}: cannot write the file: {error}"));
    }
}
