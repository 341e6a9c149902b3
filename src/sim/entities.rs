//! Questions about the level's entities at one moment.
//!
//! What never changes is in the [`Stage`], what has changed is in the [`LevelState`], and what is
//! periodic follows from the clock. [`Entities`] puts the three together.

use super::mechanics::{Registered, dispatch};
use super::patrol::{self, CyclePhase};
use super::small_map::SmallSet;
use super::{
    Aabb, EntityId, EntityRef, Hitbox, LevelState, Light, PathPoint, Persistence, Pixel, Rules,
    Stage, TILE_PIXELS, Ticks, Vector,
};
use crate::level::{Glow, Link};

#[derive(Clone, Copy)]
pub struct Entities<'a> {
    pub stage: &'a Stage,
    pub state: &'a LevelState,
    /// Goes back with everything else at a death, so that each try has the same timing.
    pub clock: Ticks,
    pub ghost: Aabb,
}

impl Entities<'_> {
    /// `None` until it is set, and after it is cleared.
    pub fn state_of<M: Registered>(self, me: EntityRef<'_, M>) -> Option<M::State> {
        M::unwrap_state(self.state.entities.get(me.id)?.state)
    }

    /// How long ago an entity's state was set, if it has one.
    pub fn age(self, id: EntityId) -> Option<Ticks> {
        self.state.entities.get(id).map(|timed| timed.age(self.clock))
    }

    /// With the same states, so that it shows how far each entity has moved in the last tick.
    pub fn a_tick_ago(self) -> Self {
        Self { clock: Ticks(self.clock.0.saturating_sub(1)), ..self }
    }

    /// Where an entity is in its cycle.
    pub fn cycle_phase(self, id: EntityId) -> CyclePhase {
        let shift = dispatch!(self.stage, id, |me| Rules::cycle_shift(me, self));
        patrol::cycle_phase(self.stage.entity(id), Ticks(self.clock.0 + shift.0))
    }

    pub fn path_point(self, id: EntityId) -> PathPoint {
        dispatch!(self.stage, id, |me| Rules::path_point(me, self))
    }

    /// How far an entity is from its own cell.
    pub fn path_offset(self, id: EntityId) -> Vector {
        self.path_point(id).offset
    }

    pub fn persistence(self, id: EntityId) -> Persistence {
        dispatch!(self.stage, id, |me| Rules::persistence(me, self))
    }

    pub fn hitbox(self, id: EntityId) -> Option<Hitbox> {
        dispatch!(self.stage, id, |me| Rules::hitbox(me, self))
    }

    pub fn is_solid(self, id: EntityId) -> bool {
        dispatch!(self.stage, id, |me| Rules::is_solid(me, self))
    }

    /// A link is on while its switches are flipped or a plate of it is down, but not both.
    pub fn is_link_on(self, link: Option<Link>) -> bool {
        link.is_some_and(|link| {
            self.state.flipped.contains(link) != self.pressing(link).next().is_some()
        })
    }

    /// The entities that are holding a link on.
    pub fn pressing(self, link: Link) -> impl Iterator<Item = EntityId> {
        let states = self.state.entities.keys();
        states.filter(move |&id| self.stage.entity(id).link == Some(link) && self.is_pressed(id))
    }

    /// [`Self::is_link_on`] for every link at once.
    pub(super) fn links_on(self) -> SmallSet<Link> {
        let pressed = self.state.entities.keys().filter(|&id| self.is_pressed(id));
        let held =
            SmallSet::from_iter(pressed.filter_map(|id| Some((self.stage.entity(id).link?, ()))));
        let either = held.iter().chain(self.state.flipped.iter());
        either
            .filter(|&(link, ())| held.contains(link) != self.state.flipped.contains(link))
            .collect()
    }

    fn is_pressed(self, id: EntityId) -> bool {
        dispatch!(self.stage, id, |me| Rules::is_pressed(me, self))
    }

    /// The ghost and the lanterns that lie about. Nothing shuts or returns on top of one.
    pub fn bodies(self) -> impl Iterator<Item = Aabb> {
        [self.ghost]
            .into_iter()
            .chain(self.state.loose.iter().map(|(_, lantern)| lantern.body.aabb()))
    }

    /// The one test of light, for the rules and the picture alike. Shade wins over all light.
    pub fn is_lit(self, pixel: Pixel) -> bool {
        let is_sunlit = || self.sunlight().is_some_and(|sun| sun.reaches(pixel, &self.stage.level));
        self.is_lit_given(is_sunlit, pixel)
    }

    /// The same answer, for one who has a quicker way to tell whether the sun reaches the pixel.
    pub fn is_lit_given(self, is_sunlit: impl Fn() -> bool, pixel: Pixel) -> bool {
        let level = &self.stage.level;
        let is_reached_by = |glow| {
            let mut sources = self.lights_near(pixel);
            sources.any(|(id, it)| self.stage.entity(id).glow == glow && it.reaches(pixel, level))
        };
        let is_shaded = self.stage.has_shade() && is_reached_by(Glow::Shade);
        !is_shaded && (self.is_all_lit() || is_sunlit() || is_reached_by(Glow::Light))
    }

    /// Whether every point is lit just now, but for shade.
    pub fn is_all_lit(self) -> bool {
        self.stage.level.is_all_lit() || self.stage.has_flash() && self.flash_left().is_some()
    }

    /// At least every light and shade that is on and reaches within a tile of `pixel`.
    pub fn lights_near(self, pixel: Pixel) -> impl Iterator<Item = (EntityId, Light)> {
        // A lantern that has left its place is no longer listed where it is.
        let near = self.stage.near(pixel.into()).lights.iter().copied();
        let in_place = near.filter(move |&id| self.is_at_home(id));
        let ids = in_place.chain(self.state.carried).chain(self.state.loose.keys());
        ids.filter(move |&id| self.is_shining(id)).filter_map(move |id| Some((id, self.light(id)?)))
    }

    /// The light that an entity gives while it is on.
    pub fn light(self, id: EntityId) -> Option<Light> {
        let radius = self.stage.entity(id).light?.0 * TILE_PIXELS;
        let centre = match self.is_at_home(id) {
            true => dispatch!(self.stage, id, |me| Rules::light_origin(me)) + self.path_offset(id),
            false => self.lantern_box(id).centre(),
        };
        Some(Light { centre: centre.pixel(), radius })
    }

    pub fn is_shining(self, id: EntityId) -> bool {
        dispatch!(self.stage, id, |me| Rules::is_shining(me, self))
    }
}
