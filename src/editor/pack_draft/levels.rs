//! Adding a draft's levels, ordering them, and taking them out.

use std::fs;
use std::path::{Path, PathBuf};

use super::{DraftError, PackDraft, write_in};
use crate::editor::{LevelFile, OpenedLevel};
use crate::import::{FileBundle, LevelSource, LoadProblem, ShareLine, is_map};
use crate::level::decode;
use crate::pack::{LevelPath, Pack, RouteKind, Section, is_named_as_a_level};
use crate::profile::LevelHash;
use crate::replay::Replay;
use crate::session::files::{file_name, unused_path};
use crate::session::own_run;
use crate::sim::Side;

/// A place in the playing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelSlot {
    pub chapter: usize,
    pub index: usize,
}

pub struct DraftLevel {
    /// Its id, if it does not open.
    pub name: String,
    pub problem: Option<LoadProblem>,
    /// Whether the pack or its author has a win of it.
    pub has_run: bool,
    /// Whether its file is a map or a shared line, and not the level's own text.
    pub is_converted: bool,
}

impl PackDraft {
    pub fn path_at(&self, slot: LevelSlot) -> Option<&LevelPath> {
        self.manifest.chapters.get(slot.chapter)?.levels.get(slot.index)
    }

    pub fn level(&self, path: &LevelPath) -> Option<&DraftLevel> {
        self.levels.get(&path.id())
    }

    /// `None` if it is outside the pack.
    pub fn file_of(&self, path: &LevelPath) -> Option<PathBuf> {
        let plain = FileBundle::plain_path(path.parts().0)?;
        Some(self.folder.join(self.files.spelling(&plain).unwrap_or(&plain)))
    }

    pub fn slot_of(&self, file: &Path) -> Option<LevelSlot> {
        self.manifest.chapters.iter().enumerate().find_map(|(chapter, it)| {
            let index =
                it.levels.iter().position(|it| self.file_of(it).as_deref() == Some(file))?;
            Some(LevelSlot { chapter, index })
        })
    }

    /// The level files in its folder that are in no chapter.
    pub fn unlisted(&self) -> Vec<PathBuf> {
        let names = self.files.iter().map(|it| it.0).filter(|path| is_named_as_a_level(path));
        names.map(|name| self.folder.join(name)).filter(|it| self.slot_of(it).is_none()).collect()
    }

    /// Starts as the editor's new levels do.
    pub fn add_new_level(&mut self, chapter: usize, name: &str) -> Result<LevelSlot, DraftError> {
        let mut document = OpenedLevel::blank().document()?;
        let author = self.manifest.author.clone();
        document.edit_info(|info| (info.name, info.author) = (Some(name.to_owned()), author));
        self.add_text(chapter, name, document.text().to_string().as_bytes())
    }

    /// A file in the pack's folder stays where it is. One of the player's loose levels moves in, so
    /// that there are not two to edit. Any other is copied, as text.
    pub fn add_level(
        &mut self,
        chapter: usize,
        file: &Path,
        source: &LevelSource,
    ) -> Result<LevelSlot, DraftError> {
        let inside = file.strip_prefix(&self.folder).ok().and_then(Path::to_str);
        let inside = inside.map(|path| LevelPath(path.replace('\\', "/")));
        if let Some(path) = inside.filter(|path| self.is_free(&path.id())) {
            return self.list(chapter, path);
        }
        if source.report.is_none() && self.is_at_home(file) && self.is_at_home(&self.folder) {
            let slot = self.add_text(chapter, &source.file_stem, &fs::read(file)?)?;
            return Ok(fs::remove_file(file).map(|()| slot)?);
        }
        self.add_text(chapter, &source.file_stem, source.data.text().to_string().as_bytes())
    }

    /// The file that the editor can save to. For a map or a shared line that is a text copy, which
    /// takes its place in the pack.
    pub fn editable_file(&mut self, slot: LevelSlot) -> Result<Option<PathBuf>, DraftError> {
        let Some(path) = self.path_at(slot).cloned() else { return Ok(None) };
        if !self.level(&path).is_some_and(|level| level.is_converted) {
            return Ok(self.file_of(&path));
        }
        let source = Pack::read_level(&self.files, &path, &self.manifest.options_of(&path))?;
        // Its id must stay, so a name that is taken is looked for in another folder.
        let folders =
            [String::new()].into_iter().chain((1..u32::MAX).map(|it| format!("edited-{it}/")));
        let mut names = folders.map(|folder| format!("{folder}{}.piao", path.id()));
        let name =
            names.find(|it| self.folder.join(it).symlink_metadata().is_err()).unwrap_or_default();
        let mut levels = self.manifest.chapters[slot.chapter].levels.clone();
        levels[slot.index] = LevelPath(name.clone());
        write_in(&self.folder, &name, source.data.text().to_string().as_bytes())?;
        self.change(|document| {
            document.set_levels(slot.chapter, &levels);
            document.set(&Section::Level(path.id()), "solid", None::<&str>);
        })?;
        Ok(Some(self.folder.join(name)))
    }

