//! All that has changed in a level since it began. A death puts it back as it was at the checkpoint.

use super::entities::lantern::Loose;
use super::small_map::{SmallMap, SmallSet};
use super::stage::EntityId;
use super::units::Ticks;
use crate::level::Link;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct LevelState {
    pub checkpoint: Option<EntityId>,
    pub wisps: SmallSet<EntityId>,
    /// The links whose switches have been flipped an odd number of times.
    pub flipped: SmallSet<Link>,
    /// When a plate last had weight on it, a brick began to crumble, a bell rang or a bat was stomped.
    pub timers: SmallMap<EntityId, Ticks>,
    pub carried: Option<EntityId>,
    pub loose: SmallMap<EntityId, Loose>,
}
