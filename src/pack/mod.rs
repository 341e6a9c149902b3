//! Packs: levels in chapters, as a manifest lists them, their story, and what unlocks what.

mod archive;
mod campaign;
mod chapter;
mod discovery;
mod error;
mod folder;
mod id;
mod level;
pub mod limits;
mod listing;
mod manifest;
mod manifest_document;
mod opening;
#[cfg(test)]
mod reading_tests;
#[cfg(test)]
pub mod tests;
mod translation;
mod unlocking;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::archive::write as write_zip;
pub use self::campaign::campaign;
pub use self::chapter::{PackChapter, PackInterlude};
pub use self::error::{PackError, PackPath, PackWarning};
pub use self::id::PackId;
pub use self::level::{PackLevel, RouteKind};
pub use self::listing::{
    PICTURES, PackFiles, is_named_as_a_level, is_notice, is_picture, natural_order,
};
pub use self::manifest::{
    ChapterRole, FILE_NAME as MANIFEST, Interlude, InterludeKind, LevelOptions, LevelPath,
    Manifest, PackRevision,
};
pub use self::manifest_document::{ManifestDocument, Section};
pub use self::opening::{check_picture, folder_of, is_pack, manifest_of};
pub use self::translation::{TextId, Translation};
pub use self::unlocking::{Lock, PassedLevels, Unlocks};
use crate::import::{FileBundle, FileBytes};
use crate::level::decode;

/// Has at least one level, and is cheap to clone. Only its clones are equal to it.
#[derive(Clone)]
pub struct Pack(Arc<PackContents>);

struct PackContents {
    id: PackId,
    /// Of its folder or zip.
    path: Option<PathBuf>,
    /// The folder in that which wraps it, with its last slash.
    root: String,
    manifest: Manifest,
    document: ManifestDocument,
    levels: Vec<PackEntry>,
    translations: Vec<Translation>,
    files: Arc<FileBundle>,
}

struct PackEntry {
    id: String,
    path: LevelPath,
    chapter: usize,
    index_in_chapter: usize,
    options: LevelOptions,
    routes: Vec<FileBytes>,
}

impl Pack {
    pub fn id(&self) -> &PackId {
        &self.0.id
    }

    pub fn is_campaign(&self) -> bool {
        self.0.id == PackId::CAMPAIGN
    }

    /// Of its folder or zip. The campaign has none.
    pub fn path(&self) -> Option<&Path> {
        self.0.path.as_deref()
    }

    pub fn name(&self) -> &str {
        &self.0.manifest.name
    }

    /// The id of its name in a translation.
    pub fn name_id(&self) -> TextId {
        TextId::new(self, "pack".to_owned())
    }

    pub fn author(&self) -> Option<&str> {
        self.0.manifest.author.as_deref()
    }

    /// The name of its map's painting.
    pub fn map(&self) -> Option<&str> {
        self.0.manifest.map.as_deref()
    }

    pub fn revision(&self) -> PackRevision {
        self.0.manifest.revision()
    }

    pub fn next_revision(&self) -> PackRevision {
        self.0.manifest.next_revision()
    }

    /// The Fluent files that translate its names, signs and speech.
    pub fn translations(&self) -> &[Translation] {
        &self.0.translations
    }

    pub fn files(&self) -> &FileBundle {
        &self.0.files
    }

    /// Its own, or the one that was made for it.
    pub fn document(&self) -> &ManifestDocument {
        &self.0.document
    }

    pub fn chapters(&self) -> impl DoubleEndedIterator<Item = PackChapter> + use<> {
        let pack = self.clone();
        (0..self.0.manifest.chapters.len()).map(move |index| PackChapter::new(&pack, index))
    }

    /// In playing order, with the side levels.
    pub fn levels(&self) -> impl DoubleEndedIterator<Item = PackLevel> + use<> {
        let pack = self.clone();
        (0..self.0.levels.len()).map(move |index| PackLevel::new(&pack, index))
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

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Pack {}

impl std::fmt::Debug for Pack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Pack").field(&self.name()).finish()
    }
}

/// The manifest or a translation, in whichever encoding it was saved.
fn text_of(path: &str, bytes: &[u8]) -> Result<String, PackError> {
    if bytes.len() > limits::MAX_TEXT_BYTES {
        return Err(PackError::TextTooLarge(path.into()));
    }
    let text = decode(bytes).map_err(|_| PackError::unreadable(path, "it is not text"))?;
    Ok(text.replace("\r\n", "\n"))
}