    /// Past the end of its chapter, it joins the next. Returns where it is now.
    pub fn move_level(&mut self, from: LevelSlot, side: Side) -> Result<LevelSlot, DraftError> {
        let mut all = Vec::from_iter(self.manifest.chapters.iter().map(|it| it.levels.clone()));
        let (LevelSlot { chapter, index }, Some(_)) = (from, self.path_at(from)) else {
            return Ok(from);
        };
        let to = match side {
            Side::Left if index > 0 => LevelSlot { chapter, index: index - 1 },
            Side::Left if chapter > 0 => {
                LevelSlot { chapter: chapter - 1, index: all[chapter - 1].len() }
            }
            Side::Right if index + 1 < all[chapter].len() => {
                LevelSlot { chapter, index: index + 1 }
            }
            Side::Right if chapter + 1 < all.len() => LevelSlot { chapter: chapter + 1, index: 0 },
            Side::Left | Side::Right => return Ok(from),
        };
        let level = all[chapter].remove(index);
        all[to.chapter].insert(to.index, level);
        self.change(|document| {
            document.set_levels(chapter, &all[chapter]);
            document.set_levels(to.chapter, &all[to.chapter]);
        })?;
        Ok(to)
    }

    /// From a pack among the player's levels, a text level goes back to the loose ones.
    pub fn take_out(&mut self, slot: LevelSlot) -> Result<(), DraftError> {
        let Some(path) = self.path_at(slot).cloned() else { return Ok(()) };
        let mut rest = self.manifest.chapters[slot.chapter].levels.clone();
        rest.remove(slot.index);
        self.change(|document| {
            document.set_levels(slot.chapter, &rest);
            document.remove(&Section::Level(path.id()));
        })?;
        let is_loose = |file: &PathBuf| {
            file.is_file()
                && file.extension().is_some_and(|it| it == "piao")
                && self.slot_of(file).is_none()
        };
        if let Some(file) = self.file_of(&path).filter(is_loose)
            && self.is_at_home(&self.folder)
        {
            fs::rename(file, LevelFile::unused(&self.home.levels(), &path.id()).path)?;
        }
        self.reopen()
    }

    pub(super) fn read_new_levels(&mut self) {
        for path in self.manifest.level_paths() {
            if self.levels.contains_key(&path.id()) {
                continue;
            }
            let route = self.files.get(&RouteKind::Makers.path(&path.id()));
            let route = route.and_then(|bytes| Replay::from_bytes(bytes).ok());
            let routed = route.filter(Replay::ends_in_a_win).map(|it| LevelHash::of(it.source()));
            let source = Pack::read_level(&self.files, path, &self.manifest.options_of(path));
            let read = source.and_then(|it| Ok((it.check()?.level.name, LevelHash::of(&it))));
            let file = self.files.get(path.parts().0).and_then(|bytes| decode(bytes).ok());
            let level = match read {
                Ok((name, hash)) => DraftLevel {
                    name: name.unwrap_or_default(),
                    problem: None,
                    is_converted: file
                        .is_some_and(|it| is_map(&it) || ShareLine::find(&it).is_some()),
                    has_run: routed.as_ref() == Some(&hash) || own_run(&hash, &self.home).is_some(),
                },
                Err(it) => DraftLevel {
                    name: path.id(),
                    problem: Some(it),
                    has_run: false,
                    is_converted: false,
                },
            };
            self.levels.insert(path.id(), level);
        }
    }

    fn add_text(
        &mut self,
        chapter: usize,
        name: &str,
        text: &[u8],
    ) -> Result<LevelSlot, DraftError> {
        let file_for = |name: &str| LevelPath(file_name(&unused_path(&self.folder, name, "piao")));
        let numbered = (2..u32::MAX).map(|number| file_for(&format!("{number} {name}")));
        let mut paths = [file_for(name)].into_iter().chain(numbered);
        let path = paths.find(|path| self.is_free(&path.id())).unwrap_or_else(|| file_for(name));
        if self.on_disk.is_none() {
            self.write_manifest()?;
        }
        write_in(&self.folder, &path.0, text)?;
        self.reopen()?;
        self.list(chapter, path)
    }

    /// Or else the folder would list a new file by itself, in the order of the names.
    fn write_manifest(&mut self) -> Result<(), DraftError> {
        self.change(|_| {})
    }

    /// At the end of a chapter, but before its side levels.
    fn list(&mut self, chapter: usize, path: LevelPath) -> Result<LevelSlot, DraftError> {
        let chapters = &self.manifest.chapters;
        let mut levels = chapters.get(chapter).map(|it| it.levels.clone()).unwrap_or_default();
        let is_side = |level: &&LevelPath| self.manifest.options_of(level).wisps.is_some();
        let index = levels.len() - levels.iter().rev().take_while(is_side).count();
        let since = self.manifest.exported.map(|_| i64::from(self.manifest.next_revision().0));
        levels.insert(index, path.clone());
        self.change(|document| {
            if chapter == 0 && document.manifest().is_ok_and(|it| it.chapters.is_empty()) {
                document.add_chapter(&path.id());
            }
            document.set_levels(chapter, &levels);
            document.set(&Section::Level(path.id()), "since", since);
        })?;
        Ok(LevelSlot { chapter, index })
    }

    fn is_free(&self, id: &str) -> bool {
        self.manifest.level_paths().all(|it| it.id().to_lowercase() != id.to_lowercase())
    }

    fn is_at_home(&self, path: &Path) -> bool {
        path.parent() == self.home.levels().canonicalize().ok().as_deref()
    }
}
