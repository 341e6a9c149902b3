//! A level that is ready to be played, and where it came from.

use std::path::Path;
use std::sync::Arc;

use crate::level::campaign::Stop;
use crate::level::{Level, Overrides, Problem, Source};
use crate::profile::{Edition, Home, LevelKey, Profile};
use crate::replay::Replay;
use crate::sim::World;
use crate::ui::Words;

#[derive(Clone, Debug)]
pub struct Course {
    pub source: Arc<Source>,
    /// Before its first tick.
    pub start: World,
    pub edition: Edition,
    pub origin: Origin,
    /// A run to race, in place of the player's best.
    pub rival: Option<Arc<Replay>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign(Stop),
    File(LevelKey),
    /// Out of a replay or a pipe, or changed by a flag. Nothing is kept of it.
    Loose,
    /// Being tried from the editor, which it goes back to.
    Editor,
}

impl Origin {
    pub fn of_file(path: &Path, source: &Source, home: &Home) -> Self {
        let key =
            LevelKey::of_file(path, home).filter(|_| source.overrides == Overrides::default());
        key.map_or(Self::Loose, Self::File)
    }
}

impl Course {
    pub fn new(source: Source, level: Level, origin: Origin) -> Self {
        let edition = Edition::of(&source);
        Self { source: Arc::new(source), start: World::new(level), edition, origin, rival: None }
    }

    pub fn campaign(stop: Stop) -> Result<Self, Problem> {
        let source = stop.source()?;
        let level = source.check()?.level;
        Ok(Self::new(source, level, Origin::Campaign(stop)))
    }

    pub fn open(path: &Path, home: &Home) -> Result<Self, Problem> {
        let source = Source::open(path, Overrides::default())?;
        let (level, origin) = (source.check()?.level, Origin::of_file(path, &source, home));
        Ok(Self::new(source, level, origin))
    }

    /// The replay's own level, with the replay to race. A win counts if the player has that level too.
    pub fn against(replay: Arc<Replay>, profile: &Profile) -> Self {
        let (source, home) = (Arc::clone(replay.source()), &profile.home);
        let stops = Stop::all().filter(|&stop| {
            stop.file_stem() == source.file_stem && profile.progress.is_unlocked(stop)
        });
        let files = profile
            .progress
            .files(home)
            .filter(|path| path.file_stem().is_some_and(|stem| *stem == *source.file_stem));
        let mut known =
            stops.map(Self::campaign).chain(files.map(|path| Self::open(&path, home))).flatten();
        let origin = known
            .find(|course| course.source == source)
            .map_or(Origin::Loose, |course| course.origin);
        Self {
            origin,
            edition: Edition::of(&source),
            start: replay.start().clone(),
            rival: Some(replay),
            source,
        }
    }

    pub fn can_race(&self, replay: &Replay) -> bool {
        Edition::of(replay.source()) == self.edition
    }

    pub fn stop(&self) -> Option<Stop> {
        if let Origin::Campaign(stop) = self.origin { Some(stop) } else { None }
    }

    pub fn key(&self) -> Option<LevelKey> {
        match &self.origin {
            Origin::Campaign(stop) => Some((*stop).into()),
            Origin::File(key) => Some(key.clone()),
            Origin::Loose | Origin::Editor => None,
        }
    }

    /// With its number, if it is in the campaign.
    pub fn name(&self, words: &Words) -> String {
        let name = self.in_language(self.start.level().name.as_deref().unwrap_or_default(), words);
        self.stop().map_or(name.to_owned(), |stop| format!("{}  {name}", stop.label()))
    }

    /// A player's own text is never translated.
    pub fn in_language<'a>(&self, text: &'a str, words: &'a Words) -> &'a str {
        self.stop().and_then(|_| words.campaign.get(text)).map_or(text, |translated| translated)
    }
}
