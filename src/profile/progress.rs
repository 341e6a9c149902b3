//! How far the player has come: each level's record, and the way through each pack.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::record::{LevelKey, LevelRecord, SuspendedRun};
use super::{Home, PackProgress, Playthrough, SaveFormat, UnknownFields, path_text};
use crate::pack::{Pack, PackId, PackInterlude, PackLevel, PackRevision, PassedLevels};
use crate::replay::Assist;
use crate::sim::Ticks;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "ProgressFile", into = "ProgressFile")]
pub struct Progress {
    packs: BTreeMap<PackId, PackProgress>,
    pub achievements: BTreeSet<String>,
    levels: BTreeMap<LevelKey, LevelRecord>,
    unknown: UnknownFields,
}

/// The campaign's own entries are at the top, where every release looks for them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ProgressFile {
    current: Option<LevelKey>,
    game: Playthrough,
    best_game: Option<Playthrough>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    former_games: Vec<Playthrough>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    achievements: BTreeSet<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    packs: BTreeMap<PackId, PackProgress>,
    levels: BTreeMap<LevelKey, LevelRecord>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl From<ProgressFile> for Progress {
    fn from(file: ProgressFile) -> Self {
        let ProgressFile { current, game, best_game, former_games, mut packs, .. } = file;
        let campaign =
            PackProgress { current, game, best_game, former_games, ..Default::default() };
        if campaign != PackProgress::default() {
            packs.insert(PackId::CAMPAIGN, campaign);
        }
        Self { packs, achievements: file.achievements, levels: file.levels, unknown: file.unknown }
    }
}

impl From<Progress> for ProgressFile {
    fn from(Progress { mut packs, achievements, levels, unknown }: Progress) -> Self {
        let PackProgress { current, game, best_game, former_games, .. } =
            packs.remove(&PackId::CAMPAIGN).unwrap_or_default();
        Self { current, game, best_game, former_games, achievements, packs, levels, unknown }
    }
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

    pub fn pack(&self, pack: &Pack) -> &PackProgress {
        static BLANK: LazyLock<PackProgress> = LazyLock::new(PackProgress::default);
        self.packs.get(pack.id()).unwrap_or(&BLANK)
    }

    pub fn pack_mut(&mut self, pack: &Pack) -> &mut PackProgress {
        self.packs.entry(pack.id().clone()).or_default()
    }

    /// The packs outside the player's own folder that have been played or edited.
    pub fn pack_folders(&self) -> impl Iterator<Item = PathBuf> {
        self.packs.values().filter_map(|pack| Some(path_text::decode(pack.folder.as_ref()?)))
    }

    pub(super) fn remember_folder(&mut self, pack: &PackId, folder: &Path) {
        self.packs.entry(pack.clone()).or_default().folder = Some(path_text::encode(folder));
    }

    pub fn forget_folder(&mut self, folder: &Path) {
        for pack in self.packs.values_mut() {
            pack.folder.take_if(|it| path_text::decode(it) == folder);
        }
    }

    /// Whether a level with this id has been played in any pack but the campaign.
    pub fn has_played_in_a_pack(&self, level_id: &str) -> bool {
        self.levels.keys().any(|key| key.is_in_a_pack_as(level_id))
    }

    /// The levels outside packs that have been played or edited.
    pub fn files(&self, home: &Home) -> impl Iterator<Item = PathBuf> {
        self.levels.keys().filter_map(|key| key.file(home))
    }

    /// Where Continue leads. `None` for a new player.
    pub fn current(&self, pack: &Pack) -> Option<PackLevel> {
        let current = self.pack(pack).current.as_ref()?;
        let named = pack.levels().find(|level| *current == level.into());
        let level = named.or_else(|| pack.main_levels().rfind(|level| self.is_unlocked(level)))?;
        // What was the last level when it was passed may have more after it now.
        let is_done =
            self.pack(pack).game.has_passed(&level) && self.record(current).unfinished.is_none();
        let onward = level.later_levels().next().filter(|next| self.is_new(next));
        Some(onward.filter(|_| is_done).unwrap_or(level))
    }

    pub fn enter(&mut self, level: &PackLevel) {
        self.pack_mut(&level.pack).current = Some(level.into());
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
        self.pack_mut(&level.pack).game.add(level, Ticks::ZERO, &[Assist::Skip.name().to_owned()]);
        self.pass(level, |record| record.skipped = true);
    }

    fn pass(&mut self, level: &PackLevel, mark: fn(&mut LevelRecord)) {
        let record = self.record_mut(&level.into());
        record.note_revision(level.pack.revision());
        mark(record);
        self.pack_mut(&level.pack).pass(level);
    }

    /// Starts the whole-game clock again. Unlocks, wisps and best times stay.
    pub fn start_new_game(&mut self, pack: &Pack) {
        self.pack_mut(pack).game.restart();
        self.enter(&pack.first());
        for level in pack.levels() {
            self.levels.entry((&level).into()).and_modify(|record| record.unfinished = None);
        }
    }
}
