//! An editable level, its undo history, and the world that it makes.
//!
//! Changes gather in an open step, which a drag reverts and repeats as the pointer moves.

use std::mem;
use std::sync::Arc;

use crate::level::limits::{MAX_ENTITIES, MAX_SIDE};
use crate::level::{
    Brush, Cause, Cell, EditableEntity, EditableLevel, Kind, LevelData, LevelInfo, LevelText,
    Problem, Region,
};
use crate::sim::World;

/// Applied by swapping its value with the level's, so applying it twice undoes it.
enum Change {
    Cell(Cell, Kind),
    /// The first change of every step. The list is shared until it is edited.
    Entities(Arc<Vec<EditableEntity>>),
    Info(Box<LevelInfo>),
    Level(Box<EditableLevel>),
}

/// Different for every state that the document has been in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

struct UndoStep {
    changes: Vec<Change>,
    /// The revision that undoing or redoing this step leads to.
    revision: Revision,
}

pub struct Document {
    level: EditableLevel,
    /// The text that it was opened from, whose layout and comments are kept.
    original: Arc<LevelText>,
    world: World,
    start: Option<Cell>,
    pending: Vec<Change>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    revision: Revision,
    newest: Revision,
    /// Whether the level has changed since the world was last refreshed.
    is_stale: bool,
    /// Whether the world has changed. The screen clears this.
    pub needs_redraw: bool,
}

impl Document {
    pub fn open(data: LevelData) -> Result<Self, Problem> {
        let (level, original) = match data {
            LevelData::Text(text) => (text.to_editable()?, text),
            LevelData::Editable(level) => (level, LevelText::default()),
        };
        Ok(Self {
            world: World::new(level.preview()?),
            start: level.start(),
            level,
            original: Arc::new(original),
            pending: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            revision: Revision::default(),
            newest: Revision::default(),
            is_stale: false,
            needs_redraw: false,
        })
    }

    pub fn level(&self) -> &EditableLevel {
        &self.level
    }

    /// As of the last refresh.
    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn text(&self) -> LevelText {
        self.original.rewritten(&self.level)
    }

    /// Lets another thread do the work of [`Self::text`].
    pub fn deferred_text(&self) -> impl FnOnce() -> LevelText + Send + use<> {
        let (level, original) = (self.level.clone(), Arc::clone(&self.original));
        move || original.rewritten(&level)
    }

    pub fn default_brush(&self, kind: Kind) -> Brush {
        self.original.default_brush(kind)
    }

    /// A start takes the place of the old one.
    pub fn put(&mut self, cell: Cell, brush: Brush) {
        // Past the limit the step will be reverted, so there is no need to go on.
        let is_over_limit = brush.kind.is_entity() && self.level.entities.len() > MAX_ENTITIES;
        if is_over_limit || self.level.grid_brush_at(cell).is_none_or(|old| old == brush) {
            return;
        }
        if let Some(old) = self.start.filter(|_| brush.kind == Kind::Start) {
            let background = self.background(old, old);
            self.edit_at(old, |level| level.grid.set(old, background));
        }
        self.edit_at(cell, |level| level.paint(cell, &brush));
    }

    /// Makes a change to the grid's kind in `cell`, to the list of entities, or to both.
    pub fn edit_at(&mut self, cell: Cell, edit: impl FnOnce(&mut EditableLevel)) {
        let Some(&kind) = self.level.grid.get(cell) else { return };
        self.snapshot_entities();
        self.pending.push(Change::Cell(cell, kind));
        edit(&mut self.level);
        self.note_change_at(cell);
    }

    /// Erases one extra, or else what the grid has, and a back wall last.
    pub fn erase(&mut self, cell: Cell) {
        match self.level.grid.get(cell) {
            _ if self.level.has_extra_at(cell) => {
                self.edit_at(cell, |level| level.remove_extra(cell, None))
            }
            Some(Kind::Indoors) => self.put(cell, Kind::Empty.into()),
            _ => self.erase_between(cell, cell),
        }
    }

    /// Takes every extra out of a cell, and leaves `kind` in the grid.
    pub fn reset(&mut self, cell: Cell, kind: Kind) {
        while self.level.has_extra_at(cell) {
            self.erase(cell);
        }
        self.put(cell, kind.into());
    }

    /// Along one row.
    pub fn erase_between(&mut self, first: Cell, last: Cell) {
        let background = self.background(first, last);
        for cell in first.through(last) {
            self.reset(cell, background);
        }
    }

