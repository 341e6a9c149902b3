//! How far the player has come: each level's record, and the way through the campaign.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::record::{LevelKey, LevelRecord, SuspendedRun};
use super::{Home, Playthrough, SaveFormat, UnknownFields};
use crate::pack::{Pack, PackInterlude, PackLevel, PackRevision, PassedLevels};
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
    /// Those that were the best before the campaign grew.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    former_games: Vec<Playthrough>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub achievements: BTreeSet<String>,
    levels: BTreeMap<LevelKey, LevelRecord>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl SaveFormat for Progress {
    const STEM: &str = "progress";
    const VERSION: u32 = 1;
}

impl PassedLevels for Progress {
    fn passed_in(&self, level: &PackLevel) -> Option<PackRevision> {
        self.record(&level.into()).passed_in()
    }

    fn wisps_found(&self, pack: &Pack) -> usize {
        pack.levels().map(|level| self.record(&(&level).into()).wisps.count()).sum()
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

    /// Where Continue leads. `None` for a new player.
    pub fn current(&self, pack: &Pack) -> Option<PackLevel> {
        let current = self.current.as_ref()?;
        let named = pack.levels().find(|level| *current == level.into());
        let level = named.or_else(|| pack.main_levels().rfind(|level| self.is_unlocked(level)))?;
        // What was the last level when it was passed may have more after it now.
        let is_done = self.game.has_passed(&level) && self.record(current).unfinished.is_none();
        let onward = level.later_levels().next().filter(|next| self.is_new(next));
        Some(onward.filter(|_| is_done).unwrap_or(level))
    }

    pub fn enter(&mut self, level: &PackLevel) {
        self.current = Some(level.into());
    }

    pub fn is_unlocked(&self, level: &PackLevel) -> bool {
        level.lock(self).is_none()
    }

    /// Whether it is open, unplayed, and was added after the player began.
    pub fn is_new(&self, level: &PackLevel) -> bool {
        let began_in = level.pack.levels().filter_map(|level| self.passed_in(&level)).min();
        began_in.is_some_and(|revision| revision < level.since())
            && self.passed_in(level).is_none()
            && self.is_unlocked(level)
    }

    /// Whether the story has come as far as this.
    pub fn has_seen(&self, interlude: &PackInterlude) -> bool {
        interlude.follows.as_ref().is_none_or(|level| {
            let mut from_there = level.later_levels().chain([level.clone()]);
            from_there.any(|level| self.passed_in(&level).is_some())
        })
    }

    pub fn win(&mut self, level: &PackLevel) {
        self.pass(level, |record| record.won = true);
    }

    pub fn skip(&mut self, level: &PackLevel) {
        self.game.add(level, Ticks::ZERO, &[Assist::Skip.name().to_owned()]);
        self.pass(level, |record| record.skipped = true);
    }

    fn pass(&mut self, level: &PackLevel, mark: fn(&mut LevelRecord)) {
        let record = self.record_mut(&level.into());
        record.note_revision(level.pack.revision());
        mark(record);
        self.game.pass(level);
        if level.is_side() {
            return;
        }
        let unpassed = level.later_levels().find(|later| !self.game.has_passed(later));
        self.enter(unpassed.or(level.later_levels().next()).as_ref().unwrap_or(level));
        if self.game.is_finished(&level.pack) {
            self.former_games.extend(self.best_game.take_if(|it| !it.is_finished(&level.pack)));
            if self.best_game.as_ref().is_none_or(|best| self.game.beats(best)) {
                self.best_game = Some(self.game.clone());
            }
        }
    }

    /// The best whole game from before the campaign last grew.
    pub fn former_game(&self, pack: &Pack) -> Option<&Playthrough> {
        self.best_game.as_ref().filter(|it| !it.is_finished(pack)).or(self.former_games.last())
    }

    /// Starts the whole-game clock again. Unlocks, wisps and best times stay.
    pub fn start_new_game(&mut self, pack: &Pack) {
        self.game.restart();
        self.enter(&pack.first());
        for level in pack.levels() {
            self.levels.entry((&level).into()).and_modify(|record| record.unfinished = None);
        }
    }
}
