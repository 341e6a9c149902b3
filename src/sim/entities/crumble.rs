//! Bricks that give way under weight, and come back.

use super::Entities;
use crate::sim::stage::EntityId;
use crate::sim::tuning::{CRUMBLE_GONE_TIME, CRUMBLE_TIME};
use crate::sim::units::Ticks;

/// From the first weight on it until it is back.
pub const CYCLE: Ticks = Ticks(CRUMBLE_TIME.0 + CRUMBLE_GONE_TIME.0);

impl Entities<'_> {
    pub fn is_whole(&self, crumble: EntityId) -> bool {
        self.age(crumble).is_none_or(|age| age < CRUMBLE_TIME)
    }
}
