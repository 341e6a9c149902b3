//! Which boxes stop a body. The grid only picks the near ones; [`Aabb::overlaps`] decides.

use super::aabb::Aabb;
use super::form::Form;
use super::units::Fixed;
use crate::level::{Level, Tile};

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
    /// What a body runs into by moving from `saved` to `moved`.
    pub fn struck(&self, saved: Aabb, moved: Aabb) -> impl Iterator<Item = Aabb> {
        let near = moved.cells().filter_map(move |cell| {
            let brick = Aabb::of_cell(cell);
            let is_hard = match self.level.tile(cell) {
                Tile::Brick => true,
                Tile::Grate => self.form == Form::Solid,
                Tile::Ledge => self.ledges == Ledges::Carry && saved.bottom <= brick.top,
                Tile::Empty | Tile::Spikes | Tile::Exit => false,
            };
            is_hard.then_some(brick)
        });
        near.filter(move |brick| brick.overlaps(moved))
    }

    pub fn has_room_for(&self, body: Aabb) -> bool {
        self.struck(body, body).next().is_none()
    }

    /// Whether `body` is standing on something.
    pub fn support(&self, body: Aabb) -> bool {
        let soles = Aabb { top: body.bottom, bottom: body.bottom + Fixed::HAIR, ..body };
        self.struck(body, soles).next().is_some()
    }
}
