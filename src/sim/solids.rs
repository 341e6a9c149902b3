//! Which boxes stop a body. The grid only picks the near ones; [`Aabb::overlaps`] decides, for
//! bricks, gates and platforms alike.

use super::tile::{Collision, collision};
use super::{Aabb, Entities, Fixed, Form};
use crate::level::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ledges {
    Carry,
    DropThrough,
}

/// The level's bricks, and whatever else is as hard as a brick just now for one form.
#[derive(Clone, Copy)]
pub struct Solids<'a> {
    pub entities: Entities<'a>,
    pub form: Form,
    pub ledges: Ledges,
}

impl<'a> Entities<'a> {
    pub fn solids(self, form: Form) -> Solids<'a> {
        Solids { entities: self, form, ledges: Ledges::Carry }
    }
}

impl Solids<'_> {
    /// The nearest box that a body runs into by moving in `direction` from `saved` to `moved`, less
    /// than a tile away. It was clear of its old cells, so only those that it has entered are near.
    #[inline(always)]
    pub fn first_struck(&self, saved: Aabb, moved: Aabb, direction: Direction) -> Option<Aabb> {
        let has_entered = moved.front_line(direction) != saved.front_line(direction);
        // The cells of one front are all equally near.
        let brick = if has_entered {
            self.brick_at(moved.edge(direction, Fixed::EPSILON), saved)
        } else {
            None
        };
        if self.entities.stage.has_platforms() {
            self.or_nearer_deck(brick, [saved, moved], direction)
        } else {
            brick
        }
    }

    /// A body is smaller than a tile, so an edge of it is in two cells at most.
    #[inline(always)]
    fn brick_at(&self, edge: Aabb, saved: Aabb) -> Option<Aabb> {
        let (first, last) = (edge.first_cell(), edge.last_cell());
        debug_assert!(first.through(last).count() <= 2);
        let hard = if self.is_hard(first, saved) {
            first
        } else {
            self.is_hard(last, saved).then_some(last)?
        };
        Some(Aabb::of_cell(hard)).filter(|brick| brick.overlaps(edge))
    }

    #[inline(never)]
    fn or_nearer_deck(
        &self,
        brick: Option<Aabb>,
        [saved, moved]: [Aabb; 2],
        direction: Direction,
    ) -> Option<Aabb> {
        first_of(brick.into_iter().chain(self.decks(saved)), saved, moved, direction)
    }

    /// A platform that has moved into the body is pushing it, and does not also hold it back.
    fn decks(&self, body: Aabb) -> impl Iterator<Item = Aabb> {
        let platforms = self.entities.stage.platforms_near(body);
        platforms.map(|id| self.entities.platform_box(id)).filter(move |deck| !deck.overlaps(body))
    }

    pub fn has_room_for(&self, body: Aabb) -> bool {
        !body.cells().any(|cell| self.is_hard(cell, body) && Aabb::of_cell(cell).overlaps(body))
    }

    /// Whether `body` is standing on something.
    pub fn support(&self, body: Aabb) -> bool {
        self.brick_at(body.underside(), body).is_some()
            || self.decks(body).any(|deck| deck.overlaps(body.underside()))
    }

    #[inline(always)]
    fn is_hard(&self, cell: Cell, saved: Aabb) -> bool {
        match collision(self.entities.stage.level.tile(cell)) {
            Collision::OfEntity => self.is_block_solid(cell),
            fixed => fixed.always_stops(cell, self.form, self.ledges, saved),
        }
    }

    #[inline(never)]
    fn is_block_solid(&self, cell: Cell) -> bool {
        self.entities.stage.block_at(cell).is_some_and(|id| self.entities.is_solid(id))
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
