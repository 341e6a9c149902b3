//! Water carries a spirit and floats a lantern. A solid ghost sinks in it.

use super::{Aabb, Axis, Body, Fixed, Solids, TILE, Vector};
use crate::level::{Direction, Level, Tile};

/// How far under the surface the foot of a floating lantern is.
const DRAUGHT: Fixed = Fixed::pixels(4);
const BUOYANCY: Fixed = Fixed::pixels_per_second(120);
/// Of a floating lantern in a sideways wind. A spirit can keep ahead of its light.
const CURRENT: Fixed = Fixed::pixels_per_second(60);

pub fn is_under(level: &Level, point: Vector) -> bool {
    level.tile(point.cell()) == Tile::Water
}

pub fn is_resting_on(level: &Level, body: Aabb) -> bool {
    body.underside().cells().any(|cell| level.tile(cell) == Tile::Water)
}

pub fn is_afloat(level: &Level, lantern: Aabb) -> bool {
    is_under(level, waterline(lantern))
}

/// Lifts a lantern that is afloat toward the surface, and gives its speed along it.
pub fn float(lantern: &mut Body, solids: &Solids<'_>) -> Vector {
    let (level, waterline) = (&solids.entities.stage.level, waterline(lantern.aabb()));
    let (cell, above) = (waterline.cell(), level.tile(waterline.cell().next(Direction::Up)));
    let depth = if above == Tile::Water { TILE } else { waterline.y - Aabb::of_cell(cell).top };
    lantern.step(Axis::Y, -depth.min(BUOYANCY), solids);
    let downwind = if let Tile::Wind(direction) = above { direction.step().0 } else { 0 };
    Vector::new(CURRENT * downwind, Fixed::ZERO)
}

fn waterline(lantern: Aabb) -> Vector {
    Vector::new(lantern.centre().x, lantern.bottom - DRAUGHT)
}
