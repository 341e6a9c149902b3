//! Packs: levels in chapters, as a manifest lists them, their story, and what unlocks what.

mod campaign;
mod chapter;
mod level;
mod manifest;
#[cfg(test)]
pub mod tests;
mod unlocking;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub use self::campaign::campaign;
pub use self::chapter::{PackChapter, PackInterlude};
pub use self::level::PackLevel;
use self::manifest::{Chapter, LevelOptions, Manifest, PackError};
pub use self::manifest::{ChapterRole, PackRevision};
pub use self::unlocking::{Lock, PassedLevels, Unlocks};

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
    options: LevelOptions,
    file: FileBytes,
    routes: Vec<FileBytes>,
}

impl Pack {
    pub fn open(files: PackFiles) -> Result<Self, PackError> {
        let read = |path: &str| files.get(path).cloned();
        let require = |path: &str| read(path).ok_or_else(|| PackError::MissingFile(path.into()));
        let manifest = Manifest::parse(&require(manifest::FILE_NAME)?)?;
        let mut levels: Vec<PackEntry> = Vec::new();
        for (chapter, Chapter { name, levels: paths, .. }) in manifest.chapters.iter().enumerate() {
            for (index_in_chapter, path) in paths.iter().cloned().enumerate() {
                let id = Path::new(&path).file_stem().unwrap_or_default().display().to_string();
                if levels.iter().any(|other| other.id == id) {
                    return Err(PackError::DuplicateId(id));
                }
                let file = require(&path)?;
                let options = manifest.levels.get(&id).copied().unwrap_or_default();
                let routes = ROUTE_ENDINGS.map(|ending| read(&format!("routes/{id}.{ending}")));
                let routes = routes.into_iter().flatten().collect();
                let entry =
                    PackEntry { id, path, chapter, index_in_chapter, options, file, routes };
                levels.push(entry);
            }
            if !levels.iter().any(|it| it.chapter == chapter && it.options.wisps.is_none()) {
                return Err(PackError::EmptyChapter(name.clone()));
            }
        }
        if let Some(id) = manifest.levels.keys().find(|&id| levels.iter().all(|it| it.id != *id)) {
            return Err(PackError::UnknownId(id.clone()));
        }
        Ok(Self { manifest: Arc::new(manifest), levels: levels.into(), files: files.into() })
    }

    /// The name of its map's painting.
    pub fn map(&self) -> Option<&str> {
        self.manifest.map.as_deref()
    }

    /// The latest that added a level.
    pub fn revision(&self) -> PackRevision {
        self.levels.iter().map(|level| level.options.since).max().unwrap_or_default()
    }

    /// The Fluent file that translates its names, signs and speech. Empty if there is none.
    pub fn translation(&self, language_tag: &str) -> &[u8] {
        self.files.get(&format!("text/{language_tag}.ftl")).map_or(&[], |file| file)
    }

    pub fn chapters(&self) -> impl DoubleEndedIterator<Item = PackChapter> + use<> {
        let pack = self.clone();
        (0..self.manifest.chapters.len()).map(move |index| PackChapter::new(&pack, index))
    }

    /// In playing order, with the side levels.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = PackLevel> + use<> {
        let pack = self.clone();
        (0..self.levels.len()).map(move |index| PackLevel::new(&pack, index))
    }

    /// The same without them.
    pub fn main_levels(&self) -> impl DoubleEndedIterator<Item = PackLevel> + use<> {
        self.levels().filter(|level| !level.is_side())
    }

    /// Those that make a whole game: from after the prologue to the credits.
    pub fn timed_levels(&self) -> impl DoubleEndedIterator<Item = PackLevel> + use<> {
        self.levels().filter(PackLevel::is_timed)
    }

    pub fn first(&self) -> PackLevel {
        self.main_levels().next().unwrap_or_else(|| PackLevel::new(self, 0))
    }
}
