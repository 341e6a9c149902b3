//! The deaths that the terrain deals: spikes and pits.

use super::tuning::{SPIKE_INSET, SPIKE_LENGTH};
use super::{Aabb, Fixed, TILE};
use crate::level::{Cell, Direction, Level, Tile};

/// The deadly part of `cell`, if it has one.
pub fn spikes_box(level: &Level, cell: Cell) -> Option<Aabb> {
    if level.tile(cell) != Tile::Spikes {
        return None;
    }
    let tile = Aabb::of_cell(cell);
    let Some(direction) = level.spikes_direction(cell) else {
        return Some(tile.grown(-SPIKE_INSET, -SPIKE_INSET));
    };
    let base = tile.edge(direction.opposite(), SPIKE_LENGTH);
    Some(match direction {
        Direction::Up | Direction::Down => base.grown(-SPIKE_INSET, Fixed::ZERO),
        Direction::Left | Direction::Right => base.grown(Fixed::ZERO, -SPIKE_INSET),
    })
}

pub fn touches_spikes(level: &Level, hurt_box: Aabb) -> bool {
    let mut near = hurt_box.cells().filter_map(|cell| spikes_box(level, cell));
    near.any(|spikes| spikes.overlaps(hurt_box))
}

pub fn is_in_pit(level: &Level, centre_y: Fixed) -> bool {
    centre_y > TILE * level.height()
}
