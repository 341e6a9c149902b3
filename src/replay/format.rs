//! The `.replay` file: a line that names the version, then gzipped JSON. See `docs/replays.md`.

use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::value::RawValue;
use thiserror::Error;

use super::track::StoredTrack;
use super::{CHECKSUM_PERIOD, LONGEST_RUN, PlayerName, Replay};
use crate::import::{LevelSource, LoadProblem};
use crate::level::{self, Cell, LevelData, LevelText, Lighting, Overrides};
use crate::sim::{Button, Keys, World};

const MAGIC: &[u8] = b"piao replay ";
/// Raise it only for a change that an older game would misread. New fields are ignored.
const FORMAT_VERSION: u32 = 2;
/// Room for the largest level file and the longest run.
const MAX_UNPACKED_BYTES: u64 = 128 << 20;

#[derive(Debug, PartialEq, Eq, Error)]
pub enum ReplayError {
    #[error(transparent)]
    File(#[from] level::Cause),
    #[error("this is not a Piao replay")]
    NotAReplay,
    #[error("the replay is cut short")]
    Cut,
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    #[error("the replay is too large: the limit is {} MiB unpacked", MAX_UNPACKED_BYTES >> 20)]
    TooLarge,
    #[error("the replay is too long: the limit is ten hours")]
    TooLong,
    #[error(
        "the replay is from a newer Piao: its format is version {0}, and this one reads up to {FORMAT_VERSION}"
    )]
    TooNew(u32),
    #[error("the level in the replay does not open: {0}")]
    Level(#[from] LoadProblem),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct ReplayFile {
    pub rules: u32,
    pub level: String,
    pub file_stem: String,
    pub light: Option<Lighting>,
    pub start: Option<[u16; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "any_text")]
    pub player: Option<String>,
    #[serde(deserialize_with = "short_list")]
    pub assists: Vec<String>,
    pub keys: String,
    pub checksums: Vec<u32>,
    pub track: StoredTrack,
}

/// Millions of tiny strings would take far more memory than their text does.
fn short_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    match <&RawValue>::deserialize(deserializer)?.get() {
        json if json.len() > 1024 => Err(de::Error::custom("the list of assists is too long")),
        json => serde_json::from_str(json).map_err(de::Error::custom),
    }
}

/// A name that is not text is no reason to lose the run.
fn any_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Ok(serde_json::from_str(<&RawValue>::deserialize(deserializer)?.get()).ok())
}

/// By content, or by name for one that is too damaged to tell.
pub fn is_replay(path: &Path, bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay"))
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, ReplayError> {
        Self::from_bytes(&level::read_file(path)?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        unpack(bytes)?.into_replay()
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        pack(&ReplayFile::new(self), self.format_version())
    }

    /// The oldest that can hold it, so that older games read all that they can.
    fn format_version(&self) -> u32 {
        let goes_back = self.keys.holds().iter().any(|hold| hold.buttons.contains(Button::Back));
        if goes_back { 2 } else { 1 }
    }
}

pub(super) fn pack(file: &ReplayFile, version: u32) -> io::Result<Vec<u8>> {
    let json = serde_json::to_vec(file)?;
    if json.len() as u64 > MAX_UNPACKED_BYTES {
        return Err(io::Error::other(ReplayError::TooLarge));
    }
    let first_line = [MAGIC, format!("{version}\n").as_bytes()].concat();
    let mut encoder = GzEncoder::new(first_line, Compression::default());
    encoder.write_all(&json)?;
    encoder.finish()
}

pub(super) fn unpack(bytes: &[u8]) -> Result<ReplayFile, ReplayError> {
    let rest = match bytes.strip_prefix(MAGIC) {
        Some(rest) => rest,
        None if bytes.is_empty() => return Err(level::Cause::Empty.into()),
        None if MAGIC.starts_with(bytes) => return Err(ReplayError::Cut),
        None => return Err(ReplayError::NotAReplay),
    };
    let (digits, rest) =
        rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    let version = String::from_utf8_lossy(digits).parse::<u32>();
    let packed = match (version, rest) {
        (Ok(version), _) if version > FORMAT_VERSION => return Err(ReplayError::TooNew(version)),
        (_, []) => return Err(ReplayError::Cut),
        (Ok(1..), [b'\n', packed @ ..]) => packed,
        (_, [b'\r', ..]) => {
            return Err(damaged("its line endings were converted, as if it were text"));
        }
        _ => return Err(damaged("its first line gives no version")),
    };
    let mut json = Vec::new();
    let mut decoder = GzDecoder::new(packed);
    match decoder.by_ref().take(MAX_UNPACKED_BYTES + 1).read_to_end(&mut json) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Err(ReplayError::Cut),
        Err(error) => Err(damaged(error)),
        Ok(length) if length as u64 > MAX_UNPACKED_BYTES => Err(ReplayError::TooLarge),
        Ok(_) if !decoder.get_ref().trim_ascii().is_empty() => {
            Err(damaged("something else follows its end"))
        }
        Ok(_) => serde_json::from_slice(&json).map_err(damaged),
    }
}

fn damaged(cause: impl ToString) -> ReplayError {
    ReplayError::Damaged(level::printable_start(&cause.to_string()))
}

impl ReplayFile {
    pub(super) fn new(replay: &Replay) -> Self {
        let LevelSource { data, overrides, file_stem, .. } = &*replay.source;
        Self {
            rules: replay.rules,
            level: data.text().to_string(),
            file_stem: file_stem.clone(),
            light: overrides.lighting,
            start: overrides.start.map(|cell| [cell.column as u16, cell.row as u16]),
            player: replay.player.as_ref().map(PlayerName::to_string),
            assists: replay.assists.clone(),
            keys: replay.keys.to_string(),
            checksums: replay.checksums.clone(),
            track: StoredTrack::new(&replay.track),
        }
    }

    fn into_replay(self) -> Result<Replay, ReplayError> {
        let keys: Keys = self.keys.parse().map_err(damaged)?;
        if keys.duration() > LONGEST_RUN {
            return Err(ReplayError::TooLong);
        }
        let start = self.start.map(|[column, row]| Cell::new(column.into(), row.into()));
        let overrides = Overrides { lighting: self.light, start };
        let data = LevelData::Text(LevelText::from_text(&self.level).map_err(LoadProblem::from)?);
        let source = LevelSource { data, overrides, file_stem: self.file_stem, report: None };
        let level = source.check()?.level;
        let ticks = keys.duration().0;
        let track = self.track.poses(ticks as usize + 1, &level);
        let track = track.ok_or_else(|| damaged("its track does not fit its keys and level"))?;
        if self.checksums.len() != (ticks / CHECKSUM_PERIOD) as usize {
            return Err(damaged("its checksums do not fit its keys"));
        }
        Ok(Replay {
            source: Arc::new(source),
            start: World::new(level),
            rules: self.rules,
            player: self.player.as_deref().and_then(PlayerName::new),
            assists: self.assists,
            keys,
            checksums: self.checksums,
            track,
        })
    }
}
