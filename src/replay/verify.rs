//! Runs a replay's keys again, and compares.

use super::{Replay, checksum};
use crate::sim::{Event, Ticks, World};

pub struct Verification {
    /// After the last of the keys, by the current rules.
    pub end: World,
    pub first_difference: Option<Ticks>,
    /// Whether the ghost had just respawned then: a checksum can take a second to show it.
    pub differs_at_respawn: bool,
}

impl Replay {
    /// A run that carried on after its level was reloaded does not, and so cannot be saved.
    pub fn begins_at_the_start(&self) -> bool {
        let state = |world: &World| (world.pose(), world.checksum());
        self.source.check().is_ok_and(|it| state(&World::new(it.level)) == state(&self.start))
    }

    pub fn verify(&self) -> Verification {
        let mut world = self.start.clone();
        let mut first_difference = (world.pose() != self.track[0]).then_some(Ticks::ZERO);
        let mut checksums = self.checksums.iter();
        let mut has_unchecked_respawn = false;
        let ticks = (1..).map(Ticks).zip(self.keys.each_tick());
        for ((tick, buttons), &pose) in ticks.zip(&self.track[1..]) {
            let events = world.tick(buttons);
            if first_difference.is_some() {
                continue;
            }
            has_unchecked_respawn |= events.contains(&Event::Respawned);
            let sum = checksum(&world);
            let same = world.elapsed() == tick
                && world.pose() == pose
                && sum.is_none_or(|sum| checksums.next() == Some(&sum));
            if !same {
                first_difference = Some(tick);
            } else if sum.is_some() {
                has_unchecked_respawn = false;
            }
        }
        let differs_at_respawn = first_difference.is_some() && has_unchecked_respawn;
        Verification { end: world, first_difference, differs_at_respawn }
    }
}
