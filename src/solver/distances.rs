//! Steps from cell to cell through all that is not brick, as if the ghost could go anywhere.

use std::collections::VecDeque;

use crate::level::{Cell, Direction, Grid, Level, Tile};

const CUT_OFF: u32 = u32::MAX;

pub struct Distances(Grid<u32>);

impl Distances {
    pub fn flood(level: &Level, sources: impl IntoIterator<Item = Cell>) -> Self {
        let mut steps = Grid::filled(level.width(), level.height(), CUT_OFF);
        let mut queue: VecDeque<(Cell, u32)> = sources.into_iter().map(|cell| (cell, 0)).collect();
        queue.iter().for_each(|&(cell, _)| steps.set(cell, 0));
        while let Some((cell, distance)) = queue.pop_front() {
            for next in Direction::ALL.map(|direction| cell.next(direction)) {
                if steps.get(next) == Some(&CUT_OFF) && level.tile(next) != Tile::Brick {
                    steps.set(next, distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        Self(steps)
    }

    /// From the nearest source.
    pub fn to(&self, cell: Cell) -> Option<u32> {
        self.0.get(cell).copied().filter(|&steps| steps != CUT_OFF)
    }

    pub fn flooded(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(|&(_, &steps)| steps != CUT_OFF).map(|(cell, _)| cell)
    }
}
