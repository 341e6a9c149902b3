//! What is remembered of one level.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::found::{Collected, FoundCells};
use super::{Home, UnknownFields, path_text};
use crate::import::{ImportOptions, LevelSource, Markers};
use crate::level::Cell;
use crate::pack::{PackLevel, PackRevision};
use crate::replay::Replay;
use crate::sim::tuning::RULES_VERSION;
use crate::sim::{Button, Hold, Ticks};

/// In characters, so that a replay's name fits any file system.
const LONGEST_STEM: usize = 40;
/// A level that is being made changes all the time, and its record must not grow for ever.
const MOST_FORMER_TIMES: usize = 8;

const PACK_PREFIX: &str = "pack:";

/// A campaign level's id; `pack:PACK/LEVEL`; `levels/NAME`, which survives moving the folder; or a
/// whole path.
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

    pub(super) fn is_in_a_pack_as(&self, level_id: &str) -> bool {
        let in_pack = self.0.strip_prefix(PACK_PREFIX).and_then(|it| it.rsplit_once('/'));
        in_pack.is_some_and(|(_, id)| id == level_id)
    }

    /// The first release put U+FFFD for the bytes of a name that are not UTF-8.
    pub(super) fn as_first_released(&self) -> Self {
        Self(path_text::decode(&self.0).to_string_lossy().into_owned())
    }
}

impl From<&PackLevel> for LevelKey {
    fn from(level: &PackLevel) -> Self {
        Self(match level.pack.is_campaign() {
            true => level.id().to_owned(),
            false => format!("{PACK_PREFIX}{}/{}", level.pack.id(), level.id()),
        })
    }
}

/// Identifies a version of a level and of the rules. Only times with the same hash compare.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelHash(String);

impl LevelHash {
    pub fn of(source: &LevelSource) -> Self {
        Self(format!("{:08x}r{RULES_VERSION}", source.fingerprint()))
    }

    /// How the name of a replay of this version ends, in the replays folder.
    pub fn file_ending(&self) -> String {
        format!(" [{}].replay", self.0)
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

impl fmt::Display for LevelHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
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
    /// The revision of its pack in which it was first passed, unless that was the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    revision: Option<PackRevision>,
    /// What any won run has collected, and the hidden characters that any has found.
    pub wisps: FoundCells,
    #[serde(skip_serializing_if = "FoundCells::is_empty")]
    pub secrets: FoundCells,
    /// Whether it has been won with no death and no retry.
    #[serde(skip_serializing_if = "is_default")]
    pub flawless: bool,
    /// In all its runs. They are counted only in a pack.
    #[serde(skip_serializing_if = "is_default")]
    pub deaths: u32,
    #[serde(skip_serializing_if = "is_default")]
    ticks_played: u32,
    best: Option<BestTime>,
    /// Apart, so that an assisted time never takes the place of a plain one.
    best_assisted: Option<BestTime>,
    /// Those of earlier versions of the level, the latest last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    former: Vec<BestTime>,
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
    #[serde(rename = "set_up", skip_serializing_if = "is_default")]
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

/// What a won run adds to its level's record.
#[derive(Clone)]
pub(super) struct Win {
    wisps: Collected,
    secrets: Collected,
    is_flawless: bool,
    pub time: BestTime,
}

/// How a win compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WinKind {
    /// There was no time of this version of the level to beat.
    First,
    Record,
    Slower,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Win {
    pub fn of(replay: &Replay) -> Self {
        let end = replay.verify().end;
        let (stage, state) = (end.stage(), end.state());
        let retries = Button::Restart | Button::Back;
        let is_retry = |hold: &Hold| !hold.buttons.is_disjoint(retries);
        Self {
            wisps: Collected::new(stage.wisps(), |id| state.wisps.contains(id)),
            secrets: Collected::new(stage.secrets(), |id| end.has_met(id)),
            is_flawless: replay.deaths() == 0 && !replay.keys().holds().iter().any(is_retry),
            time: BestTime::of(replay),
        }
    }
}

impl LevelRecord {
    /// The time to show: a plain one before an assisted one, and either before an outdated one.
    pub fn best(&self, hash: &LevelHash) -> Option<&BestTime> {
        self.best.iter().chain(&self.best_assisted).min_by_key(|best| best.hash != *hash)
    }

    /// With or without assists, in this version of the level.
    pub fn quickest(&self, hash: &LevelHash) -> Option<Ticks> {
        self.times().filter(|best| best.hash == *hash).map(BestTime::time).min()
    }

    /// The plain best, the assisted one, and those that they have replaced, the latest first.
    pub fn times(&self) -> impl Iterator<Item = &BestTime> {
        self.best.iter().chain(&self.best_assisted).chain(self.former.iter().rev())
    }

    pub fn played(&self) -> Ticks {
        Ticks(self.ticks_played)
    }

    pub fn add_play(&mut self, played: Ticks, deaths: u32) {
        self.ticks_played = self.ticks_played.saturating_add(played.0);
        self.deaths = self.deaths.saturating_add(deaths);
    }

    pub(super) fn passed_in(&self) -> Option<PackRevision> {
        (self.won || self.skipped).then(|| self.revision.unwrap_or_default())
    }

    pub(super) fn note_revision(&mut self, revision: PackRevision) {
        if self.passed_in().is_none() {
            self.revision = Some(revision).filter(|revision| !is_default(revision));
        }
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

    /// An assisted time is compared only with assisted ones.
    pub(super) fn compare(&self, time: &BestTime) -> WinKind {
        let held = if time.assists.is_empty() { &self.best } else { &self.best_assisted };
        match held.as_ref().filter(|held| held.hash == time.hash) {
            None => WinKind::First,
            Some(held) if time.ticks < held.ticks => WinKind::Record,
            Some(_) => WinKind::Slower,
        }
    }

    /// `has_replay` says whether the run's file was saved, without which its time is not kept.
    pub(super) fn win(
        &mut self,
        Win { wisps, secrets, is_flawless, time }: &Win,
        has_replay: bool,
    ) {
        (self.won, self.unfinished) = (true, None);
        self.flawless |= is_flawless;
        self.wisps.add(wisps);
        self.secrets.add(secrets);
        if has_replay && self.compare(time) != WinKind::Slower {
            let held =
                if time.assists.is_empty() { &mut self.best } else { &mut self.best_assisted };
            self.former.extend(held.replace(time.clone()).filter(|old| old.hash != time.hash));
            self.former.drain(..self.former.len().saturating_sub(MOST_FORMER_TIMES));
        }
    }
}

impl BestTime {
    fn of(replay: &Replay) -> Self {
        let (hash, ticks) = (LevelHash::of(replay.source()), replay.duration().0);
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let stem: String = replay.source().file_stem.chars().take(LONGEST_STEM).map(safe).collect();
        let mark = if replay.assists().is_empty() { "" } else { " assisted" };
        Self {
            replay: format!("{stem} {ticks}{mark}{}", hash.file_ending()),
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
