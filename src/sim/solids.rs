//! Which boxes stop a body. The grid only picks the near ones; [`Aabb::overlaps`] decides, for
//! bricks, gates and platforms alike.

use super::aabb::Aabb;
use super::form::Form;
use super::things::Things;
use super::units::Fixed;
use crate::level::{Cell, Direction, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ledges {
    Carry,
    DropThrough,
}

/// The level's bricks, and whatever else is as hard as a brick just now for one form.
#[derive(Clone, Copy)]
pub struct Solids<'a> {
    pub things: Things<'a>,
    pub form: Form,
    pub ledges: Ledges,
}

impl<'a> Things<'a> {
    pub fn solids(self, form: Form) -> Solids<'a> {
        Solids { things: self, form, ledges: Ledges::Carry }
    }
}

impl Solids<'_> {
    /// The nearest thing that a body runs into by moving in `direction` from `saved` to `moved`, less
    /// than a tile away. It was clear of its old cells, so only those that it has entered are near.
    #[inline]
    pub fn first_struck(&self, saved: Aabb, moved: Aabb, direction: Direction) -> Option<Aabb> {
        let front = moved.edge(direction, Fixed::HAIR);
        let has_entered = front.first_cell() != saved.edge(direction, Fixed::HAIR).first_cell();
        if !has_entered && !self.things.stage.has_platforms() {
            return None;
        }
        self.first_among(front.cells().take_while(|_| has_entered), saved, moved, direction)
    }

    fn first_among(
        &self,
        cells: impl Iterator<Item = Cell>,
        saved: Aabb,
        moved: Aabb,
        direction: Direction,
    ) -> Option<Aabb> {
        let bricks = cells.filter(|&cell| self.is_hard(cell, saved)).map(Aabb::of_cell);
        // A platform that has moved into the body is pushing it, and does not also hold it back.
        let platforms = self.things.stage.near(saved.centre()).platforms.iter();
        let decks =
            platforms.map(|&id| self.things.platform_box(id)).filter(|deck| !deck.overlaps(saved));
        first_of(bricks.chain(decks), saved, moved, direction)
    }

    pub fn has_room_for(&self, body: Aabb) -> bool {
        self.first_among(body.cells(), body, body, Direction::Down).is_none()
    }

    /// Whether `body` is standing on something.
    pub fn support(&self, body: Aabb) -> bool {
        self.first_among(body.soles().cells(), body, body.soles(), Direction::Down).is_some()
    }

    fn is_hard(&self, cell: Cell, saved: Aabb) -> bool {
        let stage = self.things.stage;
        match stage.level.tile(cell) {
            Tile::Gate => stage.thing_at(cell).is_some_and(|id| self.things.is_shut(id)),
            Tile::Crumble => stage.thing_at(cell).is_some_and(|id| self.things.is_whole(id)),
            tile => is_hard(tile, cell, self.form, self.ledges, saved),
        }
    }
}

/// For the tiles that never change. A ledge is only hard to a body that comes from above it.
pub(super) fn is_hard(tile: Tile, cell: Cell, form: Form, ledges: Ledges, saved: Aabb) -> bool {
    match tile {
        Tile::Brick => true,
        Tile::Grate => form == Form::Solid,
        Tile::Ledge => ledges == Ledges::Carry && saved.bottom <= Aabb::of_cell(cell).top,
        _ => false,
    }
}

pub(super) fn first_of(
    bricks: impl Iterator<Item = Aabb>,
    saved: Aabb,
    moved: Aabb,
    direction: Direction,
) -> Option<Aabb> {
    bricks.filter(|brick| brick.overlaps(moved)).min_by_key(|&brick| saved.gap_to(brick, direction))
}
