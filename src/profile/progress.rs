//! How far the player has come: each level's record, and the way through the campaign.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::home::Home;
use super::record::{LevelKey, LevelRecord};
use super::store::{SaveFormat, UnknownFields};
use crate::pack::campaign::Stop;
use crate::replay::Assist;
use crate::sim::Ticks;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Where Continue leads.
    current: Option<LevelKey>,
    pub game: Playthrough,
    /// The quickest that was finished, with an unassisted one before any other.
    pub best_game: Option<Playthrough>,
    levels: BTreeMap<LevelKey, LevelRecord>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// One way through the whole campaign. Its clock runs in the levels that it has not passed yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playthrough {
    ticks: u32,
    pub assists: BTreeSet<String>,
    passed: BTreeSet<LevelKey>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl SaveFormat for Progress {
    const STEM: &str = "progress";
    const VERSION: u32 = 1;
}

impl Playthrough {
    pub fn time(&self) -> Ticks {
        Ticks(self.ticks)
    }

    pub fn is_finished(&self) -> bool {
        Stop::all().all(|stop| self.has_passed(stop))
    }

    pub fn has_passed(&self, stop: Stop) -> bool {
        self.passed.contains(&stop.into())
    }

    pub fn add(&mut self, played: Ticks, assists: &[String]) {
        if !self.is_finished() {
            self.ticks = self.ticks.saturating_add(played.0);
            self.assists.extend(assists.iter().cloned());
        }
    }
}

impl Progress {
    pub fn record(&self, level: &LevelKey) -> &LevelRecord {
        static BLANK: LazyLock<LevelRecord> = LazyLock::new(LevelRecord::default);
        self.levels.get(level).unwrap_or(&BLANK)
    }

    pub fn record_mut(&mut self, level: &LevelKey) -> &mut LevelRecord {
        self.levels.entry(level.clone()).or_default()
    }

    /// The levels outside the campaign that have been played or edited.
    pub fn files(&self, home: &Home) -> impl Iterator<Item = PathBuf> {
        self.levels.keys().filter_map(|key| key.file(home))
    }

    /// `None` for a new player.
    pub fn current(&self) -> Option<Stop> {
        let current = self.current.as_ref()?;
        let named = Stop::all().find(|&stop| *current == stop.into());
        named.or_else(|| Stop::all().filter(|&stop| self.is_unlocked(stop)).last())
    }

    pub fn enter(&mut self, stop: Stop) {
        self.current = Some(stop.into());
    }

    /// Up to the level after the furthest that has been passed.
    pub fn is_unlocked(&self, stop: Stop) -> bool {
        let is_passed = |stop: Stop| {
            let record = self.record(&stop.into());
            record.won || record.skipped
        };
        stop.previous().is_none_or(|previous| {
            std::iter::successors(Some(previous), |stop| stop.next()).any(is_passed)
        })
    }

    pub fn pass(&mut self, stop: Stop) {
        self.game.passed.insert(stop.into());
        let mut onward = std::iter::successors(stop.next(), |stop| stop.next());
        self.enter(
            onward.find(|&stop| !self.game.has_passed(stop)).or(stop.next()).unwrap_or(stop),
        );
        let rank = |game: &Playthrough| (!game.assists.is_empty(), game.ticks);
        if self.game.is_finished()
            && self.best_game.as_ref().is_none_or(|best| rank(&self.game) < rank(best))
        {
            self.best_game = Some(self.game.clone());
        }
    }

    pub fn skip(&mut self, stop: Stop) {
        self.record_mut(&stop.into()).skipped = true;
        if !self.game.has_passed(stop) {
            self.game.add(Ticks::ZERO, &[Assist::Skip.name().to_owned()]);
        }
        self.pass(stop);
    }

    /// Starts the whole-game clock again. Unlocks, wisps and best times stay.
    pub fn start_new_game(&mut self) {
        self.game = Playthrough { unknown: self.game.unknown.clone(), ..Playthrough::default() };
        self.enter(Stop::FIRST);
        for stop in Stop::all() {
            self.levels.entry(stop.into()).and_modify(|record| record.unfinished = None);
        }
    }
}
