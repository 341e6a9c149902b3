//! A level that is ready to be played, and where it came from.

use std::path::Path;
use std::sync::Arc;

use crate::level::campaign::Stop;
use crate::level::{Level, Overrides, Problem, Source};
use crate::profile::{Edition, LevelKey};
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
    pub fn of_file(path: &Path, source: &Source) -> Self {
        let key = LevelKey::of_file(path).filter(|_| source.overrides == Overrides::default());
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

    pub fn open(path: &Path) -> Result<Self, Problem> {
        let source = Source::open(path, Overrides::default())?;
        let (level, origin) = (source.check()?.level, Origin::of_file(path, &source));
        Ok(Self::new(source, level, origin))
    }

    /// The replay's own level, with the replay to race.
    pub fn against(replay: Arc<Replay>) -> Self {
        let source = Arc::clone(replay.source());
        let is_it = |stop: &Stop| {
            stop.file_stem() == source.file_stem
                && stop.source().is_ok_and(|shipped| shipped == *source)
        };
        Self {
            origin: Stop::all().find(is_it).map_or(Origin::Loose, Origin::Campaign),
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
