//! How far the player has come: each level's record, and the way through the campaign.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::record::{LevelKey, LevelRecord, SuspendedRun};
use super::{Home, SaveFormat, UnknownFields};
use crate::pack::{Pack, PackLevel};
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

    pub fn is_finished(&self, pack: &Pack) -> bool {
        pack.levels().all(|level| self.has_passed(&level))
    }

    pub fn has_passed(&self, level: &PackLevel) -> bool {
        self.passed.contains(&level.into())
    }

    pub fn add(&mut self, pack: &Pack, played: Ticks, assists: &[String]) {
        if !self.is_finished(pack) {
            self.ticks = self.ticks.saturating_add(played.0);
            self.assists.extend(assists.iter().cloned());
        }
    }
}

impl Progress {
    pub fn record(&self, level: &LevelKey) -> &LevelRecord {
        static BLANK: LazyLock<LevelRecord> = LazyLock::new(LevelRecord::default);
        self.levels
            .get(level)
            .or_else(|| self.levels.get(&level.as_first_released()))
            .unwrap_or(&BLANK)
    }

    pub fn record_mut(&mut self, level: &LevelKey) -> &mut LevelRecord {
        let record = self.record(level).clone();
        self.levels.entry(level.clone()).or_insert(record)
    }

    pub fn suspend(&mut self, level: &LevelKey, run: Option<SuspendedRun>) {
        self.record_mut(level).unfinished = run;
    }

    /// The levels outside the campaign that have been played or edited.
    pub fn files(&self, home: &Home) -> impl Iterator<Item = PathBuf> {
        self.levels.keys().filter_map(|key| key.file(home))
    }

    /// `None` for a new player.
    pub fn current(&self, pack: &Pack) -> Option<PackLevel> {
        let current = self.current.as_ref()?;
        let named = pack.levels().find(|level| *current == level.into());
        named.or_else(|| pack.levels().filter(|level| self.is_unlocked(level)).last())
    }

    pub fn enter(&mut self, level: &PackLevel) {
        self.current = Some(level.into());
    }

    pub fn is_unlocked(&self, level: &PackLevel) -> bool {
        level.is_unlocked(|other| {
            let record = self.record(&other.into());
            record.won || record.skipped
        })
    }

    pub fn pass(&mut self, level: &PackLevel) {
        self.game.passed.insert(level.into());
        let unpassed = level.later_levels().find(|later| !self.game.has_passed(later));
        self.enter(unpassed.or(level.later_levels().next()).as_ref().unwrap_or(level));
        let rank = |game: &Playthrough| (!game.assists.is_empty(), game.ticks);
        if self.game.is_finished(&level.pack)
            && self.best_game.as_ref().is_none_or(|best| rank(&self.game) < rank(best))
        {
            self.best_game = Some(self.game.clone());
        }
    }

    pub fn skip(&mut self, level: &PackLevel) {
        self.record_mut(&level.into()).skipped = true;
        if !self.game.has_passed(level) {
            self.game.add(&level.pack, Ticks::ZERO, &[Assist::Skip.name().to_owned()]);
        }
        self.pass(level);
    }

    /// Starts the whole-game clock again. Unlocks, wisps and best times stay.
    pub fn start_new_game(&mut self, pack: &Pack) {
        self.game = Playthrough { unknown: self.game.unknown.clone(), ..Playthrough::default() };
        self.enter(&pack.first());
        for level in pack.levels() {
            self.levels.entry((&level).into()).and_modify(|record| record.unfinished = None);
        }
    }
}
