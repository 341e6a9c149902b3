//! Which lights are on, and where: lamps, blinkers, and the lights that are carried about.

use super::{Entities, patrol};
use crate::level::{Entity, Lighting, Role};
use crate::sim::aabb::Aabb;
use crate::sim::light::Light;
use crate::sim::stage::EntityId;
use crate::sim::units::{Fixed, Pixel, TILE, TILE_PIXELS, Vector};

/// A platform's lamp hangs this far over its deck.
const MAST: Fixed = Fixed::pixels(28);

/// Where a thing's light is when the thing is in its own cell.
pub fn home_of_light(entity: &Entity) -> Vector {
    let cell = Aabb::of_cell(entity.cell);
    match entity.role {
        Role::Platform { width, .. } => {
            Vector::new(cell.left + TILE * width.0 / 2, cell.top - MAST)
        }
        _ => cell.centre(),
    }
}

impl Entities<'_> {
    pub fn is_lit(&self, pixel: Pixel) -> bool {
        let level = &self.stage.level;
        level.lighting == Lighting::Day
            || self.lights_near(pixel).any(|(_, light)| light.reaches(pixel, level))
    }

    /// At least every light that is on and reaches within a tile of `pixel`.
    pub fn lights_near(&self, pixel: Pixel) -> impl Iterator<Item = (EntityId, Light)> {
        // A lantern that has left its place is no longer filed where it is.
        let in_place =
            self.stage.near(pixel.into()).lights.iter().copied().filter(|&id| self.is_at_home(id));
        let ids = in_place.chain(self.progress.carried).chain(self.progress.loose.keys());
        ids.filter(|&id| self.is_shining(id)).filter_map(|id| Some((id, self.light(id)?)))
    }

    /// The light that a thing gives while it is on.
    pub fn light(&self, id: EntityId) -> Option<Light> {
        let entity = self.stage.entity(id);
        let centre = match entity.role.patrol() {
            Some(patrol) => home_of_light(entity) + patrol::offset(patrol, self.clock),
            None if self.is_at_home(id) => home_of_light(entity),
            None => self.lantern_box(id).centre(),
        };
        Some(Light { centre: centre.pixel(), radius: entity.role.light_radius()?.0 * TILE_PIXELS })
    }

    pub fn is_shining(&self, id: EntityId) -> bool {
        match self.stage.entity(id).role {
            Role::Lamp { blink: Some(rhythm), .. } => {
                self.has_flame(id) && patrol::beat(rhythm, self.clock).in_first_half
            }
            _ => self.has_flame(id),
        }
    }

    /// Whether a lamp is switched on. A blinker that is still goes dark half the time.
    pub fn has_flame(&self, id: EntityId) -> bool {
        let entity = self.stage.entity(id);
        match entity.role {
            Role::Lamp { starts_lit, .. } => starts_lit != self.is_on(entity.link),
            _ => true,
        }
    }
}
