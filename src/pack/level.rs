//! One level of a pack, and its place among the others.

use std::path::Path;
use std::sync::Arc;

use super::translation::{TextId, as_id};
use super::{
    ChapterRole, FileBundle, FileBytes, LevelOptions, LevelPath, Pack, PackChapter, PackEntry,
    PackRevision,
};
use crate::import::{ImportOptions, LevelSource, LoadProblem, LoadRequest};
use crate::level::{Cause, Cell, Entity};

/// The routes that a pack may store for a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RouteKind {
    /// The intended way.
    Makers,
    /// One that takes every checkpoint.
    Checkpoints,
}

impl RouteKind {
    pub const ALL: [Self; 2] = [Self::Makers, Self::Checkpoints];

    /// Inside the pack.
    pub fn path(self, level_id: &str) -> String {
        match self {
            Self::Makers => format!("routes/{level_id}.replay"),
            Self::Checkpoints => format!("routes/{level_id}.checkpoints.replay"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackLevel {
    index: usize,
    pub pack: Pack,
}

impl PackLevel {
    pub(super) fn new(pack: &Pack, index: usize) -> Self {
        Self { index, pack: pack.clone() }
    }

    /// Among [`Pack::levels`].
    pub fn index(&self) -> usize {
        self.index
    }

    /// The stem of its file. Saves know the level by it, so it must never change.
    pub fn id(&self) -> &str {
        &self.entry().id
    }

    /// The id of its name in a translation.
    pub fn name_id(&self) -> TextId {
        TextId::new(&self.pack, format!("level-{}", as_id(self.id())))
    }

    /// The id of the text of a sign, a character or a cue.
    pub fn text_id(&self, entity: &Entity) -> TextId {
        let Cell { column, row } = entity.cell;
        self.name_id().attribute(format_args!("{}-{column}-{row}", entity.kind().name()))
    }

    pub fn chapter(&self) -> PackChapter {
        PackChapter::new(&self.pack, self.entry().chapter)
    }

    pub fn starts_chapter(&self) -> bool {
        self.chapter().main_levels().next().is_some_and(|first| first.index == self.index)
    }

    pub fn ends_chapter(&self) -> bool {
        self.chapter().main_levels().next_back().is_some_and(|last| last.index == self.index)
    }

    /// Whether the credits follow it.
    pub fn ends_story(&self) -> bool {
        self.pack.timed_levels().next_back().is_some_and(|last| last.index == self.index)
    }

    /// As players call it: `2-5`. A prologue's levels have none.
    pub fn label(&self) -> Option<String> {
        Some(format!("{}-{}", self.chapter().number()?, self.entry().index_in_chapter + 1))
    }

    /// In pixels, on the pack's map.
    pub fn place_on_map(&self) -> Option<[u16; 2]> {
        self.entry().options.at
    }

    /// How many wisps open it, if it is a side level.
    pub fn wisps_needed(&self) -> Option<usize> {
        self.entry().options.wisps
    }

    pub fn is_side(&self) -> bool {
        self.wisps_needed().is_some()
    }

    /// Whether it is part of a whole game.
    pub fn is_timed(&self) -> bool {
        !self.is_side() && self.chapter().role() == ChapterRole::Story
    }

    /// The revision of the pack that added it.
    pub fn since(&self) -> PackRevision {
        self.entry().options.since
    }

    pub(super) fn following(&self) -> impl Iterator<Item = Self> {
        (self.index + 1..self.pack.0.levels.len()).map(|index| Self::new(&self.pack, index))
    }

    /// Without the side levels.
    pub fn later_levels(&self) -> impl Iterator<Item = Self> {
        self.following().filter(|level| !level.is_side())
    }

    /// Where a win leads. The last level and side levels lead nowhere.
    pub fn next(&self) -> Option<Self> {
        self.later_levels().next().filter(|_| !self.is_side())
    }

    pub fn next_or_same(&self) -> Self {
        self.next().unwrap_or_else(|| self.clone())
    }

    pub fn source(&self) -> Result<LevelSource, LoadProblem> {
        Pack::read_level(&self.pack.0.files, self.path(), &self.entry().options)
    }

    /// From the top of the folder or zip that the pack was read from.
    pub fn whole_path(&self) -> String {
        format!("{}{}", self.pack.0.root, self.path().0)
    }

    pub fn path(&self) -> &LevelPath {
        &self.entry().path
    }

    /// Replays that win it, with the makers' run first. There may be none.
    pub fn routes(&self) -> &[FileBytes] {
        &self.entry().routes
    }

    pub(super) fn entry(&self) -> &PackEntry {
        &self.pack.0.levels[self.index]
    }
}

impl Pack {
    /// From files that need not be a whole pack yet.
    pub fn read_level(
        files: &Arc<FileBundle>,
        path: &LevelPath,
        options: &LevelOptions,
    ) -> Result<LevelSource, LoadProblem> {
        let (file, level) = path.parts();
        let bytes = files.get(file).ok_or(Cause::Unreadable("it does not exist".to_owned()))?;
        let options = ImportOptions { level: level.map(Into::into), solid: options.solid.clone() };
        let request =
            LoadRequest { options, ..LoadRequest::new(Path::new(&file.replace('\\', "/"))) };
        Ok(LevelSource { file_stem: path.id(), ..request.read_within(bytes, files)? })
    }
}
