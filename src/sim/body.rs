//! Save, move, check, revert: the one way in which anything moves through the level.

use super::{Aabb, Fixed, Solids, TILE, Vector};
use crate::level::Direction;

/// Nothing can tunnel through a brick in a move this short.
const MAX_STEP: Fixed = Fixed(TILE.0 / 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    X,
    Y,
}

/// What cut a move short.
#[derive(Clone, Copy, Debug)]
pub struct Blocked {
    pub brick: Aabb,
    /// The part of the move that was not made, with its sign.
    pub remaining: Fixed,
}

/// A box that moves. `x` and `y` are its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Body {
    pub x: Fixed,
    pub y: Fixed,
    size: Vector,
}

impl Body {
    pub fn standing_at(feet: Vector, size: Vector) -> Self {
        Self { x: feet.x - size.x / 2, y: feet.y - size.y, size }
    }

    pub fn aabb(&self) -> Aabb {
        Aabb::new(Vector::new(self.x, self.y), self.size)
    }

    /// Moves along one axis, and ends flush with whatever is in the way.
    #[inline(always)]
    pub fn step(&mut self, axis: Axis, distance: Fixed, solids: &Solids<'_>) -> Option<Blocked> {
        // Each arm is compiled for its own direction.
        match (axis, distance < Fixed::ZERO) {
            (Axis::X, true) => self.go(Direction::Left, distance, solids),
            (Axis::X, false) => self.go(Direction::Right, distance, solids),
            (Axis::Y, true) => self.go(Direction::Up, distance, solids),
            (Axis::Y, false) => self.go(Direction::Down, distance, solids),
        }
    }

    #[inline(always)]
    fn go(
        &mut self,
        direction: Direction,
        distance: Fixed,
        solids: &Solids<'_>,
    ) -> Option<Blocked> {
        let mut remaining = distance.abs();
        while remaining > Fixed::ZERO {
            let (saved_x, saved_y, saved) = (self.x, self.y, self.aabb());
            let stride = remaining.min(MAX_STEP);
            self.shift(direction, stride);
            if let Some(brick) = solids.first_struck(saved, self.aabb(), direction) {
                (self.x, self.y) = (saved_x, saved_y);
                let gap = saved.gap_to(brick, direction).max(Fixed::ZERO);
                self.shift(direction, gap);
                return Some(Blocked { brick, remaining: (remaining - gap) * distance.signum() });
            }
            remaining = remaining - stride;
        }
        None
    }

    fn shift(&mut self, direction: Direction, distance: Fixed) {
        let (x, y) = direction.step();
        self.x += distance * x;
        self.y += distance * y;
    }
}
