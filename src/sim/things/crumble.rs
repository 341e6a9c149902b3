//! Bricks that give way under weight, and come back.

use super::Things;
use crate::sim::stage::ThingId;
use crate::sim::tuning::{CRUMBLE_GONE_TIME, CRUMBLE_TIME};
use crate::sim::units::Ticks;

/// From the first weight on it until it is back.
pub const CYCLE: Ticks = Ticks(CRUMBLE_TIME.0 + CRUMBLE_GONE_TIME.0);

impl Things<'_> {
    pub fn is_whole(&self, crumble: ThingId) -> bool {
        self.age(crumble).is_none_or(|age| age < CRUMBLE_TIME)
    }
}
