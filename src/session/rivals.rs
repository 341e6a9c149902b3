//! The replays in the player's folder that have to do with a level, in any of its versions.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::LoadedLevel;
use super::files::{file_name, files_in};
use crate::profile::{LevelHash, Profile};
use crate::replay::Replay;

pub enum Rival {
    /// Of the level as it is now, so it can be raced.
    Current(Arc<Replay>),
    /// It can only be watched, in the level that it carries.
    Older(Arc<Replay>),
    /// One of the game's own files, of a level with a similar name.
    Unrelated,
}

pub struct RivalFinder {
    level: LoadedLevel,
    folder: PathBuf,
    /// The files that the level's record names. They are its own even if it has been renamed.
    recorded: BTreeSet<String>,
}

impl RivalFinder {
    pub fn new(level: &LoadedLevel, profile: &Profile) -> Self {
        let record = level.key().map(|key| profile.progress.record(&key));
        let recorded = record.iter().flat_map(|it| it.times()).map(|it| it.replay.clone());
        Self { level: level.clone(), folder: profile.home.replays(), recorded: recorded.collect() }
    }

    /// Leaves out the files whose names show them to be of another level, so that few are read.
    pub fn files(&self) -> Vec<PathBuf> {
        let level_name = self.level.start.level().name.as_deref().unwrap_or_default();
        let names = [&self.level.source.file_stem, level_name].map(first_letters);
        let may_be_one = |file: &str| {
            let letters = String::from_iter(file.chars().filter(|it| it.is_alphanumeric()));
            !self.level.hash.rules_out(file)
                || self.recorded.contains(file)
                || names.iter().any(|name| letters.contains(name))
        };
        files_in(&self.folder).filter(|path| may_be_one(&file_name(path))).collect()
    }

    /// `None` for a file that is no replay, or that someone has put there and is of another level.
    pub fn open(&self, path: &Path) -> Option<Rival> {
        let (run, file) = (Arc::new(Replay::open(path).ok()?), file_name(path));
        let (ours, theirs) = (self.level.start.level(), run.start().level());
        let is_namesake = ours.name == theirs.name && ours.author == theirs.author;
        if self.level.can_race(&run) {
            Some(Rival::Current(run))
        } else if is_namesake || self.recorded.contains(&file) {
            Some(Rival::Older(run))
        } else {
            LevelHash::of(run.source()).is_named_in(&file).then_some(Rival::Unrelated)
        }
    }
}

/// As many as any file that is named after it keeps.
fn first_letters(name: &str) -> String {
    name.chars().take(20).filter(|it| it.is_alphanumeric()).collect()
}
