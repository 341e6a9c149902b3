//! The most that a level can ever do for the ghost. The solver's proofs see nothing else of it.
//!
//! Whatever can change is taken in the ghost's favour, as far as each tile's and each mechanic's
//! [`Assumption`] allows.

use super::mechanics::dispatch;
use super::solids::{Ledges, first_of};
use super::tile::{assumption, collision};
use super::{Aabb, Assumption, Fixed, Form, Pixel, Rules, TILE, WhenLit, World};
use crate::level::{Direction, Lighting};

#[derive(Clone, Copy)]
pub struct LevelApproximation<'a>(pub &'a World);

impl LevelApproximation<'_> {
    /// Whether the light can ever let a ghost with its centre here keep `form`.
    pub fn may_keep(self, form: Form, centre: Pixel) -> bool {
        let when = if form == Form::Solid { WhenLit::Sometimes } else { WhenLit::Always };
        form.can_stay(centre, |pixel| self.is_lit(when, pixel))
    }

    /// Whether the light can ever take `form` from a ghost with its centre here.
    pub fn may_lose(self, form: Form, centre: Pixel) -> bool {
        let when = if form == Form::Solid { WhenLit::Always } else { WhenLit::Sometimes };
        !form.can_stay(centre, |pixel| self.is_lit(when, pixel))
    }

    /// Whether `body` is clear of all that always stops `form`.
    pub fn may_fit(self, form: Form, body: Aabb) -> bool {
        !self.is_stopped(form, body, body)
    }

    /// Whether the terrain carries `body`.
    pub fn may_support(self, form: Form, body: Aabb) -> bool {
        self.is_stopped(form, body, body.underside())
    }

    /// Whether something here may carry, throw, stop or kill the ghost in a way of its own.
    pub fn is_dynamic(self, body: Aabb) -> bool {
        let (stage, around) = (self.0.stage(), body.grown(TILE + TILE / 2, TILE + TILE / 2));
        let tiles = around.cells().map(|cell| assumption(stage.level.tile(cell)));
        tiles
            .chain(stage.touching(around).map(|id| stage.assumption(id)))
            .any(|it| it == Assumption::Dynamic)
    }

    fn is_stopped(self, form: Form, saved: Aabb, moved: Aabb) -> bool {
        let stops = |&cell: &_| {
            collision(self.0.level().tile(cell)).always_stops(cell, form, Ledges::Carry, saved)
        };
        first_of(moved.cells().filter(stops).map(Aabb::of_cell), saved, moved, Direction::Down)
            .is_some()
    }

    /// Whether `pixel` is lit at least this often.
    fn is_lit(self, when: WhenLit, pixel: Pixel) -> bool {
        let (entities, stage) = (self.0.entities(), self.0.stage());
        let spot = Aabb::new(pixel.into(), Default::default()).grown(Fixed::PIXEL, Fixed::PIXEL);
        let lights = |id| match stage.assumption(id) {
            Assumption::FixedLight => {
                dispatch!(stage, id, |me| Rules::when_lit(me)) >= when
                    && entities.light(id).is_some_and(|light| light.reaches(pixel, &stage.level))
            }
            _ => when == WhenLit::Sometimes && stage.bounds(id).overlaps(spot),
        };
        stage.level.lighting == Lighting::Day
            || when == WhenLit::Sometimes && stage.has_portable_light()
            || stage.near(pixel.into()).lights.iter().copied().any(lights)
    }
}
