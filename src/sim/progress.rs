//! All that has changed in a level since it began. A death puts it back as it was at the checkpoint.

use super::small_map::{SmallMap, SmallSet};
use super::stage::ThingId;
use super::things::lantern::Loose;
use super::units::Ticks;
use crate::level::Link;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Progress {
    pub checkpoint: Option<ThingId>,
    pub wisps: SmallSet<ThingId>,
    /// The links whose switches have been flipped an odd number of times.
    pub flipped: SmallSet<Link>,
    /// When a plate last had weight on it, a brick began to crumble, a bell rang or a bat was stomped.
    pub timers: SmallMap<ThingId, Ticks>,
    pub carried: Option<ThingId>,
    pub loose: SmallMap<ThingId, Loose>,
}
