//! An editable level, its undo history, and the world that it makes.
//!
//! Changes gather in an open step, which a drag can take back and make again as the pointer moves.

use std::mem;
use std::sync::Arc;

use crate::level::limits::{MAX_ENTITIES, MAX_SIDE};
use crate::level::{
    Brush, Cause, Cell, EditableEntity, EditableLevel, Kind, LevelData, LevelInfo, LevelText,
    Problem, Region,
};
use crate::sim::World;

/// Holds the other state of what it changes, so making it twice undoes it.
enum Change {
    Cell(Cell, Kind),
    /// The first change of every step. It costs nothing unless the list changes.
    Entities(Arc<Vec<EditableEntity>>),
    Info(Box<LevelInfo>),
    Whole(Box<EditableLevel>),
}

/// Different for every state that the document has been in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

struct UndoStep {
    changes: Vec<Change>,
    /// On the far side of the step.
    revision: Revision,
}

pub struct Document {
    level: EditableLevel,
    /// The text that it was opened from, whose spelling and comments are kept.
    original: Arc<LevelText>,
    world: World,
    start: Option<Cell>,
    open: Vec<Change>,
    done: Vec<UndoStep>,
    undone: Vec<UndoStep>,
    revision: Revision,
    newest: Revision,
    /// What has changed since the world was made.
    stale: Option<Region>,
    /// What has changed in the world since this was last taken.
    pub redrawn: Option<Region>,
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
            open: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            revision: Revision::default(),
            newest: Revision::default(),
            stale: None,
            redrawn: None,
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

    /// The same, for another thread to work out.
    pub fn text_later(&self) -> impl FnOnce() -> LevelText + Send + use<> {
        let (level, original) = (self.level.clone(), Arc::clone(&self.original));
        move || original.rewritten(&level)
    }

    pub fn default_brush(&self, kind: Kind) -> Brush {
        self.original.default_brush(kind)
    }

    /// A start takes the place of the old one.
    pub fn put(&mut self, cell: Cell, brush: Brush) {
        // Past the limit the step will be taken back, so there is no need to go on.
        let is_over_limit = brush.kind.is_entity() && self.level.entities.len() > MAX_ENTITIES;
        if is_over_limit || self.level.brush_at(cell).is_none_or(|old| old == brush) {
            return;
        }
        if let Some(old) = self.start.filter(|_| brush.kind == Kind::Start) {
            let behind = self.behind(old, old);
            self.edit_at(old, |level| level.grid.set(old, behind));
        }
        self.edit_at(cell, |level| level.paint(cell, &brush));
    }

    /// Makes a change to the grid's kind in `cell`, to the list of entities, or to both.
    pub fn edit_at(&mut self, cell: Cell, edit: impl FnOnce(&mut EditableLevel)) {
        let Some(&kind) = self.level.grid.get(cell) else { return };
        self.snapshot_entities();
        self.open.push(Change::Cell(cell, kind));
        edit(&mut self.level);
        self.note_change_at(cell);
    }

    /// An extra goes before the terrain under it. Erasing a room's own wall lets the sky in.
    pub fn erase(&mut self, cell: Cell) {
        match self.level.grid.get(cell) {
            Some(&kind) if !kind.is_entity() && self.level.entity_at(cell).is_some() => {
                self.put(cell, kind.into())
            }
            Some(Kind::Indoors) => self.put(cell, Kind::Empty.into()),
            _ => self.erase_between(cell, cell),
        }
    }

    /// Along one row.
    pub fn erase_between(&mut self, first: Cell, last: Cell) {
        let behind = self.behind(first, last);
        for cell in first.through(last) {
            self.put(cell, behind.into());
        }
    }

    /// What is taken out of a room leaves the room's wall behind.
    fn behind(&self, first: Cell, last: Cell) -> Kind {
        let sides =
            [first.offset(-1, 0), last.offset(1, 0)].map(|side| self.level.grid.get(side).copied());
        let is_in_a_room =
            sides.contains(&Some(Kind::Indoors)) && !sides.contains(&Some(Kind::Empty));
        if is_in_a_room { Kind::Indoors } else { Kind::Empty }
    }

