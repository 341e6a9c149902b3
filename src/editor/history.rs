//! The steps that can be undone and redone, within a limit on memory.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::level::{BackWall, Cell, EditableEntity, EditableLevel, Kind, LevelInfo};

/// In bytes. Past it the oldest steps are forgotten, but never the last.
pub const HISTORY_LIMIT: usize = 128 << 20;

/// Applying it leaves its opposite, so applying it twice undoes it.
pub enum Change {
    Cells(CellRun),
    /// The first change of every step. The list is shared until it is edited.
    Entities(Arc<Vec<EditableEntity>>),
    Info(Box<LevelInfo>),
    Level(Box<EditableLevel>),
}

/// Cells side by side that all changed alike.
pub struct CellRun {
    pub first: Cell,
    pub length: u16,
    pub before: CellContents,
    pub after: CellContents,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CellContents {
    pub kind: Kind,
    pub wall: BackWall,
}

/// Different for every state that the document has been in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub struct UndoStep {
    pub changes: Vec<Change>,
    /// The revision that undoing or redoing this step leads to.
    pub revision: Revision,
    bytes: usize,
}

#[derive(Default)]
pub struct History {
    done: VecDeque<UndoStep>,
    undone: Vec<UndoStep>,
    /// Of both lists.
    bytes: usize,
}

/// Adds a cell's change to the last run, if it carries that on.
pub fn record_cell(
    changes: &mut Vec<Change>,
    cell: Cell,
    before: CellContents,
    after: CellContents,
) {
    match changes.last_mut() {
        Some(Change::Cells(run))
            if (run.before, run.after) == (before, after)
                && run.first.offset(run.length.into(), 0) == cell =>
        {
            run.length += 1;
        }
        _ => changes.push(Change::Cells(CellRun { first: cell, length: 1, before, after })),
    }
}

impl Change {
    /// Roughly, and without what it shares with `level`.
    fn bytes(&self, level: &EditableLevel) -> usize {
        let entities = |list: &Arc<Vec<EditableEntity>>| match Arc::ptr_eq(list, &level.entities) {
            true => 0,
            false => size_of_val(&list[..]),
        };
        let info = |info: &LevelInfo| {
            size_of_val(info)
                + size_of_val(&info.decorations[..])
                + size_of_val(&info.waypoints[..])
        };
        let held = match self {
            Self::Cells(_) => 0,
            Self::Entities(list) => entities(list),
            Self::Info(old) => info(old),
            Self::Level(old) => {
                let cells = (old.grid.width() * old.grid.height()) as usize;
                cells * size_of::<CellContents>() + entities(&old.entities) + info(&old.info)
            }
        };
        size_of::<Self>() + held
    }
}

impl UndoStep {
    /// `level` is as the changes have left it.
    pub fn new(mut changes: Vec<Change>, revision: Revision, level: &EditableLevel) -> Self {
        changes.shrink_to_fit();
        let held: usize = changes.iter().map(|change| change.bytes(level)).sum();
        Self { changes, revision, bytes: size_of::<Self>() + held }
    }
}

impl History {
    /// What had been undone can no longer be redone.
    pub fn push(&mut self, step: UndoStep) {
        self.bytes -= self.undone.drain(..).map(|step| step.bytes).sum::<usize>();
        self.bytes += step.bytes;
        while self.bytes > HISTORY_LIMIT
            && let Some(oldest) = self.done.pop_front()
        {
            self.bytes -= oldest.bytes;
        }
        self.done.push_back(step);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the step, for the caller to reverse.
    pub fn undo(&mut self) -> Option<&mut UndoStep> {
        self.undone.push(self.done.pop_back()?);
        self.undone.last_mut()
    }

    pub fn redo(&mut self) -> Option<&mut UndoStep> {
        self.done.push_back(self.undone.pop()?);
        self.done.back_mut()
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_of_cells_takes_sixteen_bytes() {
        assert_eq!(size_of::<Change>(), 16);
    }

    #[test]
    fn past_the_limit_the_oldest_steps_are_forgotten_but_never_the_last() {
        let step = |number, bytes| UndoStep { changes: vec![], revision: Revision(number), bytes };
        let undo_all = |history: &mut History| {
            Vec::from_iter(std::iter::from_fn(|| history.undo().map(|step| step.revision.0)))
        };
        let mut history = History::default();
        for number in 1..=6 {
            history.push(step(number, HISTORY_LIMIT / 4));
        }
        assert_eq!(undo_all(&mut history), [6, 5, 4, 3]);
        history.redo();
        history.push(step(7, 1));
        assert_eq!(history.bytes(), HISTORY_LIMIT / 4 + 1);
        history.push(step(8, 2 * HISTORY_LIMIT));
        assert_eq!(undo_all(&mut history), [8]);
    }
}
