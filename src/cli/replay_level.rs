//! The level inside a replay, for the commands that take either.

use std::path::Path;

use super::arguments::ignored_options;
use super::outcome::print_load_notes;
use super::{CliResult, LevelFlags, WithPath};
use crate::editor::with_writable_start;
use crate::import::{LevelSource, LoadRequest};
use crate::level::{Overrides, read_file};
use crate::replay::{Replay, ReplayError, is_replay};
use crate::session::with_exit;

impl LevelFlags {
    /// Reads and checks a level, or a replay's, and prints its warnings.
    pub fn open_level_or_replay(&self, path: &Path) -> CliResult<LevelSource> {
        let (request, bytes) = (self.request(path), read_file(path).with_path(path)?);
        let Some(source) = replays_level(&request, &bytes)? else {
            return Ok(self.read(path, Some(&bytes))?.0);
        };
        let source = with_exit(source, request.exit).with_path(path)?;
        let mut warnings = source.check().with_path(path)?.warnings;
        warnings.extend(ignored_options(&request, None));
        print_load_notes(path, None, &warnings);
        Ok(source)
    }
}

/// `None` if the file is no replay. The request's light and start win over those of the run.
pub fn replays_level(request: &LoadRequest, bytes: &[u8]) -> CliResult<Option<LevelSource>> {
    if bytes.is_empty() || !is_replay(&request.path, bytes) {
        return Ok(None);
    }
    let replay = match Replay::from_bytes(bytes) {
        // A level may have any name.
        Err(ReplayError::NotAReplay) if request.read(bytes).is_ok_and(|it| it.check().is_ok()) => {
            return Ok(None);
        }
        replay => replay.with_path(&request.path)?,
    };
    let (given, source) = (request.overrides, with_writable_start(replay.source()));
    let overrides = Overrides {
        lighting: given.lighting.or(source.overrides.lighting),
        start: given.start.or(source.overrides.start),
    };
    Ok(Some(LevelSource { overrides, ..source }))
}
