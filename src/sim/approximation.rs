//! The most that a level can ever do for the ghost. The solver's proofs see nothing else of it.
//!
//! Whatever can change is taken in the ghost's favour, as far as each tile's and each mechanic's
//! [`Assumption`] allows.

use enumset::{EnumSet, EnumSetType};

use super::mechanics::dispatch;
use super::solids::{Ledges, first_of};
use super::tile::{assumption, collision};
use super::{Aabb, Assumption, Fixed, Form, Pixel, Rules, Stage, Sunlight, TILE, WhenLit, World};
use crate::level::{Ability, AnyMechanic, Direction, Glow, Tile};

/// Something that may change the ghost's form anywhere in a level. The proofs do not follow it.
#[derive(Debug, EnumSetType, strum::Display)]
pub enum Unmodelled {
    #[strum(to_string = "the umbrella")]
    Umbrella,
    #[strum(to_string = "a dark lantern")]
    DarkLantern,
    #[strum(to_string = "a lantern")]
    Lantern,
    #[strum(to_string = "a moving sun")]
    MovingSun,
    #[strum(to_string = "a flash")]
    Flash,
}

impl Unmodelled {
    /// Those that make a difference in a level.
    pub fn all_in(stage: &Stage) -> EnumSet<Self> {
        let of_entities = stage.entities().filter_map(|(id, entity)| {
            let is_portable = stage.assumption(id) == Assumption::PortableLight;
            match &entity.mechanic {
                _ if is_portable && entity.glow == Glow::Shade => Some(Self::DarkLantern),
                _ if stage.level.is_all_lit() => None,
                _ if is_portable => Some(Self::Lantern),
                AnyMechanic::Sun(sun) if sun.from != sun.to => Some(Self::MovingSun),
                AnyMechanic::Cue(cue) if cue.flash.is_some() => Some(Self::Flash),
                _ => None,
            }
        });
        let umbrella = stage.level.abilities.contains(Ability::Umbrella).then_some(Self::Umbrella);
        of_entities.chain(umbrella).collect()
    }
}

#[derive(Clone, Copy)]
pub struct LevelApproximation<'a> {
    world: &'a World,
    unmodelled: EnumSet<Unmodelled>,
    /// That of a sun which stands still.
    sunlight: Option<Sunlight>,
}

impl<'a> LevelApproximation<'a> {
    pub fn of(world: &'a World) -> Self {
        let unmodelled = Unmodelled::all_in(world.stage());
        let is_still = !unmodelled.contains(Unmodelled::MovingSun);
        Self { world, unmodelled, sunlight: world.entities().sunlight().filter(|_| is_still) }
    }

    pub fn has_swoop(self) -> bool {
        self.world.level().abilities.contains(Ability::Swoop)
    }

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
        let (stage, around) = (self.world.stage(), body.grown(TILE + TILE / 2, TILE + TILE / 2));
        let tiles = around.cells().map(|cell| assumption(stage.level.tile(cell)));
        tiles
            .chain(stage.touching(around).map(|id| stage.assumption(id)))
            .any(|it| it == Assumption::Dynamic)
    }

    /// Whether something may kill the ghost here that does nothing else to it.
    pub fn may_be_caught(self, body: Aabb) -> bool {
        let stage = self.world.stage();
        stage.touching(body).any(|id| stage.assumption(id) == Assumption::Deadly)
    }

    /// Whether `body` is clear of all that always stops both forms.
    pub fn is_clear_of_bricks(self, body: Aabb) -> bool {
        body.cells().all(|cell| self.world.level().tile(cell) != Tile::Brick)
    }

    fn is_stopped(self, form: Form, saved: Aabb, moved: Aabb) -> bool {
        let stops = |&cell: &_| {
            collision(self.world.level().tile(cell)).always_stops(cell, form, Ledges::Carry, saved)
        };
        first_of(moved.cells().filter(stops).map(Aabb::of_cell), saved, moved, Direction::Down)
            .is_some()
    }

    /// Whether a ghost at `pixel` is in the light at least this often.
    fn is_lit(self, when: WhenLit, pixel: Pixel) -> bool {
        use Unmodelled::{DarkLantern, Flash, Lantern, MovingSun, Umbrella};
        let (stage, level) = (self.world.stage(), self.world.level());
        let has_any = |kinds| !self.unmodelled.is_disjoint(kinds);
        let (may_be_lit_anywhere, may_be_dark_anywhere, when_shaded) = match when {
            WhenLit::Always => (false, has_any(Umbrella | DarkLantern), WhenLit::Sometimes),
            _ => (has_any(Lantern | MovingSun | Flash), false, WhenLit::Always),
        };
        let is_shaded = may_be_dark_anywhere
            || stage.has_shade() && self.is_reached_by(Glow::Shade, when_shaded, pixel);
        !is_shaded
            && (level.is_all_lit()
                || may_be_lit_anywhere
                || self.is_reached_by(Glow::Light, when, pixel)
                || self.sunlight.is_some_and(|sunlight| sunlight.reaches(pixel, level)))
    }

    /// Whether a light, or a shade, that keeps within its bounds reaches `pixel` at least this often.
    fn is_reached_by(self, glow: Glow, when: WhenLit, pixel: Pixel) -> bool {
        let (entities, stage) = (self.world.entities(), self.world.stage());
        let spot = Aabb::new(pixel.into(), Default::default()).grown(Fixed::PIXEL, Fixed::PIXEL);
        let reaches = |id| match stage.assumption(id) {
            Assumption::FixedLight => {
                dispatch!(stage, id, |me| Rules::when_lit(me)) >= when
                    && entities.light(id).is_some_and(|light| light.reaches(pixel, &stage.level))
            }
            _ => when == WhenLit::Sometimes && stage.bounds(id).overlaps(spot),
        };
        let near = stage.near(pixel.into()).lights.iter().copied();
        near.filter(|&id| stage.entity(id).glow == glow).any(reaches)
    }
}
