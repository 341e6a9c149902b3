//! The most that a level can ever do for the ghost. The solver's proofs see nothing else of it.
//!
//! Whatever can change is taken in the ghost's favour, so a new mechanic needs no proof of its own:
//! unless it is listed here as harmless, anything may happen near it.

use super::aabb::Aabb;
use super::form::Form;
use super::solids::{Ledges, first_of, is_hard};
use super::units::{Fixed, Pixel, TILE};
use super::world::World;
use crate::level::{Direction, Entity, Lighting, Role, Tile};

#[derive(Clone, Copy)]
pub struct LevelApproximation<'a>(pub &'a World);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lit {
    Always,
    Sometimes,
}

impl LevelApproximation<'_> {
    /// Whether the light can ever let a ghost with its centre here keep `form`.
    pub fn may_keep(self, form: Form, centre: Pixel) -> bool {
        let when = if form == Form::Solid { Lit::Sometimes } else { Lit::Always };
        form.can_stay(centre, |pixel| self.is_lit(when, pixel))
    }

    /// Whether the light can ever take `form` from a ghost with its centre here.
    pub fn may_lose(self, form: Form, centre: Pixel) -> bool {
        let when = if form == Form::Solid { Lit::Always } else { Lit::Sometimes };
        !form.can_stay(centre, |pixel| self.is_lit(when, pixel))
    }

    /// Whether `body` is clear of all that always stops `form`.
    pub fn may_fit(self, form: Form, body: Aabb) -> bool {
        !self.is_stopped(form, body, body)
    }

    /// Whether the terrain carries `body`.
    pub fn may_support(self, form: Form, body: Aabb) -> bool {
        self.is_stopped(form, body, body.soles())
    }

    /// Whether something here may carry, throw, stop or kill the ghost in a way of its own.
    pub fn is_wild(self, body: Aabb) -> bool {
        let around = body.grown(TILE + TILE / 2, TILE + TILE / 2);
        let is_wild = |entity: &Entity| {
            use Role::*;
            !matches!(
                entity.role,
                Wisp | Checkpoint
                    | Sign { .. }
                    | Lamp { .. }
                    | Lantern { .. }
                    | Watchman { .. }
                    | Switch
                    | Plate { .. }
            )
        };
        around.cells().any(|cell| matches!(self.0.level().tile(cell), Tile::Wind(_)))
            || self.0.stage().entities_touching(around).any(|(_, entity)| is_wild(entity))
    }

    fn is_stopped(self, form: Form, saved: Aabb, moved: Aabb) -> bool {
        let hard = moved
            .cells()
            .filter(|&cell| is_hard(self.0.level().tile(cell), cell, form, Ledges::Carry, saved));
        first_of(hard.map(Aabb::of_cell), saved, moved, Direction::Down).is_some()
    }

    fn is_lit(self, when: Lit, pixel: Pixel) -> bool {
        let (entities, stage) = (self.0.entities(), self.0.stage());
        let spot = Aabb::new(pixel.into(), Default::default()).grown(Fixed::PIXEL, Fixed::PIXEL);
        let lights = |id| match stage.entity(id) {
            Entity { role: Role::Lamp { starts_lit, blink, .. }, link, .. } => {
                let is_steady = blink.is_none() && link.is_none();
                (if is_steady { *starts_lit } else { when == Lit::Sometimes })
                    && entities.light(id).is_some_and(|light| light.reaches(pixel, &stage.level))
            }
            _ => when == Lit::Sometimes && stage.reach(id).overlaps(spot),
        };
        stage.level.lighting == Lighting::Day
            || when == Lit::Sometimes && stage.has_lanterns()
            || stage.near(pixel.into()).lights.iter().copied().any(lights)
    }
}
