//! Moving platforms carry their rider and push what is in their way.

use super::{Aabb, Axis, Body, Entities, EntityId, Fixed, Solids};
use crate::level::Direction;

/// The body had nowhere to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crushed;

impl Entities<'_> {
    pub fn platform_box(self, platform: EntityId) -> Aabb {
        self.hitbox(platform).map(|hitbox| hitbox.aabb).unwrap_or_default()
    }

    pub fn platform_under(self, body: Aabb) -> Option<EntityId> {
        self.stage.platforms_near(body).find(|&id| body.stands_on(self.platform_box(id)))
    }
}

/// Moves `body` as the platforms' step from the last tick to this one demands.
pub fn carry(body: &mut Body, solids: &Solids<'_>) -> Result<(), Crushed> {
    let now = solids.entities;
    let platforms = now.stage.platforms_near(body.aabb());
    let (before, start) = (now.a_tick_ago(), body.aabb());
    if let Some(ridden) = before.platform_under(start) {
        let step = now.platform_box(ridden).corner() - before.platform_box(ridden).corner();
        body.step(Axis::X, step.x, solids);
        body.step(Axis::Y, step.y, solids);
    }
    // A body that was put down inside a platform is left alone until it is clear.
    let mut pushers = platforms.filter(|&id| !before.platform_box(id).overlaps(start));
    for id in pushers.clone() {
        push(body, start, [before, now].map(|entities| entities.platform_box(id)), solids);
    }
    if pushers.any(|id| now.platform_box(id).overlaps(body.aabb())) { Err(Crushed) } else { Ok(()) }
}

/// Out through the side that the platform came at it with.
fn push(body: &mut Body, start: Aabb, [before, now]: [Aabb; 2], solids: &Solids<'_>) {
    let sides = [Direction::Up, Direction::Left, Direction::Right, Direction::Down];
    let side = sides.into_iter().find(|&side| before.gap_to(start, side) >= Fixed::ZERO);
    if let Some(side) = side.filter(|_| now.overlaps(body.aabb())) {
        let ((x, y), depth) = (side.step(), -now.gap_to(body.aabb(), side));
        body.step(Axis::X, depth * x, solids);
        body.step(Axis::Y, depth * y, solids);
    }
}
