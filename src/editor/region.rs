//! The sets of cells that tools act on: rectangles, lines and floods.

use crate::level::{Cell, Direction, EditableLevel, Grid};

/// Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.column.min(other.column), one.row.min(other.row)),
            last: Cell::new(one.column.max(other.column), one.row.max(other.row)),
        }
    }

    pub fn of(plan: &EditableLevel) -> Self {
        Self { first: Cell::default(), last: plan.last() }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.first.through(self.last)
    }

    pub fn size(self) -> Cell {
        self.last.minus(self.first).offset(1, 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(
            cell.column.clamp(self.first.column, self.last.column),
            cell.row.clamp(self.first.row, self.last.row),
        )
    }

    pub fn including(self, cell: Cell) -> Self {
        Self {
            first: Self::between(self.first, cell).first,
            last: Self::between(self.last, cell).last,
        }
    }

    /// The smallest region that holds both.
    pub fn union(self, other: Self) -> Self {
        self.including(other.first).including(other.last)
    }

    pub fn shifted(self, by: Cell) -> Self {
        Self { first: self.first.plus(by), last: self.last.plus(by) }
    }
}

/// The cells after `from`, as far as `to`. Each shares a side with the last, so a wall has no chinks.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let Cell { column: across, row: down } = to.minus(from);
    let steps = across.abs() + down.abs();
    (1..=steps).map(move |step| {
        let columns = (2 * step * across.abs() + steps) / (2 * steps);
        from.offset(columns * across.signum(), (step - columns) * down.signum())
    })
}

/// The cells that are joined to `from` through others with the very same stamp.
pub fn flood(plan: &EditableLevel, from: Cell, sides: &[Direction]) -> Vec<Cell> {
    let Some(stamp) = plan.get(from) else { return Vec::new() };
    let mut seen = Grid::filled(plan.kinds().width(), plan.kinds().height(), false);
    seen.set(from, true);
    let (mut cells, mut next) = (vec![from], 0);
    while let Some(&cell) = cells.get(next) {
        for beside in sides.iter().map(|&side| cell.next(side)) {
            if seen.get(beside) == Some(&false) && plan.get(beside).as_ref() == Some(&stamp) {
                seen.set(beside, true);
                cells.push(beside);
            }
        }
        next += 1;
    }
    cells
}
