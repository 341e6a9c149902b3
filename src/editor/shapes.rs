//! The sets of cells that tools act on: lines and floods.

use crate::level::{Cell, Direction, EditableLevel, Grid};

/// The cells after `from`, as far as `to`. Each shares a side with the last, so a wall has no diagonal gaps.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let Cell { column: across, row: down } = to.minus(from);
    let steps = across.abs() + down.abs();
    (1..=steps).map(move |step| {
        let columns = (2 * step * across.abs() + steps) / (2 * steps);
        from.offset(columns * across.signum(), (step - columns) * down.signum())
    })
}

/// The cells connected to `from` that have the same brush.
pub fn flood(level: &EditableLevel, from: Cell) -> Vec<Cell> {
    let Some(brush) = level.grid_brush_at(from) else { return Vec::new() };
    let mut seen = Grid::filled(level.grid.width(), level.grid.height(), false);
    seen.set(from, true);
    let (mut cells, mut next) = (vec![from], 0);
    while let Some(&cell) = cells.get(next) {
        for neighbour in Direction::ALL.map(|side| cell.next(side)) {
            let is_new = seen.get(neighbour) == Some(&false);
            if is_new && level.grid_brush_at(neighbour).as_ref() == Some(&brush) {
                seen.set(neighbour, true);
                cells.push(neighbour);
            }
        }
        next += 1;
    }
    cells
}
