//! A plan, its history, and the world that it makes.
//!
//! Changes gather in an open step, which a drag can take back and make again as the pointer moves.

use std::mem;
use std::sync::Arc;

use super::region::Region;
use crate::level::limits::MAX_SIDE;
use crate::level::{Cause, Cell, EditableLevel, Kind, LevelInfo, LevelText, Problem, Stamp};
use crate::sim::World;

/// Holds the other state of what it changes, so making it twice undoes it.
enum Change {
    Cell(Cell, Stamp),
    LevelInfo(Box<LevelInfo>),
    Whole(Box<EditableLevel>),
}

/// Different for every state that the document has been in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

struct Step {
    changes: Vec<Change>,
    /// On the far side of the step.
    revision: Revision,
}

pub struct Document {
    plan: EditableLevel,
    /// The text that it was opened from, whose spelling and comments are kept.
    original: Arc<LevelText>,
    world: World,
    start: Option<Cell>,
    open: Vec<Change>,
    done: Vec<Step>,
    undone: Vec<Step>,
    revision: Revision,
    newest: Revision,
    /// What has changed since the world was made.
    stale: Option<Region>,
    /// What has changed in the world since this was last taken.
    pub redrawn: Option<Region>,
}

impl Document {
    pub fn open(original: LevelText) -> Result<Self, Problem> {
        let plan = EditableLevel::read(&original)?;
        Ok(Self {
            world: World::new(plan.level()?),
            start: plan.start(),
            plan,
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
        &self.plan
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

    pub fn draft(&self) -> LevelText {
        self.plan.write(&self.original)
    }

    /// The same, for another thread to work out.
    pub fn draft_later(&self) -> impl FnOnce() -> LevelText + Send + use<> {
        let (plan, original) = (self.plan.clone(), Arc::clone(&self.original));
        move || plan.write(&original)
    }

    pub fn usual(&self, kind: Kind) -> Stamp {
        self.original.usual(kind)
    }

    /// A start takes the place of the old one.
    pub fn put(&mut self, cell: Cell, stamp: Stamp) {
        if self.plan.get(cell).is_none_or(|old| old == stamp) {
            return;
        }
        if let Some(old) = self.start.filter(|_| stamp.kind == Kind::Start) {
            self.erase(old);
        }
        self.make(Change::Cell(cell, stamp));
    }

    /// Erasing a room's own wall lets the sky in.
    pub fn erase(&mut self, cell: Cell) {
        match self.plan.kinds().get(cell) {
            Some(Kind::Indoors) => self.put(cell, Kind::Empty.into()),
            _ => self.erase_between(cell, cell),
        }
    }

    /// Along one row. What is taken out of a room leaves the room's wall behind.
    pub fn erase_between(&mut self, first: Cell, last: Cell) {
        let sides = [first.offset(-1, 0), last.offset(1, 0)]
            .map(|side| self.plan.kinds().get(side).copied());
        let is_in_a_room =
            sides.contains(&Some(Kind::Indoors)) && !sides.contains(&Some(Kind::Empty));
        first.through(last).for_each(|cell| {
            self.put(cell, if is_in_a_room { Kind::Indoors } else { Kind::Empty }.into())
        });
    }

    pub fn describe(&mut self, change: impl FnOnce(&mut LevelInfo)) {
        let mut info = self.plan.info.clone();
        change(&mut info);
        if info != self.plan.info {
            self.make(Change::LevelInfo(Box::new(info)));
        }
    }

    /// Makes `frame`, which may reach outside it, the whole level. One past the limits is ignored.
    pub fn reframe(&mut self, frame: Region) {
        let sides = <[i32; 2]>::from(frame.size());
        if frame != Region::of(&self.plan)
            && sides.iter().all(|side| (1..=MAX_SIDE as i32).contains(side))
        {
            let (mut plan, old) =
                (self.plan.reframed(frame.first, frame.last), Region::of(&self.plan));
            for cell in frame
                .cells()
                .filter(|&cell| !old.contains(cell) && self.is_ground(old.nearest(cell), cell.row))
            {
                plan.set(cell.minus(frame.first), Kind::Brick.into());
            }
            self.make(Change::Whole(Box::new(plan)));
        }
    }

    pub fn take_back_open_step(&mut self) {
        let changes = mem::take(&mut self.open);
        self.reverse(changes);
    }

    /// A step that takes the level past a limit is taken back.
    pub fn close_step(&mut self) -> Result<(), Cause> {
        if let Err(cause) = self.refresh() {
            self.take_back_open_step();
            return self.refresh().and(Err(cause));
        }
        if !self.open.is_empty() {
            self.newest.0 += 1;
            let revision = mem::replace(&mut self.revision, self.newest);
            self.done.push(Step { changes: mem::take(&mut self.open), revision });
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
        let step = self.done.pop().map(|step| self.retrace(step));
        self.undone.extend(step);
    }

    pub fn redo(&mut self) {
        let step = self.undone.pop().map(|step| self.retrace(step));
        self.done.extend(step);
    }

    /// Brings the world up to date. Past a limit, it stays as it was.
    pub fn refresh(&mut self) -> Result<(), Cause> {
        let Some(stale) = self.stale else { return Ok(()) };
        (self.world, self.stale) = (World::new(self.plan.level()?), None);
        self.redrawn = Some(self.redrawn.unwrap_or(stale).union(stale));
        Ok(())
    }

    /// Whether the brick at a side edge is part of a floor, which goes on into new columns.
    fn is_ground(&self, edge: Cell, row: i32) -> bool {
        let inward = edge.offset(if edge.column == 0 { 1 } else { -1 }, 0);
        edge.row == row
            && [edge, inward].iter().all(|&cell| self.plan.kinds().get(cell) == Some(&Kind::Brick))
    }

    fn retrace(&mut self, step: Step) -> Step {
        self.take_back_open_step();
        let changes = self.reverse(step.changes);
        // Every closed step ends within the limits.
        self.refresh().ok();
        Step { changes, revision: mem::replace(&mut self.revision, step.revision) }
    }

    fn make(&mut self, mut change: Change) {
        self.swap(&mut change);
        self.open.push(change);
    }

    fn reverse(&mut self, mut changes: Vec<Change>) -> Vec<Change> {
        changes.reverse();
        changes.iter_mut().for_each(|change| self.swap(change));
        changes
    }

    fn swap(&mut self, change: &mut Change) {
        let touched = match change {
            Change::Cell(cell, stamp) => {
                let Some(old) = self.plan.get(*cell) else { return };
                self.start.take_if(|start| start == cell);
                self.start = self.start.or((stamp.kind == Kind::Start).then_some(*cell));
                self.plan.set(*cell, mem::replace(stamp, old));
                Region::between(*cell, *cell)
            }
            Change::LevelInfo(info) => {
                mem::swap(&mut self.plan.info, info);
                Region::of(&self.plan)
            }
            Change::Whole(plan) => {
                mem::swap(&mut self.plan, plan);
                self.start = self.plan.start();
                Region::of(&self.plan).including(plan.last())
            }
        };
        self.stale = Some(self.stale.unwrap_or(touched).union(touched));
    }
}
