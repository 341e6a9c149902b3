//! A flood fill: distances in cells through all that is not brick, ignoring gravity.

use std::collections::VecDeque;

use super::Budgeted;
use super::memory::ensure_room;
use crate::level::{Cell, Direction, Grid, Level, Tile};

const UNREACHED: u32 = u32::MAX;

pub fn manhattan(a: Cell, b: Cell) -> u32 {
    a.column.abs_diff(b.column) + a.row.abs_diff(b.row)
}

pub struct DistanceMap {
    /// The level's cell that is at the top left of `steps`.
    origin: Cell,
    steps: Grid<u32>,
}

impl DistanceMap {
    pub fn flood(level: &Level, sources: impl IntoIterator<Item = Cell>) -> Budgeted<Self> {
        ensure_room(level.width() as usize * level.height() as usize * size_of::<u32>())?;
        let steps = Grid::filled(level.width(), level.height(), UNREACHED);
        Ok(Self { origin: Cell::default(), steps }.filled(level, sources))
    }

    /// Only as far as `radius` cells each way, however large the level is.
    pub fn around(level: &Level, source: Cell, radius: i32) -> Self {
        let steps = Grid::filled(2 * radius + 1, 2 * radius + 1, UNREACHED);
        Self { origin: source.offset(-radius, -radius), steps }.filled(level, [source])
    }

    /// From the nearest source.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.steps.get(self.local(cell)).copied().filter(|&steps| steps != UNREACHED)
    }

    pub fn flooded(&self) -> impl Iterator<Item = Cell> {
        let reached = self.steps.iter().filter(|&(_, &steps)| steps != UNREACHED);
        reached.map(|(cell, _)| cell.offset(self.origin.column, self.origin.row))
    }

    fn filled(mut self, level: &Level, sources: impl IntoIterator<Item = Cell>) -> Self {
        let mut queue: VecDeque<(Cell, u32)> = sources.into_iter().map(|cell| (cell, 0)).collect();
        for &(cell, _) in &queue {
            self.steps.set(self.local(cell), 0);
        }
        while let Some((cell, distance)) = queue.pop_front() {
            for next in Direction::ALL.map(|direction| cell.next(direction)) {
                let is_open = level.tiles.get(next).is_some_and(|&tile| tile != Tile::Brick);
                if is_open && self.steps.get(self.local(next)) == Some(&UNREACHED) {
                    self.steps.set(self.local(next), distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        self
    }

    fn local(&self, cell: Cell) -> Cell {
        cell.offset(-self.origin.column, -self.origin.row)
    }
}
