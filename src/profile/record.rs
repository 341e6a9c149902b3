//! What is remembered of one level.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Home, UnknownFields, path_text};
use crate::import::{ImportOptions, LevelSource, Markers};
use crate::level::Cell;
use crate::pack::PackLevel;
use crate::replay::Replay;
use crate::sim::tuning::RULES_VERSION;
use crate::sim::{Stage, Ticks};

/// In characters, so that a replay's name fits any file system.
const LONGEST_STEM: usize = 40;

/// A campaign level's file stem; `levels/NAME`, which survives moving the folder; or a whole path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LevelKey(String);

impl LevelKey {
    pub fn of_file(path: &Path, home: &Home) -> Option<Self> {
        let path = path.canonicalize().ok().filter(|path| path.is_file())?;
        let is_at_home = path.parent() == home.levels().canonicalize().ok().as_deref();
        Some(Self(match path.file_name().filter(|_| is_at_home) {
            Some(name) => format!("levels/{}", path_text::encode(name.as_ref())),
            None => path_text::encode(&path),
        }))
    }

    /// For one of the levels of a file that has several.
    pub fn within(self, level: Option<&str>) -> Self {
        level.map_or(self.clone(), |level| Self(format!("{}#{level}", self.0)))
    }

    pub fn file(&self, home: &Home) -> Option<PathBuf> {
        let at_home = |name| home.levels().join(path_text::decode(name));
        let path =
            self.0.strip_prefix("levels/").map_or_else(|| path_text::decode(&self.0), at_home);
        path.is_absolute().then_some(path)
    }

    /// The first release put U+FFFD for the bytes of a name that are not UTF-8.
    pub(super) fn as_first_released(&self) -> Self {
        Self(path_text::decode(&self.0).to_string_lossy().into_owned())
    }
}

impl From<&PackLevel> for LevelKey {
    fn from(level: &PackLevel) -> Self {
        Self(level.id().to_owned())
    }
}

/// Identifies a version of a level and of the rules. Only times with the same hash compare.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelHash(String);

impl LevelHash {
    pub fn of(source: &LevelSource) -> Self {
        Self(format!("{:08x}r{RULES_VERSION}", source.fingerprint()))
    }

    /// Whether a file is one of the game's own replays of this version.
    pub fn is_named_in(&self, file_name: &str) -> bool {
        named_in(file_name) == Some(&self.0)
    }

    /// Whether it is one of the game's own, of some other version.
    pub fn rules_out(&self, file_name: &str) -> bool {
        named_in(file_name).is_some_and(|hash| hash.len() == self.0.len() && hash != self.0)
    }
}

fn named_in(file_name: &str) -> Option<&str> {
    Some(file_name.strip_suffix("].replay")?.rsplit_once('[')?.1)
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelRecord {
    pub won: bool,
    pub skipped: bool,
    /// The cells of the wisps that any won run has collected.
    wisps: BTreeSet<[i32; 2]>,
    best: Option<BestTime>,
    /// Apart, so that an assisted time never takes the place of a plain one.
    best_assisted: Option<BestTime>,
    pub unfinished: Option<SuspendedRun>,
    /// What the player has chosen for a Tiled or LDtk map.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solid: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<[i32; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spare_exit: Option<[i32; 2]>,
    /// Whether the player has been through the map picker, which then does not open by itself.
    #[serde(rename = "set_up", skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_set_up: bool,
    #[serde(flatten)]
    unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestTime {
    ticks: u32,
    #[serde(default, rename = "edition")]
    pub hash: LevelHash,
    #[serde(default)]
    pub assists: Vec<String>,
    /// A file in the replays folder.
    #[serde(default)]
    pub replay: String,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// A run that was left after a checkpoint. Resuming plays its keys again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuspendedRun {
    #[serde(rename = "edition")]
    pub hash: LevelHash,
    #[serde(default)]
    pub assists: Vec<String>,
    pub keys: String,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl LevelRecord {
    /// The time to show: a plain one before an assisted one, and either before an outdated one.
    pub fn best(&self, hash: &LevelHash) -> Option<&BestTime> {
        self.best.iter().chain(&self.best_assisted).min_by_key(|best| best.hash != *hash)
    }

    /// For each of the level's wisps, whether it has been found.
    pub fn wisps(&self, stage: &Stage) -> Vec<bool> {
        stage.wisps().map(|(_, cell)| self.wisps.contains(&<[i32; 2]>::from(cell))).collect()
    }

    pub fn choices(&self) -> (ImportOptions, Markers) {
        let cells = [self.start, self.exit, self.spare_exit];
        let [start, exit, spare_exit] =
            cells.map(|it| it.map(|[column, row]| Cell::new(column, row)));
        let options = ImportOptions { level: self.level.clone(), solid: self.solid.clone() };
        (options, Markers { start, exit, spare_exit })
    }

    pub fn choose(&mut self, ImportOptions { level, solid }: ImportOptions, markers: Markers) {
        (self.level, self.solid, self.is_set_up) = (level, solid, true);
        let cells = [markers.start, markers.exit, markers.spare_exit];
        [self.start, self.exit, self.spare_exit] = cells.map(|cell| cell.map(Into::into));
    }

    pub(super) fn is_improved_by(&self, time: &BestTime) -> bool {
        let held = if time.assists.is_empty() { &self.best } else { &self.best_assisted };
        held.as_ref().is_none_or(|held| held.hash != time.hash || time.ticks < held.ticks)
    }

    pub(super) fn win(&mut self, wisps: &[Cell], time: Option<BestTime>) {
        (self.won, self.unfinished) = (true, None);
        self.wisps.extend(wisps.iter().map(|&cell| <[i32; 2]>::from(cell)));
        match time.filter(|time| self.is_improved_by(time)) {
            Some(time) if time.assists.is_empty() => self.best = Some(time),
            Some(time) => self.best_assisted = Some(time),
            None => {}
        }
    }
}

impl BestTime {
    pub(super) fn of(replay: &Replay) -> Self {
        let (hash, ticks) = (LevelHash::of(replay.source()), replay.duration().0);
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let stem: String = replay.source().file_stem.chars().take(LONGEST_STEM).map(safe).collect();
        let mark = if replay.assists().is_empty() { "" } else { " assisted" };
        Self {
            replay: format!("{stem} {ticks}{mark} [{}].replay", hash.0),
            assists: replay.assists().to_vec(),
            unknown: UnknownFields::new(),
            hash,
            ticks,
        }
    }

    pub fn time(&self) -> Ticks {
        Ticks(self.ticks)
    }
}

impl SuspendedRun {
    pub fn of(replay: &Replay) -> Self {
        Self {
            hash: LevelHash::of(replay.source()),
            assists: replay.assists().to_vec(),
            keys: replay.keys().to_string(),
            unknown: UnknownFields::new(),
        }
    }
}
