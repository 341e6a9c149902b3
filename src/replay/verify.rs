//! Runs a replay's keys again, and compares.

use super::{Replay, checksum};
use crate::sim::{Ticks, World};

pub struct Verification {
    /// After the last of the keys, by the current rules.
    pub end: World,
    pub first_difference: Option<Ticks>,
}

impl Replay {
    pub fn verify(&self) -> Verification {
        let mut world = self.start.clone();
        let mut first_difference = (world.pose() != self.track[0]).then_some(Ticks::ZERO);
        let mut checksums = self.checksums.iter();
        let ticks = (1..).map(Ticks).zip(self.keys.each_tick());
        for ((tick, buttons), &pose) in ticks.zip(&self.track[1..]) {
            world.tick(buttons);
            let same = world.elapsed() == tick
                && world.pose() == pose
                && checksum(&world).is_none_or(|sum| checksums.next() == Some(&sum));
            if !same {
                first_difference.get_or_insert(tick);
            }
        }
        Verification { end: world, first_difference }
    }
}
