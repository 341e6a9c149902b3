//! `piao` and `piao FILE`: opens the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::arguments::{LevelFlags, ignored_options};
use super::outcome::{CliResult, WithPath, about_file, print_load_notes};
use super::pack::open_pack;
use super::{OutputFile, window};
use crate::level::read_file;
use crate::pack::is_pack;
use crate::profile::{FileFormat, Profile};
use crate::replay::{Replay, is_replay};
use crate::screens::Destination;
use crate::session::{
    LevelOrigin, LoadedLevel, RecordingFile, StartMode, read_source, spawn_warnings,
};

#[derive(Debug, Args)]
pub struct PlayArgs {
    /// A level or a pack to play, or a replay to watch. With none, the title screen opens
    file: Option<PathBuf>,
    /// Save the run as a replay when the level is won or the game closes
    #[arg(long, value_name = "OUT")]
    record: Option<PathBuf>,
    /// Race the ghost of this replay, which must be of the same level
    #[arg(long, value_name = "REPLAY", requires = "file")]
    race: Option<PathBuf>,
    #[command(flatten)]
    flags: LevelFlags,
}

impl PlayArgs {
    pub fn run(self) -> CliResult {
        if let Some(path) = &self.record {
            OutputFile::new(path, FileFormat::Replay, self.file.iter().chain(&self.race))?;
        }
        if self.file.is_none() {
            self.flags.warn_if_given("no level is named");
        }
        let first = |profile: &Profile| {
            self.file.as_deref().map_or(Ok(Destination::Title), |path| self.open(path, profile))
        };
        window::show(first, self.record.clone().map(RecordingFile::new))
    }

    fn open(&self, path: &Path, profile: &Profile) -> CliResult<Destination> {
        if is_pack(path) {
            self.flags.warn_for_pack();
            if self.race.is_some() {
                message!("warning: `--race` is ignored for a pack: open the replay to race it");
            }
            return Ok(Destination::InstallPack(open_pack(path)?));
        }
        let bytes = read_file(path).with_path(path)?;
        if is_replay(path, &bytes) {
            self.flags.warn_for_replay();
            if self.race.is_some() {
                message!("warning: `--race` is ignored: the file is a replay, and is only shown");
            }
            if self.record.is_some() {
                message!("warning: `--record` saves only a run that you play, and not this replay");
            }
            return Ok(Destination::Watch(Arc::new(Replay::from_bytes(&bytes).with_path(path)?)));
        }
        let request = self.flags.request(path);
        let level = match path.is_file() {
            true => LoadedLevel::find(&request, profile),
            false => read_source(&request, &bytes).and_then(|source| {
                let checked = source.check()?;
                Ok(LoadedLevel::new(source, checked, LevelOrigin::Transient))
            }),
        };
        let mut level = match level {
            Err(problem) if problem.wants_layers() && path.is_file() => {
                message!("note: {}", about_file(path, problem));
                if self.race.is_some() {
                    message!("warning: `--race` is ignored: name the layers with `--solid` too");
                }
                return Ok(Destination::MapPicker(request));
            }
            level => level.with_path(path)?,
        };
        let (report, mut warnings) = (level.source.report.as_ref(), level.warnings.to_vec());
        warnings.extend(spawn_warnings(&level.start).chain(ignored_options(&request, report)));
        print_load_notes(path, report, &warnings);
        if let Some(path) = &self.race {
            let rival = Replay::open(path).with_path(path)?;
            if !level.can_race(&rival) {
                let problem = "it is of another level, or of another version of this one";
                return Err(problem).with_path(path);
            }
            level.rival = Some(Arc::new(rival));
        }
        let needs_whole_run = self.record.is_some() || self.race.is_some();
        // Whoever gives flags has said how to play it.
        let may_ask = !needs_whole_run && !self.flags.are_given();
        if let Some(map) = may_ask.then(|| level.map_to_set_up(profile)).flatten() {
            return Ok(Destination::MapPicker(map.clone()));
        }
        let start = if needs_whole_run { StartMode::Fresh } else { StartMode::Resume };
        Ok(Destination::Play(level, start))
    }
}
