//! A level that is ready to be played, and where it came from.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::MedalTimes;
use super::installed::packs_that_may_have;
use super::playability::{better_start, is_quickly_won};
use super::reading::open_source;
use super::watcher::LevelWatcher;
use crate::import::{LevelSource, LoadProblem, LoadRequest};
use crate::level::Checked;
use crate::pack::{Pack, PackLevel};
use crate::profile::{BestTime, Home, LevelHash, LevelKey, Profile};
use crate::replay::Replay;
use crate::sim::{Ticks, World};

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
    pub watcher: Option<LevelWatcher>,
    /// Read when it is first needed.
    makers_run: Arc<OnceLock<Option<Arc<Replay>>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelOrigin {
    Pack(PackLevel),
    File(LevelKey),
    /// From a replay or a pipe, or changed by a flag. No progress is saved for it.
    Transient,
    /// A play-test, which returns to the editor.
    Editor,
}

impl LoadedLevel {
    pub fn new(source: LevelSource, checked: Checked<LoadProblem>, origin: LevelOrigin) -> Self {
        let (start, warnings) = (World::new(checked.level), checked.warnings.into());
        let (hash, source) = (LevelHash::of(&source), Arc::new(source));
        let makers_run = Arc::default();
        Self { source, start, warnings, hash, origin, rival: None, watcher: None, makers_run }
    }

    pub fn of_pack(level: PackLevel) -> Result<Self, LoadProblem> {
        let source = level.source()?;
        let checked = source.check()?;
        Ok(Self::new(source, checked, LevelOrigin::Pack(level)))
    }

    /// With the level and layers that were last chosen for the file, unless the request has its own.
    pub fn find(request: &LoadRequest, profile: &Profile) -> Result<Self, LoadProblem> {
        profile.with_choices(request, |request| Self::open(request, &profile.home))
    }

    pub fn open(request: &LoadRequest, home: &Home) -> Result<Self, LoadProblem> {
        let watcher = LevelWatcher::new(request);
        let source = open_source(request)?;
        let checked = source.check()?;
        let key = LevelKey::of_file(&request.path, home).filter(|_| !request.is_altered());
        let project = source.report.as_ref().filter(|report| report.levels.len() > 1);
        let part = project.and_then(|report| report.level.as_deref());
        let origin = key.map_or(LevelOrigin::Transient, |key| LevelOrigin::File(key.within(part)));
        let watcher = watcher.map(|watcher| watcher.with_dependencies(&source));
        Ok(Self { watcher, ..Self::new(source, checked, origin) })
    }

    /// The same for a file that has changed, and may have been built over its chosen start or exit.
    pub fn reopen(request: &LoadRequest, home: &Home) -> Result<Self, LoadProblem> {
        request.open_or_drop_markers(|request| Self::open(request, home))
    }

    /// The replay's own level, with the replay to race. A win counts if the player has that level too.
    pub fn of_replay(replay: Arc<Replay>, profile: &Profile) -> Self {
        let (source, progress) = (Arc::clone(replay.source()), &profile.progress);
        let is_namesake = |path: &PathBuf| {
            path.file_stem().is_some_and(|it| it.to_string_lossy() == source.file_stem)
        };
        let files = progress.files(&profile.home).filter(is_namesake);
        let in_pack = |pack: Pack| {
            // Nothing is locked to the author of a folder.
            let is_open =
                |level| pack.path().is_some_and(Path::is_dir) || progress.is_unlocked(&level);
            let level = pack.levels().find(|it| it.id() == source.file_stem && is_open(it.clone()));
            Self::of_pack(level?).ok()
        };
        let own = (in_pack(profile.campaign.clone()).into_iter())
            .chain(files.flat_map(|path| Self::find(&LoadRequest::new(&path), profile)))
            .chain(packs_that_may_have(&source.file_stem, profile).filter_map(in_pack))
            .find(|level| level.can_race(&replay) && level.source.overrides == source.overrides);
        let (origin, watcher) =
            own.map_or((LevelOrigin::Transient, None), |level| (level.origin, level.watcher));
        let (start, hash) = (replay.start().clone(), LevelHash::of(&source));
        let (warnings, makers_run) = Default::default();
        Self { source, start, warnings, hash, origin, rival: Some(replay), watcher, makers_run }
    }

    pub fn with_rival(&self, rival: &Arc<Replay>) -> Self {
        Self { rival: Some(Arc::clone(rival)), ..self.clone() }
    }

    /// How to read it again, if it is a Tiled or LDtk map.
    pub fn map_request(&self) -> Option<&LoadRequest> {
        self.source.report.as_ref().and(self.watcher.as_ref()).map(|watcher| &watcher.request)
    }

    /// The map, if it may not be a game as it stands, and the player has not seen to that.
    pub fn map_to_set_up(&self, profile: &Profile) -> Option<&LoadRequest> {
        let map = self.map_request().filter(|map| !profile.has_set_up(map))?;
        let (report, start) = (self.source.report.as_ref()?, &self.start);
        let is_lacking = report.is_doubtful() || start.stage().exits().is_empty();
        let is_unfit =
            || report.is_foreign && (better_start(start).is_some() || !is_quickly_won(start));
        let is_won = self.best_time(profile).is_some_and(|best| best.hash == self.hash);
        (!is_won && (is_lacking || is_unfit())).then_some(map)
    }

    pub fn can_race(&self, replay: &Replay) -> bool {
        LevelHash::of(replay.source()) == self.hash
    }

    pub fn in_pack(&self) -> Option<&PackLevel> {
        if let LevelOrigin::Pack(level) = &self.origin { Some(level) } else { None }
    }

    pub fn key(&self) -> Option<LevelKey> {
        match &self.origin {
            LevelOrigin::Pack(level) => Some(level.into()),
            LevelOrigin::File(key) => Some(key.clone()),
            LevelOrigin::Transient | LevelOrigin::Editor => None,
        }
    }

    pub fn best_time<'a>(&self, profile: &'a Profile) -> Option<&'a BestTime> {
        profile.progress.record(&self.key()?).best(&self.hash)
    }

    /// The first route that its pack has, if that wins this version of the level.
    pub fn makers_run(&self) -> Option<&Arc<Replay>> {
        let read = || {
            let run = Replay::from_bytes(self.in_pack()?.routes().first()?).ok()?;
            (run.ends_in_a_win() && self.can_race(&run)).then(|| Arc::new(run))
        };
        self.makers_run.get_or_init(read).as_ref()
    }

    pub fn medal_times(&self) -> MedalTimes {
        let makers = self.makers_run().map(|run| run.duration());
        let par = self.start.level().par.map(Ticks::from).or(makers.map(MedalTimes::par_for));
        MedalTimes { par, makers }
    }

    pub(super) fn best_run_to_race(&self, profile: &Profile) -> Option<Arc<Replay>> {
        let best = self.best_time(profile).filter(|_| profile.settings.race_best)?;
        self.open_rival(&profile.home.replay(&best.replay))
    }

    /// `None` for a file that is not a replay of this version of the level.
    fn open_rival(&self, path: &Path) -> Option<Arc<Replay>> {
        Replay::open(path).ok().filter(|replay| self.can_race(replay)).map(Arc::new)
    }
}
