//! The format of `pack.toml`.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::limits::{MAX_ID, MAX_LEVELS, MAX_STORY};
use super::{PackError, PackId, PackWarning};
use crate::level::Quote;
use crate::level::limits::MAX_TEXT;

pub const FILE_NAME: &str = "pack.toml";
pub(super) const FORMAT: u32 = 1;

type UnknownKeys = BTreeMap<String, IgnoredAny>;

#[derive(Debug, Deserialize)]
pub struct Manifest {
    pub name: String,
    pub author: Option<String>,
    id: Option<String>,
    /// Names the painting that its levels are chosen on.
    pub map: Option<String>,
    /// The revision of its last export.
    pub exported: Option<PackRevision>,
    pub chapters: Vec<Chapter>,
    /// By a level's id.
    #[serde(default)]
    pub levels: BTreeMap<String, LevelOptions>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

#[derive(Debug, Deserialize)]
pub struct Chapter {
    pub name: String,
    #[serde(default)]
    pub role: ChapterRole,
    /// Names the brush characters on its card. With none that the game has, the card is plain.
    pub card: Option<String>,
    /// In playing order.
    pub levels: Vec<LevelPath>,
    pub opening: Option<Interlude>,
    pub ending: Option<Interlude>,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// In the order in which they must come.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ChapterRole {
    /// It has no number, and no clock.
    Prologue,
    #[default]
    Story,
    /// After the credits.
    Epilogue,
}

/// A painting with a few pages of words.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Interlude {
    pub title: String,
    pub picture: Option<String>,
    /// A blank line starts a new page.
    pub text: String,
    #[serde(flatten)]
    unknown: UnknownKeys,
}

/// By its key in a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum InterludeKind {
    Opening,
    Ending,
}

/// A path inside the pack. `FILE.ldtk#NAME` is one level of an LDtk project.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct LevelPath(pub String);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LevelOptions {
    /// On the map, in pixels.
    pub at: Option<[u16; 2]>,
    /// Makes it a side level, which this many wisps open.
    pub wisps: Option<usize>,
    pub since: PackRevision,
    /// Of a Tiled or LDtk map, as `--solid` names them.
    pub solid: Vec<String>,
}

/// Counts the copies of a pack that its author has given out.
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

impl Manifest {
    /// One that is still being made passes: its chapters may be empty, or out of order.
    pub fn parse(text: &str) -> Result<Self, PackError> {
        // The version is read first, since a newer format may have other fields.
        let FormatVersion { format } = toml::from_str(text).map_err(PackError::syntax)?;
        if format.get() > FORMAT {
            return Err(PackError::NewerFormat(format));
        }
        let manifest: Self = toml::from_str(text).map_err(PackError::syntax)?;
        manifest.check_limits().map(|()| manifest)
    }

    /// Without an `id`, its name and author stand for one.
    pub fn id(&self) -> PackId {
        let author = self.author.as_ref().map_or(String::new(), |it| format!(", {it}"));
        let named = || (self.name.clone() + &author).chars().take(MAX_ID).collect();
        PackId::of(&self.id.clone().unwrap_or_else(named))
    }

    pub fn level_paths(&self) -> impl Iterator<Item = &LevelPath> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    pub fn options_of(&self, level: &LevelPath) -> LevelOptions {
        self.levels.get(&level.id()).cloned().unwrap_or_default()
    }

    pub fn revision(&self) -> PackRevision {
        self.levels.values().map(|level| level.since).chain(self.exported).max().unwrap_or_default()
    }

    /// That of its next export, and of the levels that are added before then.
    pub fn next_revision(&self) -> PackRevision {
        let next = self.exported.map(|last| PackRevision(last.0.saturating_add(1)));
        self.revision().max(next.unwrap_or_default())
    }

    /// Whether its chapters can be played through.
    pub(super) fn check_chapters(&self) -> Result<(), PackError> {
        for [before, chapter] in self.chapters.windows(2).flat_map(<&[_; 2]>::try_from) {
            if chapter.role < before.role.max(ChapterRole::Story) {
                return Err(PackError::MisplacedChapter(Quote::new(&chapter.name)));
            }
        }
        let is_side = |level| self.options_of(level).wisps.is_some();
        if let Some(empty) = self.chapters.iter().find(|it| it.levels.iter().all(is_side)) {
            return Err(PackError::EmptyChapter(Quote::new(&empty.name)));
        }
        let has_story = self.chapters.iter().any(|it| it.role == ChapterRole::Story);
        has_story.then_some(()).ok_or(PackError::NoChapters)
    }

    pub(super) fn interludes(&self) -> impl Iterator<Item = &Interlude> {
        self.chapters.iter().flat_map(|it| it.opening.iter().chain(&it.ending))
    }

    pub(super) fn warnings(&self) -> impl Iterator<Item = PackWarning> {
        let own = self.unknown.keys().filter(|&key| key != "format");
        let in_chapters = self.chapters.iter().flat_map(|it| it.unknown.keys());
        let keys = own.chain(in_chapters).chain(self.interludes().flat_map(|it| it.unknown.keys()));
        keys.map(|key| PackWarning::UnknownKey(Quote::new(key)))
    }

    fn check_limits(&self) -> Result<(), PackError> {
        if self.level_paths().count().max(self.chapters.len()) > MAX_LEVELS {
            return Err(PackError::TooManyLevels);
        }
        let within = |limit: usize, text: &str| match text.chars().count() > limit {
            true => Err(PackError::TextTooLong(Quote::new(text), limit)),
            false => Ok(()),
        };
        let names = self.chapters.iter().map(|it| &it.name).chain([&self.name]).chain(&self.author);
        let titles = self.interludes().map(|it| &it.title);
        names.chain(titles).try_for_each(|name| within(MAX_TEXT, name))?;
        let mut ids = self.level_paths().map(LevelPath::id).chain(self.id.clone());
        ids.try_for_each(|id| within(MAX_ID, &id))?;
        self.interludes().try_for_each(|it| within(MAX_STORY, &it.text))
    }
}

impl Chapter {
    pub fn interlude(&self, kind: InterludeKind) -> Option<&Interlude> {
        match kind {
            InterludeKind::Opening => self.opening.as_ref(),
            InterludeKind::Ending => self.ending.as_ref(),
        }
    }
}

impl LevelPath {
    /// The file, and the name of the level in it if it is one of several.
    pub fn parts(&self) -> (&str, Option<&str>) {
        let is_project = |(file, _): &(&str, _)| file.to_lowercase().ends_with(".ldtk");
        let parts = self.0.rsplit_once('#').filter(is_project);
        parts.map_or((&self.0, None), |(file, level)| (file, Some(level)))
    }

    /// The file's stem, or the name of a level in a project.
    pub fn id(&self) -> String {
        let (file, level) = self.parts();
        let name = level.unwrap_or(file).rsplit(['/', '\\']).next().unwrap_or_default();
        let stem = name.rsplit_once('.').filter(|(stem, _)| !stem.is_empty() && level.is_none());
        stem.map_or(name, |(stem, _)| stem).to_owned()
    }
}
