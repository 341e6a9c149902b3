//! The sets of cells that tools act on: lines and floods.

use crate::level::{Cell, EditableLevel, Grid, Kind, Region};

/// The cells after `from`, as far as `to`. Each shares a side with the last, so a wall has no diagonal gaps.
pub fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let Cell { column: across, row: down } = to.minus(from);
    let steps = across.abs() + down.abs();
    (1..=steps).map(move |step| {
        let columns = (2 * step * across.abs() + steps) / (2 * steps);
        from.offset(columns * across.signum(), (step - columns) * down.signum())
    })
}

/// The cells connected to `from` that have the same brush, as runs along rows, in reading order.
pub fn flood(level: &EditableLevel, from: Cell) -> Vec<Region> {
    let Some(brush) = level.grid_brush_at(from) else { return Vec::new() };
    flood_where(level, from, |cell| {
        level.grid.get(*cell) == Some(&brush.kind)
            && (!brush.kind.is_entity() || level.grid_brush_at(*cell).as_ref() == Some(&brush))
    })
}

/// The same for the cells that have a back wall, or lack one, as `from` does. It passes behind
/// things, stops short of bricks, and goes behind a gate or a grate but not through it.
pub fn wall_flood(level: &EditableLevel, from: Cell) -> Vec<Region> {
    let has_wall = level.has_wall(from);
    let is_solid = |cell: Cell| {
        let kind = level.grid.get(cell).filter(|&&kind| kind != Kind::Brick)?;
        (level.has_wall(cell) == has_wall).then_some(kind.tile().is_obstacle())
    };
    let mut room = level.grid.map(|_| false);
    let open = flood_where(level, from, |&cell| is_solid(cell) == Some(false));
    for cell in open.into_iter().flat_map(Region::cells) {
        room.set(cell, true);
    }
    flood_where(level, from, |&cell| room.get(cell) == Some(&true) || is_solid(cell) == Some(true))
}

fn flood_where(level: &EditableLevel, from: Cell, is_alike: impl Fn(&Cell) -> bool) -> Vec<Region> {
    let mut seen = Grid::filled(level.grid.width(), level.grid.height(), false);
    let mut runs = Vec::new();
    let mut add_run_through = |cell: Cell, runs: &mut Vec<Region>| {
        if seen.get(cell) == Some(&false) && is_alike(&cell) {
            let end =
                |way| (1..).map(|step| cell.offset(way * step, 0)).take_while(&is_alike).last();
            let run = Region { first: end(-1).unwrap_or(cell), last: end(1).unwrap_or(cell) };
            for cell in run.cells() {
                seen.set(cell, true);
            }
            runs.push(run);
        }
    };
    add_run_through(from, &mut runs);
    let mut next = 0;
    while let Some(&run) = runs.get(next) {
        for rows in [-1, 1] {
            for cell in run.shifted(Cell::new(0, rows)).cells() {
                add_run_through(cell, &mut runs);
            }
        }
        next += 1;
    }
    runs.sort_unstable_by_key(|run| run.first.reading_order());
    runs
}
