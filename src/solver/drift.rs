//! Lanterns that a current carries, which a search must be able to wait for in one move.

use crate::level::{Direction, Tile};
use crate::sim::{Fixed, TILE, World};

/// In cells. A longer current takes several waits.
const LONGEST_DRIFT: usize = 64;

/// For each lantern that is adrift, about how many ticks it takes to the end of its current.
pub fn drift_times(world: &World) -> impl Iterator<Item = u32> {
    let (level, entities) = (world.level(), world.entities());
    world.state().loose.iter().filter_map(move |(_, lantern)| {
        if lantern.speed.y != Fixed::ZERO
            || !lantern.is_afloat(world.stage())
            || lantern.is_still(entities)
        {
            return None;
        }
        let downwind =
            if lantern.speed.x < Fixed::ZERO { Direction::Left } else { Direction::Right };
        let first = lantern.body.aabb().centre().cell();
        let ahead = std::iter::successors(Some(first), |cell| Some(cell.next(downwind)));
        let current = ahead.take_while(|&cell| level.tile(cell) == Tile::Wind(downwind));
        let cells = current.take(LONGEST_DRIFT).count() as u32;
        (cells > 0)
            .then(|| cells * TILE.0.unsigned_abs().div_ceil(lantern.speed.x.0.unsigned_abs()))
    })
}
