//! Which boxes stop a body. The grid only picks the near ones; [`Aabb::overlaps`] decides.

use super::aabb::Aabb;
use super::form::Form;
use super::units::Fixed;
use crate::level::{Cell, Direction, Level, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ledges {
    Carry,
    DropThrough,
}

/// The level's bricks, and whatever else is as hard as a brick for one form.
#[derive(Clone, Copy)]
pub struct Solids<'a> {
    pub level: &'a Level,
    pub form: Form,
    pub ledges: Ledges,
}

impl Solids<'_> {
    /// The nearest thing that a body runs into by moving in `direction` from `saved` to `moved`.
    pub fn first_struck(&self, saved: Aabb, moved: Aabb, direction: Direction) -> Option<Aabb> {
        let mut first: Option<Aabb> = None;
        for brick in moved.cells().filter_map(|cell| self.brick_in(cell, saved)) {
            let is_nearer = |first| saved.gap_to(brick, direction) < saved.gap_to(first, direction);
            if brick.overlaps(moved) && first.is_none_or(is_nearer) {
                first = Some(brick);
            }
        }
        first
    }

    pub fn has_room_for(&self, body: Aabb) -> bool {
        self.first_struck(body, body, Direction::Down).is_none()
    }

    /// Whether `body` is standing on something.
    pub fn support(&self, body: Aabb) -> bool {
        let soles = Aabb { top: body.bottom, bottom: body.bottom + Fixed::HAIR, ..body };
        self.first_struck(body, soles, Direction::Down).is_some()
    }

    /// A ledge is only hard to a body that comes from above it.
    fn brick_in(&self, cell: Cell, saved: Aabb) -> Option<Aabb> {
        let brick = Aabb::of_cell(cell);
        let is_hard = match self.level.tile(cell) {
            Tile::Brick => true,
            Tile::Grate => self.form == Form::Solid,
            Tile::Ledge => self.ledges == Ledges::Carry && saved.bottom <= brick.top,
            Tile::Empty | Tile::Spikes | Tile::Exit => false,
        };
        is_hard.then_some(brick)
    }
}
