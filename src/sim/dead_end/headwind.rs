//! How far a spirit may get against a sideways wind, which is faster than it is.

use super::{Flood, Flow};
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::tuning::{EXCESS_FADE, TOP_SPEED, WIND_SPEED};
use crate::sim::{Aabb, Fixed, TILE};

/// In cells: from light, a platform, or with another wind behind it.
const MOST_HEADWAY: u8 = 3;
/// What a swoop adds to that, as it slows from the top speed to the wind's: v² = 2ad.
const SWOOP_HEADWAY: u8 =
    ((TOP_SPEED.0 - WIND_SPEED.0).pow(2) / (2 * EXCESS_FADE.0 * TILE.0) + 1) as u8;
/// From calm air a spirit's centre gets under 7 px into the wind, so its body stays in that first
/// cell. To turn solid it needs light 2 px behind its centre.
const FIRST_CELL_DEPTH: Fixed = Fixed::pixels(5);

pub fn sideways_wind(tile: Tile) -> Option<Direction> {
    match tile {
        Tile::Wind(side @ (Direction::Left | Direction::Right)) => Some(side),
        _ => None,
    }
}

/// The cells that the ghost can still go against the wind. `None` if the step cannot be taken.
pub fn headway_after(headway: u8, direction: Direction, [from, into]: [Tile; 2]) -> Option<u8> {
    let Some(wind) = sideways_wind(into) else { return Some(0) };
    let headway =
        if matches!(from, Tile::Wind(_)) && from != into { MOST_HEADWAY } else { headway };
    match direction {
        _ if direction == wind.opposite() => headway.checked_sub(1),
        _ if direction == wind => Some(headway.max(1)),
        _ => Some(headway),
    }
}

fn meets_another_wind(cell: Cell, level: &Level) -> bool {
    let mut beside = Direction::ALL.into_iter().map(|side| level.tile(cell.next(side)));
    beside.any(|tile| matches!(tile, Tile::Wind(_)) && tile != level.tile(cell))
}

impl Flood<'_> {
    /// What the ghost may have on leaving a cell that it came to with `headway`.
    pub(super) fn headway_in(&mut self, cell: Cell, headway: u8) -> Flow<u8> {
        let level = &self.entities.stage.level;
        let mut around = cell.offset(-1, -1).through(cell.offset(1, 1));
        if !around.any(|cell| sideways_wind(level.tile(cell)).is_some()) {
            return Flow::Continue(0);
        }
        let wind = sideways_wind(level.tile(cell));
        let is_sheltered = wind.is_none_or(|wind| level.tile(cell.next(wind)).is_obstacle());
        // A swoop may come from any lull, or from the pit that throws an invulnerable ghost back.
        let is_over_pit = !level.tiles.contains(cell.next(Direction::Down));
        let most = MOST_HEADWAY + if self.has_swoop() { SWOOP_HEADWAY } else { 0 };
        if self.has_swoop() && (is_sheltered || is_over_pit || meets_another_wind(cell, level)) {
            return Flow::Continue(most);
        }
        let headway = headway.max(is_sheltered.into());
        let reached = match wind {
            Some(wind) if headway == 0 => Aabb::of_cell(cell).edge(wind, FIRST_CELL_DEPTH),
            _ => Aabb::of_cell(cell),
        };
        let near = self.entities_around(cell)?;
        let is_helped =
            near.iter().any(|&id| self.may_throw(id)) || self.may_be_solid_in(reached)?;
        Flow::Continue(if is_helped { most } else { headway })
    }
}
