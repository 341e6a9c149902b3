//! Notices a player who keeps failing at one checkpoint.

use rustc_hash::FxHashSet;

use crate::sim::{EntityId, Event, TICKS_PER_SECOND, Ticks, World};

/// Six deaths, or three retries or instant deaths.
const STUCK_AT: u32 = 6;
/// A death sooner than this after a respawn suggests that the checkpoint is to blame.
const INSTANT: Ticks = Ticks(TICKS_PER_SECOND);

#[derive(Default)]
pub struct StuckDetector {
    /// Since the last progress. A retry or an instant death counts twice.
    failures: u32,
    since_respawn: Ticks,
    taken: FxHashSet<EntityId>,
    most_wisps: usize,
}

impl StuckDetector {
    /// Call after every tick.
    pub fn watch(&mut self, world: &World, events: &[Event]) {
        self.since_respawn.count_up();
        for event in events {
            match *event {
                Event::Checkpoint(id) => {
                    let wisps = world.state().wisps.len();
                    if self.taken.insert(id) || wisps > self.most_wisps {
                        (self.failures, self.most_wisps) = (0, wisps);
                    }
                }
                Event::Died if self.since_respawn >= INSTANT => self.failures += 1,
                Event::Died | Event::Restarted => self.failures += 2,
                Event::WentBack => *self = Self::default(),
                Event::Respawned => self.since_respawn = Ticks::ZERO,
                _ => {}
            }
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.failures >= STUCK_AT
    }
}
