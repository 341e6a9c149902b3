//! A pack that is being made, in its folder. Each change is written at once.

mod levels;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use thiserror::Error;

pub use self::levels::{DraftLevel, LevelSlot};
use crate::import::{FileBundle, LoadProblem};
use crate::level::read_file;
use crate::pack::limits::MAX_DEPTH;
use crate::pack::*;
use crate::profile::{Home, write_safely};
use crate::session::files::unused_path;
use crate::sim::Side;

/// Unlike a [`Pack`], it may have empty chapters, and levels that are missing.
pub struct PackDraft {
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// As they were when it was opened.
    pub files: Arc<FileBundle>,
    document: ManifestDocument,
    /// The manifest's bytes, as they were last read or written.
    on_disk: Option<Vec<u8>>,
    /// By their ids.
    levels: BTreeMap<String, DraftLevel>,
    home: Home,
}

#[derive(Debug, Error)]
pub enum DraftError {
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Level(#[from] LoadProblem),
    #[error("cannot write in the pack's folder: {0}")]
    Write(#[from] io::Error),
    #[error("something else has changed {MANIFEST}, so it has been read again; try once more")]
    Changed,
}

impl PackDraft {
    /// In a new folder among the player's levels.
    pub fn create(name: &str, author: Option<&str>, home: &Home) -> Result<Self, DraftError> {
        let mut document = ManifestDocument::new(name);
        document.set(&Section::Pack, "author", author);
        document.set(&Section::Pack, "map", Some("town"));
        Self::write_new(name, document, &FileBundle::default(), home)
    }

    /// Another pack with the same files, which shares no progress with the first.
    pub fn copy_of(pack: &Pack, home: &Home) -> Result<Self, DraftError> {
        Self::write_new(pack.name(), pack.document().clone(), pack.files(), home)
    }

    fn write_new(
        name: &str,
        mut document: ManifestDocument,
        files: &FileBundle,
        home: &Home,
    ) -> Result<Self, DraftError> {
        document.set_id(&PackId::random());
        document.set_exported(None);
        document.manifest()?;
        let (folder, manifest) = (unused_path(&home.levels(), name, ""), document.to_string());
        let others = files.iter().filter(|(path, _)| !path.eq_ignore_ascii_case(MANIFEST));
        let others = others.map(|(path, bytes)| (path, &**bytes));
        for (path, bytes) in others.chain([(MANIFEST, manifest.as_bytes())]) {
            // To Windows, what comes before a colon is a drive.
            if cfg!(windows) && path.contains(':') {
                return Err(PackError::Outside(path.into()).into());
            }
            write_in(&folder, path, bytes)?;
        }
        Self::open(&folder, home)
    }

    /// A folder with no manifest gets one at its first change.
    pub fn open(folder: &Path, home: &Home) -> Result<Self, DraftError> {
        let PackFiles { files, name, root } = PackFiles::read(folder)?;
        let (folder, files) = (folder.join(root).canonicalize()?, Arc::new(files));
        let mut document = match manifest_of(&files, &name) {
            Err(PackError::NoLevels) => ManifestDocument::new(&name),
            document => document?,
        };
        let manifest = document.manifest()?;
        // Or else giving it another name would lose its players their progress.
        document.set_id(&manifest.id());
        let (on_disk, home) = (files.get(MANIFEST).map(|it| it.to_vec()), home.clone());
        let levels = BTreeMap::new();
        let mut draft = Self { folder, manifest, files, document, on_disk, levels, home };
        draft.read_new_levels();
        Ok(draft)
    }

    /// The folder of the pack that a file is in, if it is in one that has a manifest.
    pub fn folder_holding(file: &Path) -> Option<&Path> {
        file.ancestors().skip(1).take(MAX_DEPTH + 1).find(|it| it.join(MANIFEST).is_file())
    }

    pub fn reopen(&mut self) -> Result<(), DraftError> {
        Self::open(&self.folder, &self.home).map(|draft| *self = draft)
    }

    pub fn change(&mut self, edit: impl FnOnce(&mut ManifestDocument)) -> Result<(), DraftError> {
        let name = self.manifest_name().to_owned();
        if read_file(&self.folder.join(&name)).ok() != self.on_disk {
            return self.reopen().and(Err(DraftError::Changed));
        }
        let mut document = self.document.clone();
        edit(&mut document);
        let (manifest, bytes) = (document.manifest()?, document.to_string().into_bytes());
        write_in(&self.folder, &name, &bytes)?;
        (self.manifest, self.document, self.on_disk) = (manifest, document, Some(bytes));
        self.read_new_levels();
        Ok(())
    }

    /// Levels that are added from now on are of a later revision.
    pub fn mark_exported(&mut self) -> Result<(), DraftError> {
        let revision = self.manifest.next_revision();
        self.change(|document| document.set_exported(Some(revision)))
    }

    /// Returns its new index.
    pub fn move_chapter(&mut self, index: usize, side: Side) -> Result<usize, DraftError> {
        let other = index.saturating_add_signed(side.sign() as isize);
        let other = other.min(self.manifest.chapters.len().saturating_sub(1));
        self.change(|it| it.swap_chapters(index, other)).map(|()| other)
    }

    /// Its levels join the chapter before it, or else the one after. The only chapter stays.
    pub fn remove_chapter(&mut self, index: usize) -> Result<(), DraftError> {
        let heir = index.checked_sub(1).unwrap_or(1);
        let Some(both) = self.manifest.chapters.get(index.min(heir)..=index.max(heir)) else {
            return Ok(());
        };
        let levels = Vec::from_iter(both.iter().flat_map(|it| it.levels.clone()));
        self.change(|document| {
            document.set_levels(heir, &levels);
            document.remove(&Section::Chapter(index));
        })
    }

    /// Writes the file that a translator starts from, unless there is one.
    pub fn start_translation(&self, tag: &str) -> Result<PathBuf, DraftError> {
        let name = Translation::path_for(tag);
        if !self.folder.join(&name).exists() {
            let template = Pack::read(&self.folder)?.translation_template();
            write_in(&self.folder, &name, template.as_bytes())?;
        }
        Ok(self.folder.join(name))
    }

    /// The paths of the pack's own paintings.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|it| it.0).filter(|path| is_picture(path))
    }

    /// As it is spelled on the disk.
    fn manifest_name(&self) -> &str {
        self.files.spelling(MANIFEST).unwrap_or(MANIFEST)
    }
}

fn write_in(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let path = folder.join(name);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_safely(&path, |out| out.write_all(bytes))
}
