//! What a player has done in each level of a pack, and in all.

use std::sync::{Arc, OnceLock};
use std::thread;

use super::{LoadedLevel, Medal, MedalTimes};
use crate::level::Cell;
use crate::pack::{Lock, Pack, PackLevel, Unlocks};
use crate::profile::{BestTime, LevelHash, LevelKey, LevelRecord, Progress};
use crate::sim::Ticks;

/// The little of a level that its record is read against, so that the level need not be kept.
#[derive(Clone, Debug)]
pub struct LevelSummary {
    pub level: PackLevel,
    pub name: String,
    pub hash: LevelHash,
    pub medal_times: MedalTimes,
    wisps: Vec<Cell>,
    secrets: Vec<Cell>,
}

/// The summaries of all a pack's levels. Making them opens every level, so it is done only once.
#[derive(Clone)]
pub struct PackSummary {
    pack: Pack,
    levels: Arc<[OnceLock<LevelSummary>]>,
}

pub struct LevelStatus<'a> {
    pub summary: &'a LevelSummary,
    pub record: &'a LevelRecord,
    pub lock: Option<Lock>,
    /// For each, whether it has been found.
    pub wisps: Vec<bool>,
    pub secrets: Vec<bool>,
    pub best: Option<&'a BestTime>,
    pub medal: Option<Medal>,
}

/// So many out of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub done: usize,
    pub total: usize,
}

/// One for each level of a pack, in order.
#[derive(derive_more::Deref)]
pub struct PackStatus<'a> {
    #[deref]
    levels: Vec<LevelStatus<'a>>,
    unlocks: Unlocks,
}

impl PackSummary {
    pub fn new(pack: Pack) -> Self {
        Self { levels: pack.levels().map(|_| OnceLock::new()).collect(), pack }
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// Begins on another thread, so that no frame has to wait for it. That ends if it is dropped.
    pub fn read_ahead(&self) {
        let (pack, summaries) = (self.pack.clone(), Arc::downgrade(&self.levels));
        let read = move |level: PackLevel| {
            summaries.upgrade()?[level.index()].get_or_init(|| LevelSummary::of(level));
            Some(())
        };
        if thread::Builder::new().spawn(move || pack.levels().try_for_each(read)).is_err() {
            self.levels().for_each(drop);
        }
    }

    /// Whether [`Self::status`] would return at once.
    pub fn is_read(&self) -> bool {
        self.levels.iter().all(|level| level.get().is_some())
    }

    pub fn status<'a>(&'a self, progress: &'a Progress) -> PackStatus<'a> {
        let unlocks = Unlocks::new(&self.pack, progress);
        PackStatus {
            levels: self.levels().map(|it| it.status(progress, unlocks)).collect(),
            unlocks,
        }
    }

    fn levels(&self) -> impl Iterator<Item = &LevelSummary> {
        let both = self.levels.iter().zip(self.pack.levels());
        both.map(|(summary, level)| summary.get_or_init(|| LevelSummary::of(level)))
    }
}

impl LevelSummary {
    /// The name alone, without reading the makers' run.
    pub fn name_of(level: PackLevel) -> String {
        name(&level, LoadedLevel::of_pack(level.clone()).as_ref().ok())
    }

    fn of(level: PackLevel) -> Self {
        let loaded = LoadedLevel::of_pack(level.clone()).ok();
        let mut summary = Self {
            name: name(&level, loaded.as_ref()),
            hash: LevelHash::default(),
            medal_times: MedalTimes::default(),
            wisps: Vec::new(),
            secrets: Vec::new(),
            level,
        };
        if let Some(loaded) = loaded {
            let stage = loaded.start.stage();
            summary.wisps = stage.wisps().map(|(_, cell)| cell).collect();
            summary.secrets = stage.secrets().map(|(_, cell)| cell).collect();
            (summary.medal_times, summary.hash) = (loaded.medal_times(), loaded.hash);
        }
        summary
    }

    fn status<'a>(&'a self, progress: &'a Progress, unlocks: Unlocks) -> LevelStatus<'a> {
        let record = progress.record(&(&self.level).into());
        let best = record.best(&self.hash);
        LevelStatus {
            summary: self,
            record,
            lock: unlocks.lock(&self.level, progress),
            wisps: record.wisps.among(&self.wisps),
            secrets: record.secrets.among(&self.secrets),
            best,
            medal: record.quickest(&self.hash).and_then(|time| self.medal_times.earned_by(time)),
        }
    }
}

/// A level that cannot be read has only its id. Playing it says why.
fn name(level: &PackLevel, loaded: Option<&LoadedLevel>) -> String {
    loaded.and_then(|it| it.start.level().name.as_deref()).unwrap_or(level.id()).to_owned()
}

impl Tally {
    /// Of these levels, the ones that have been won.
    pub fn won(levels: impl IntoIterator<Item = LevelKey>, progress: &Progress) -> Self {
        levels.into_iter().map(|level| progress.record(&level).won).collect()
    }

    pub fn is_complete(self) -> bool {
        self.total > 0 && self.done == self.total
    }
}

impl FromIterator<bool> for Tally {
    fn from_iter<I: IntoIterator<Item = bool>>(all: I) -> Self {
        let count = |Self { done, total }, is_done| Self {
            done: done + usize::from(is_done),
            total: total + 1,
        };
        all.into_iter().fold(Self::default(), count)
    }
}

impl std::fmt::Display for Tally {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.done, self.total)
    }
}

impl<'a> PackStatus<'a> {
    /// Of the levels that pass `filter`.
    pub fn won(&self, filter: impl Fn(&PackLevel) -> bool) -> Tally {
        self.iter().filter(|it| filter(&it.summary.level)).map(|it| it.record.won).collect()
    }

    pub fn wisps(&self) -> Tally {
        self.iter().flat_map(|it| it.wisps.iter().copied()).collect()
    }

    pub fn secrets(&self) -> Tally {
        self.iter().flat_map(|it| it.secrets.iter().copied()).collect()
    }

    /// The levels that have this medal or a better one.
    pub fn medals(&self, least: Medal) -> Tally {
        self.iter().map(|it| it.medal >= Some(least)).collect()
    }

    pub fn deaths(&self) -> usize {
        self.iter().map(|it| it.record.deaths as usize).sum()
    }

    pub fn played(&self) -> Ticks {
        Ticks(self.iter().fold(0, |sum, it| sum.saturating_add(it.record.played().0)))
    }

    /// The side level that needs the fewest more wisps, and how many.
    pub fn next_reward(&self) -> Option<(&'a LevelSummary, usize)> {
        let (found, locked) = (self.unlocks.wisps, self.iter().filter(|it| it.lock.is_some()));
        let lacking = locked.filter_map(|it| Some((it.summary, it.summary.level.wisps_needed()?)));
        let (level, needed) = lacking.filter(|it| it.1 > found).min_by_key(|it| it.1)?;
        Some((level, needed - found))
    }
}
