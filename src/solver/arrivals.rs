//! Thins out a search that takes the quickest states first: only the first few to come to each
//! place, in each manner, are worth going on from.

use rustc_hash::{FxHashMap, FxHashSet};

use super::moves::Resolution;
use super::similarity::bucket_key;
use super::{BucketKey, Task};
use crate::sim::{Fixed, Form, JumpState, World};

/// Arrivals on the ground or in the dark are let through this many times as often as those in flight.
const SLOW_ARRIVALS: u32 = 3;
const ARC_STEP: Fixed = Fixed::PIXEL;

#[derive(PartialEq, Eq, Hash)]
struct Manner {
    bucket: BucketKey,
    jump: JumpState,
    direction: i32,
    /// Without the vertical speed, early jumps that fall short would crowd out the one that clears.
    arc: Option<i32>,
}

pub struct Arrivals {
    task: Task,
    resolution: Resolution,
    /// How many of each manner of flight are let through.
    breadth: u32,
    counts: FxHashMap<Manner, u32>,
    seen: FxHashSet<u64>,
}

impl Arrivals {
    pub fn new(task: Task, resolution: Resolution, breadth: u32) -> Self {
        Self { task, resolution, breadth, counts: FxHashMap::default(), seen: FxHashSet::default() }
    }

    /// Counts the state, if it is to be expanded.
    pub fn admit(&mut self, world: &World) -> bool {
        let player = world.player();
        let in_flight = player.form == Form::Solid && player.jump.state != JumpState::Grounded;
        let manner = Manner {
            bucket: bucket_key(world, self.task.goal),
            jump: player.jump.state,
            direction: player.speed.x.signum(),
            arc: in_flight.then(|| player.speed.y.steps_of(ARC_STEP)),
        };
        let count = self.counts.entry(manner).or_default();
        let limit = self.breadth * if in_flight { 1 } else { SLOW_ARRIVALS };
        let is_admitted = *count < limit && self.seen.insert(self.resolution.key(world, self.task));
        *count += u32::from(is_admitted);
        is_admitted
    }
}