    pub fn edit_info(&mut self, change: impl FnOnce(&mut LevelInfo)) {
        let mut info = self.level.info.clone();
        change(&mut info);
        if info != self.level.info {
            self.make(Change::Info(Box::new(info)));
        }
    }

    /// Makes `frame`, which may reach outside it, the whole level. One past the limits is ignored.
    pub fn reframe(&mut self, frame: Region) {
        let sides = <[i32; 2]>::from(frame.size());
        if frame != self.level.bounds()
            && sides.iter().all(|side| (1..=MAX_SIDE as i32).contains(side))
        {
            let (mut level, old) = (self.level.reframed(frame), self.level.bounds());
            for cell in frame
                .cells()
                .filter(|&cell| !old.contains(cell) && self.is_ground(old.nearest(cell), cell.row))
            {
                level.grid.set(cell.minus(frame.first), Kind::Brick);
            }
            self.make(Change::Whole(Box::new(level)));
        }
    }

    pub fn revert_open_step(&mut self) {
        let changes = mem::take(&mut self.open);
        self.reverse(changes);
    }

    /// A step that takes the level past a limit is taken back.
    pub fn close_step(&mut self) -> Result<(), Cause> {
        if let Err(cause) = self.refresh() {
            self.revert_open_step();
            return self.refresh().and(Err(cause));
        }
        if !self.open.is_empty() {
            self.newest.0 += 1;
            let revision = mem::replace(&mut self.revision, self.newest);
            self.done.push(UndoStep { changes: mem::take(&mut self.open), revision });
            self.undone.clear();
        }
        Ok(())
    }

    /// Whether there is no open step, and the world is that of this revision.
    pub fn is_settled(&self) -> bool {
        self.open.is_empty() && self.stale.is_none()
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let step = self.done.pop().map(|step| self.replay_step(step));
        self.undone.extend(step);
    }

    pub fn redo(&mut self) {
        let step = self.undone.pop().map(|step| self.replay_step(step));
        self.done.extend(step);
    }

    /// Brings the world up to date. Past a limit, it stays as it was.
    pub fn refresh(&mut self) -> Result<(), Cause> {
        let Some(stale) = self.stale else { return Ok(()) };
        let level = self.level.preview().map_err(|problem| problem.cause)?;
        (self.world, self.stale) = (World::new(level), None);
        self.redrawn = Some(self.redrawn.unwrap_or(stale).union(stale));
        Ok(())
    }

    /// Whether the brick at a side edge is part of a floor, which goes on into new columns.
    fn is_ground(&self, edge: Cell, row: i32) -> bool {
        let inward = edge.offset(if edge.column == 0 { 1 } else { -1 }, 0);
        edge.row == row
            && [edge, inward].iter().all(|&cell| self.level.grid.get(cell) == Some(&Kind::Brick))
    }

    fn replay_step(&mut self, step: UndoStep) -> UndoStep {
        self.revert_open_step();
        let changes = self.reverse(step.changes);
        // Every closed step ends within the limits.
        self.refresh().ok();
        UndoStep { changes, revision: mem::replace(&mut self.revision, step.revision) }
    }

    fn make(&mut self, mut change: Change) {
        self.snapshot_entities();
        self.swap(&mut change);
        self.open.push(change);
    }

    fn snapshot_entities(&mut self) {
        if self.open.is_empty() {
            self.open.push(Change::Entities(Arc::clone(&self.level.entities)));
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
                self.mark_stale(self.level.bounds());
            }
            Change::Whole(level) => {
                mem::swap(&mut self.level, level);
                self.start = self.level.start();
                self.mark_stale(self.level.bounds().union(level.bounds()));
            }
        }
    }

    fn note_change_at(&mut self, cell: Cell) {
        self.start.take_if(|start| *start == cell);
        self.start =
            self.start.or((self.level.grid.get(cell) == Some(&Kind::Start)).then_some(cell));
        self.mark_stale(Region::between(cell, cell));
    }

    fn mark_stale(&mut self, region: Region) {
        self.stale = Some(self.stale.unwrap_or(region).union(region));
    }
}
