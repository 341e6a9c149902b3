//! A level that is ready to be played, and where it came from.

use std::sync::Arc;

use super::watched::LevelWatcher;
use crate::import::{LevelSource, LoadProblem, LoadRequest};
use crate::level::{Checked, Overrides};
use crate::pack::PackLevel;
use crate::profile::{Home, LevelHash, LevelKey, Profile};
use crate::replay::Replay;
use crate::sim::World;
use crate::ui::Words;

#[derive(Clone, Debug)]
pub struct LoadedLevel {
    pub source: Arc<LevelSource>,
    /// Before its first tick.
    pub start: World,
    pub warnings: Arc<[LoadProblem]>,
    pub hash: LevelHash,
    pub origin: LevelOrigin,
    /// A run to race, in place of the player's best.
    pub rival: Option<Arc<Replay>>,
    pub watched: Option<Arc<LevelWatcher>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelOrigin {
    Campaign(PackLevel),
    File(LevelKey),
    /// Out of a replay or a pipe, or changed by a flag. Nothing is kept of it.
    Loose,
    /// Being tried from the editor, which it goes back to.
    Editor,
}

impl LoadedLevel {
    pub fn new(
        source: LevelSource,
        Checked { level, warnings }: Checked<LoadProblem>,
        origin: LevelOrigin,
    ) -> Self {
        let hash = LevelHash::of(&source);
        Self {
            source: Arc::new(source),
            start: World::new(level),
            hash,
            origin,
            rival: None,
            watched: None,
            warnings: warnings.into(),
        }
    }

    pub fn campaign(level: PackLevel) -> Result<Self, LoadProblem> {
        let source = level.source()?;
        let checked = source.check()?;
        Ok(Self::new(source, checked, LevelOrigin::Campaign(level)))
    }

    /// With the level and layers that were last chosen for the file, unless the request has its own.
    pub fn find(request: &LoadRequest, profile: &Profile) -> Result<Self, LoadProblem> {
        profile.with_choices(request, |request| Self::open(request, &profile.home))
    }

    pub fn open(request: &LoadRequest, home: &Home) -> Result<Self, LoadProblem> {
        let watched = LevelWatcher::new(request);
        let source = request.open()?;
        let checked = source.check()?;
        let key = LevelKey::of_file(&request.path, home)
            .filter(|_| request.overrides == Overrides::default());
        let part = source
            .report
            .as_ref()
            .filter(|report| report.levels.len() > 1)
            .and_then(|report| report.level.as_deref());
        let origin = key.map_or(LevelOrigin::Loose, |key| LevelOrigin::File(key.within(part)));
        let watched = watched.map(|watched| Arc::new(watched.with_the_parts_of(&source)));
        Ok(Self { watched, ..Self::new(source, checked, origin) })
    }

    /// The replay's own level, with the replay to race. A win counts if the player has that level too.
    pub fn against(replay: Arc<Replay>, profile: &Profile) -> Self {
        let source = Arc::clone(replay.source());
        let in_campaign = profile
            .campaign
            .levels()
            .filter(|level| level.id() == source.file_stem && profile.progress.is_unlocked(level));
        let files = profile
            .progress
            .files(&profile.home)
            .filter(|path| path.file_stem().is_some_and(|stem| *stem == *source.file_stem));
        let mut known = in_campaign
            .map(Self::campaign)
            .chain(files.map(|path| Self::find(&LoadRequest::new(&path), profile)))
            .flatten();
        let own = known
            .find(|course| course.can_race(&replay) && course.source.overrides == source.overrides);
        let (origin, watched) =
            own.map_or((LevelOrigin::Loose, None), |course| (course.origin, course.watched));
        Self {
            origin,
            watched,
            warnings: Arc::default(),
            hash: LevelHash::of(&source),
            start: replay.start().clone(),
            rival: Some(replay),
            source,
        }
    }

    /// How to read it again, if it is a Tiled or LDtk map.
    pub fn map_request(&self) -> Option<&LoadRequest> {
        self.source.report.as_ref().and(self.watched.as_ref()).map(|watched| &watched.request)
    }

    pub fn can_race(&self, replay: &Replay) -> bool {
        LevelHash::of(replay.source()) == self.hash
    }

    pub fn in_pack(&self) -> Option<&PackLevel> {
        if let LevelOrigin::Campaign(level) = &self.origin { Some(level) } else { None }
    }

    pub fn key(&self) -> Option<LevelKey> {
        match &self.origin {
            LevelOrigin::Campaign(level) => Some(level.into()),
            LevelOrigin::File(key) => Some(key.clone()),
            LevelOrigin::Loose | LevelOrigin::Editor => None,
        }
    }

    /// With its number, if it is in the campaign.
    pub fn name(&self, words: &Words) -> String {
        let name = self.in_language(self.start.level().name.as_deref().unwrap_or_default(), words);
        self.in_pack().map_or(name.to_owned(), |level| format!("{}  {name}", level.label()))
    }

    /// A player's own text is never translated.
    pub fn in_language<'a>(&self, text: &'a str, words: &'a Words) -> &'a str {
        self.in_pack().and_then(|_| words.campaign.get(text)).map_or(text, |translated| translated)
    }
}
