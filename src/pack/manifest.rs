//! The format of `pack.toml`, and what can be wrong with a pack.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub const FILE_NAME: &str = "pack.toml";
const FORMAT: u32 = 1;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Manifest {
    pub name: String,
    pub author: Option<String>,
    /// Names the painting that its levels are chosen on.
    pub map: Option<String>,
    pub chapters: Vec<Chapter>,
    /// By a level's id.
    #[serde(default)]
    pub levels: BTreeMap<String, LevelOptions>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Chapter {
    pub name: String,
    #[serde(default)]
    pub role: ChapterRole,
    /// Names the brush characters on its card. With none that the game has, the card is plain.
    pub card: Option<String>,
    /// Paths inside the pack, in playing order.
    pub levels: Vec<String>,
    pub opening: Option<Interlude>,
    pub ending: Option<Interlude>,
}

/// In the order in which they must come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChapterRole {
    /// It has no number, and no clock.
    Prologue,
    #[default]
    Story,
    /// After the credits.
    Epilogue,
}

/// A painting with a few pages of words.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Interlude {
    pub title: String,
    pub picture: Option<String>,
    /// A blank line starts a new page.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelOptions {
    /// On the map, in pixels.
    pub at: Option<[u16; 2]>,
    /// Makes it a side level, which this many wisps open.
    pub wisps: Option<usize>,
    pub since: PackRevision,
}

/// Counts the times that levels have been added to a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackRevision(pub u32);

impl Default for PackRevision {
    fn default() -> Self {
        Self(1)
    }
}

#[derive(Deserialize)]
struct FormatVersion {
    format: NonZeroU32,
}

#[derive(Debug, Error)]
pub enum PackError {
    #[error("{FILE_NAME} is not valid: {0}")]
    Syntax(#[from] toml::de::Error),
    #[error("{FILE_NAME} has format {0}, and needs a newer Piao; this one reads format {FORMAT}")]
    NewerFormat(NonZeroU32),
    #[error("{FILE_NAME} has no chapters but a prologue or an epilogue")]
    NoChapters,
    #[error("the chapter \"{0}\" has no levels, or only ones that wisps open")]
    EmptyChapter(String),
    #[error("the chapter \"{0}\" is out of order: one prologue may come first, and epilogues last")]
    MisplacedChapter(String),
    #[error("the pack has no file {0}")]
    MissingFile(String),
    #[error("two levels have the id \"{0}\"; a level's id is its file name without the extension")]
    DuplicateId(String),
    #[error("[levels] names \"{0}\", which no chapter has; leave out its folder and extension")]
    UnknownId(String),
}

impl Manifest {
    pub fn parse(bytes: &[u8]) -> Result<Self, PackError> {
        // The version is read first, since a newer format may have other fields.
        let FormatVersion { format } = toml::from_slice(bytes)?;
        if format.get() > FORMAT {
            return Err(PackError::NewerFormat(format));
        }
        let manifest: Self = toml::from_slice(bytes)?;
        for [before, chapter] in manifest.chapters.windows(2).flat_map(<&[_; 2]>::try_from) {
            if chapter.role < before.role.max(ChapterRole::Story) {
                return Err(PackError::MisplacedChapter(chapter.name.clone()));
            }
        }
        let has_story = manifest.chapters.iter().any(|it| it.role == ChapterRole::Story);
        has_story.then_some(manifest).ok_or(PackError::NoChapters)
    }
}
