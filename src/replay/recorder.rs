//! Plays a world, and keeps a replay of it.

use std::sync::Arc;

use super::{LONGEST_RUN, Replay, checksum};
use crate::level::Source;
use crate::sim::tuning::RULES_VERSION;
use crate::sim::{Buttons, Event, Hold, Keys, Phase, World};

pub struct Recorder {
    world: World,
    replay: Replay,
}

impl Recorder {
    /// `start` is the source's level, before its first tick.
    pub fn new(source: Arc<Source>, start: World) -> Self {
        let replay = Replay {
            source,
            start: start.clone(),
            rules: RULES_VERSION,
            assists: Vec::new(),
            keys: Keys::default(),
            checksums: Vec::new(),
            track: vec![start.pose()],
        };
        Self { world: start, replay }
    }

    pub fn tick(&mut self, buttons: Buttons) -> Vec<Event> {
        let recording = self.world.phase() != Phase::Won && self.world.elapsed() < LONGEST_RUN;
        let events = self.world.tick(buttons);
        if recording {
            self.replay.keys.push(Hold { buttons, ticks: 1 });
            self.replay.track.push(self.world.pose());
            self.replay.checksums.extend(checksum(&self.world));
        }
        events
    }

    /// Plays all of `keys`, or as many as it takes to win.
    pub fn finish_with(mut self, keys: &Keys) -> Replay {
        for buttons in keys.each_tick().take(LONGEST_RUN.0 as usize) {
            self.tick(buttons);
        }
        self.replay
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}
