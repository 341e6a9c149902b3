//! Packs: levels in chapters, as a manifest lists them, and what unlocks what.

mod campaign;
mod manifest;
#[cfg(test)]
pub mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub use self::campaign::campaign;
use self::manifest::{Chapter, Manifest, PackError};
use crate::import::{LevelSource, LoadProblem};
use crate::level::{Cell, Entity, Overrides};

type FileBytes = Cow<'static, [u8]>;
/// By their paths inside the pack.
type PackFiles = BTreeMap<String, FileBytes>;

/// The endings of a level's stored routes: the intended way, and one that takes every checkpoint.
const ROUTE_ENDINGS: [&str; 2] = ["replay", "checkpoints.replay"];

/// Has at least one level, and is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    manifest: Arc<Manifest>,
    levels: Arc<[PackEntry]>,
    files: Arc<PackFiles>,
}

#[derive(Debug, PartialEq, Eq)]
struct PackEntry {
    id: String,
    path: String,
    chapter: usize,
    index_in_chapter: usize,
    file: FileBytes,
    routes: Vec<FileBytes>,
}

/// One level of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackLevel {
    index: usize,
    pub pack: Pack,
}

impl Pack {
    pub fn open(files: PackFiles) -> Result<Self, PackError> {
        let read = |path: &str| files.get(path).cloned();
        let require = |path: &str| read(path).ok_or_else(|| PackError::MissingFile(path.into()));
        let manifest = Manifest::parse(&require(manifest::FILE_NAME)?)?;
        let mut levels: Vec<PackEntry> = Vec::new();
        for (chapter, Chapter { levels: paths, .. }) in manifest.chapters.iter().enumerate() {
            for (index_in_chapter, path) in paths.iter().cloned().enumerate() {
                let id = Path::new(&path).file_stem().unwrap_or_default().display().to_string();
                if levels.iter().any(|other| other.id == id) {
                    return Err(PackError::DuplicateId(id));
                }
                let file = require(&path)?;
                let routes = ROUTE_ENDINGS.map(|ending| read(&format!("routes/{id}.{ending}")));
                let routes = routes.into_iter().flatten().collect();
                levels.push(PackEntry { id, path, chapter, index_in_chapter, file, routes });
            }
        }
        Ok(Self { manifest: Arc::new(manifest), levels: levels.into(), files: files.into() })
    }

    pub fn chapters(&self) -> &[Chapter] {
        &self.manifest.chapters
    }

    /// The Fluent file that translates its names, signs and speech. Empty if there is none.
    pub fn translation(&self, language_tag: &str) -> &[u8] {
        self.files.get(&format!("text/{language_tag}.ftl")).map_or(&[], |file| file)
    }

    /// In playing order.
    pub fn levels(&self) -> impl Iterator<Item = PackLevel> + use<> {
        let pack = self.clone();
        (0..self.levels.len()).map(move |index| PackLevel { index, pack: pack.clone() })
    }

    pub fn first(&self) -> PackLevel {
        PackLevel { index: 0, pack: self.clone() }
    }
}

/// The id of a chapter's name in a translation.
pub fn chapter_id(index: usize) -> String {
    format!("chapter-{}", index + 1)
}

impl PackLevel {
    /// The stem of its file. Saves know the level by it, so it must never change.
    pub fn id(&self) -> &str {
        &self.entry().id
    }

    /// The id of its name in a translation.
    pub fn name_id(&self) -> String {
        format!("level-{}", self.id())
    }

    /// The id of the text of a sign, a character or a cue.
    pub fn text_id(&self, entity: &Entity) -> String {
        let Cell { column, row } = entity.cell;
        format!("{}.{}-{column}-{row}", self.name_id(), entity.kind().name())
    }

    /// An index into [`Pack::chapters`].
    pub fn chapter(&self) -> usize {
        self.entry().chapter
    }

    pub fn index_in_chapter(&self) -> usize {
        self.entry().index_in_chapter
    }

    /// As players call it: `2-5`.
    pub fn label(&self) -> String {
        format!("{}-{}", self.chapter() + 1, self.index_in_chapter() + 1)
    }

    pub fn later_levels(&self) -> impl Iterator<Item = Self> {
        self.pack.levels().skip(self.index + 1)
    }

    /// Levels are unlocked up to the one after the furthest that has been passed.
    pub fn is_unlocked(&self, is_passed: impl Fn(&Self) -> bool) -> bool {
        self.index == 0 || self.pack.levels().skip(self.index - 1).any(|level| is_passed(&level))
    }

    pub fn source(&self) -> Result<LevelSource, LoadProblem> {
        let PackEntry { path, file, .. } = self.entry();
        LevelSource::from_bytes(Path::new(path), file, Overrides::default())
    }

    /// Replays that win it, with the intended way first. There may be none.
    pub fn routes(&self) -> &[FileBytes] {
        &self.entry().routes
    }

    fn entry(&self) -> &PackEntry {
        &self.pack.levels[self.index]
    }
}
