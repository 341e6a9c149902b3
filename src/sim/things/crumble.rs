//! Bricks that give way under weight, and come back.

use super::Things;
use crate::sim::aabb::Aabb;
use crate::sim::stage::ThingId;
use crate::sim::tuning::{CRUMBLE_GONE_TIME, CRUMBLE_TIME};
use crate::sim::units::Ticks;

/// From the first weight on it until it is back.
pub const CYCLE: Ticks = Ticks(CRUMBLE_TIME.0 + CRUMBLE_GONE_TIME.0);

impl Things<'_> {
    /// How long ago a thing's timer was set, if it is running.
    pub fn age(&self, id: ThingId) -> Option<Ticks> {
        self.progress.timers.get(id).map(|since| Ticks(self.clock.0 - since.0))
    }

    pub fn is_whole(&self, crumble: ThingId) -> bool {
        self.age(crumble).is_none_or(|age| age < CRUMBLE_TIME)
    }

    pub fn is_occupied(&self, space: Aabb) -> bool {
        self.bodies().any(|body| body.overlaps(space))
    }
}