    /// What erasing leaves: a back wall inside a room, and otherwise nothing.
    fn background(&self, first: Cell, last: Cell) -> Kind {
        let sides = [first.offset(-1, 0), last.offset(1, 0)].map(|side| self.level.grid.get(side));
        let is_beside = |kind| sides.contains(&Some(&kind));
        if is_beside(Kind::Indoors) && !is_beside(Kind::Empty) {
            Kind::Indoors
        } else {
            Kind::Empty
        }
    }

    pub fn edit_info(&mut self, change: impl FnOnce(&mut LevelInfo)) {
        let mut info = self.level.info.clone();
        change(&mut info);
        if info != self.level.info {
            self.apply(Change::Info(Box::new(info)));
        }
    }

    /// Crops or extends the level to `frame`. A frame that is too large is ignored.
    pub fn reframe(&mut self, frame: Region) {
        let (old, size) = (self.level.bounds(), <[i32; 2]>::from(frame.size()));
        if frame == old || size.iter().any(|side| !(1..=MAX_SIDE as i32).contains(side)) {
            return;
        }
        let mut level = self.level.reframed(frame);
        for cell in frame.cells().filter(|&cell| !old.contains(cell) && self.continues_floor(cell))
        {
            level.grid.set(cell.minus(frame.first), Kind::Brick);
        }
        self.apply(Change::Level(Box::new(level)));
    }

    pub fn revert_open_step(&mut self) {
        let changes = mem::take(&mut self.pending);
        self.reverse(changes);
    }

    /// A step that takes the level past a limit is reverted.
    pub fn close_step(&mut self) -> Result<(), Cause> {
        if let Err(cause) = self.refresh() {
            self.revert_open_step();
            return self.refresh().and(Err(cause));
        }
        if !self.pending.is_empty() {
            self.newest.0 += 1;
            let revision = mem::replace(&mut self.revision, self.newest);
            self.done.push(UndoStep { changes: mem::take(&mut self.pending), revision });
            self.undone.clear();
        }
        Ok(())
    }

    /// Whether there is no open step, and the world is that of this revision.
    pub fn is_settled(&self) -> bool {
        self.pending.is_empty() && !self.is_stale
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let step = self.done.pop().map(|step| self.reverse_step(step));
        self.undone.extend(step);
    }

    pub fn redo(&mut self) {
        let step = self.undone.pop().map(|step| self.reverse_step(step));
        self.done.extend(step);
    }

    /// Brings the world up to date. Past a limit, it stays as it was.
    pub fn refresh(&mut self) -> Result<(), Cause> {
        if !self.is_stale {
            return Ok(());
        }
        let level = self.level.preview().map_err(|problem| problem.cause)?;
        (self.world, self.is_stale, self.needs_redraw) = (World::new(level), false, true);
        Ok(())
    }

    /// Whether a cell outside the level is in line with a floor that reaches the side edge.
    fn continues_floor(&self, outside: Cell) -> bool {
        let edge = self.level.bounds().nearest(outside);
        let inward = edge.offset(if edge.column == 0 { 1 } else { -1 }, 0);
        edge.row == outside.row
            && [edge, inward].iter().all(|&cell| self.level.grid.get(cell) == Some(&Kind::Brick))
    }

    fn reverse_step(&mut self, step: UndoStep) -> UndoStep {
        self.revert_open_step();
        let changes = self.reverse(step.changes);
        // Every closed step ends within the limits.
        self.refresh().ok();
        UndoStep { changes, revision: mem::replace(&mut self.revision, step.revision) }
    }

    fn apply(&mut self, mut change: Change) {
        self.snapshot_entities();
        self.swap(&mut change);
        self.pending.push(change);
    }

    fn snapshot_entities(&mut self) {
        if self.pending.is_empty() {
            self.pending.push(Change::Entities(Arc::clone(&self.level.entities)));
        }
    }

    fn reverse(&mut self, mut changes: Vec<Change>) -> Vec<Change> {
        changes.reverse();
        for change in &mut changes {
            self.swap(change);
        }
        changes
    }

    fn swap(&mut self, change: &mut Change) {
        match change {
            Change::Cell(cell, kind) => {
                if let Some(current) = self.level.grid.get_mut(*cell) {
                    mem::swap(current, kind);
                }
                self.note_change_at(*cell);
            }
            Change::Entities(entities) => mem::swap(&mut self.level.entities, entities),
            Change::Info(info) => {
                mem::swap(&mut self.level.info, info);
                self.is_stale = true;
            }
            Change::Level(level) => {
                mem::swap(&mut self.level, level);
                self.start = self.level.start();
                self.is_stale = true;
            }
        }
    }

    fn note_change_at(&mut self, cell: Cell) {
        self.start.take_if(|start| *start == cell);
        if self.level.grid.get(cell) == Some(&Kind::Start) {
            self.start.get_or_insert(cell);
        }
        self.is_stale = true;
    }
}
