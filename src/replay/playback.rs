//! Steps through a replay, to watch it.

use std::sync::Arc;

use super::Replay;
use crate::sim::{Buttons, Event, Ticks, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PlaybackMode {
    Keys,
    /// The keys no longer give the recorded run, so the ghost is moved along its track.
    Track,
}

#[derive(Clone)]
pub struct Playback {
    replay: Arc<Replay>,
    mode: PlaybackMode,
    buttons: Vec<Buttons>,
    world: World,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let verifies = replay.verify().first_difference.is_none();
        let mode = if verifies { PlaybackMode::Keys } else { PlaybackMode::Track };
        let buttons = replay.keys.each_tick().collect();
        Self { mode, buttons, world: replay.start.clone(), replay }
    }

    /// `None` at the end.
    pub fn step(&mut self) -> Option<Vec<Event>> {
        let tick = self.world.elapsed().0 as usize;
        let buttons = *self.buttons.get(tick)?;
        Some(match self.mode {
            PlaybackMode::Keys => self.world.tick(buttons),
            PlaybackMode::Track => self.world.follow(self.replay.track[tick + 1], buttons),
        })
    }

    /// Going back plays the run again from its start, which is fast enough.
    pub fn seek(&mut self, tick: Ticks) {
        if tick < self.world.elapsed() {
            self.world = self.replay.start.clone();
        }
        while self.world.elapsed() < tick && self.step().is_some() {}
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn follows_track(&self) -> bool {
        self.mode == PlaybackMode::Track
    }
}
