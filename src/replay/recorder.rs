//! Plays a world, and keeps a replay of it.

use std::sync::Arc;

use super::{Assist, CHECKSUM_PERIOD, LONGEST_RUN, Replay, checksum};
use crate::import::LevelSource;
use crate::sim::tuning::RULES_VERSION;
use crate::sim::{Button, Buttons, Event, Hold, Keys, Phase, Ticks, World};

#[derive(Clone)]
pub struct Recorder {
    world: World,
    replay: Replay,
    /// The world at each checksum, so that a rewind plays at most a second again.
    snapshots: Vec<World>,
}

impl Recorder {
    /// `start` is the source's level, before its first tick.
    pub fn new(source: Arc<LevelSource>, start: World) -> Self {
        let replay = Replay {
            source,
            start: start.clone(),
            rules: RULES_VERSION,
            player: None,
            assists: Vec::new(),
            keys: Keys::default(),
            checksums: Vec::new(),
            track: vec![start.pose()],
        };
        Self { world: start, replay, snapshots: Vec::new() }
    }

    pub fn tick(&mut self, buttons: Buttons) -> Vec<Event> {
        let recording = self.world.phase() != Phase::Won && self.world.elapsed() < LONGEST_RUN;
        let events = self.world.tick(buttons);
        if recording {
            self.replay.keys.push(Hold { buttons, ticks: 1 });
            self.replay.track.push(self.world.pose());
            if let Some(checksum) = checksum(&self.world) {
                self.replay.checksums.push(checksum);
                self.snapshots.push(self.world.clone());
            }
            if buttons.contains(Button::Invulnerable) {
                self.mark(Assist::Invulnerable.name());
            }
        }
        events
    }

    /// Plays all of `keys`, or as many as it takes to win.
    pub fn play(&mut self, keys: &Keys) {
        for buttons in keys.each_tick().take(LONGEST_RUN.0 as usize) {
            self.tick(buttons);
        }
    }

    pub fn finish_with(mut self, keys: &Keys) -> Replay {
        self.play(keys);
        self.replay
    }

    /// Presses Restart until the ghost respawns, which may take a few ticks.
    pub fn restart(&mut self) {
        while self.world.phase() != Phase::Won {
            let is_held = self.world.buttons().contains(Button::Restart);
            let buttons = if is_held { Buttons::empty() } else { Button::Restart.into() };
            if self.tick(buttons).contains(&Event::Respawned) {
                return;
            }
        }
    }

    /// Undoes the last tick, as if it had never been played.
    pub fn rewind(&mut self) {
        let Some(tick) = self.replay.duration().0.checked_sub(1) else { return };
        self.mark(Assist::Rewind.name());
        self.replay.keys.shorten();
        self.replay.track.pop();
        self.snapshots.truncate((tick / CHECKSUM_PERIOD) as usize);
        self.replay.checksums.truncate(self.snapshots.len());
        self.world = self.snapshots.last().unwrap_or(&self.replay.start).clone();
        for buttons in self.replay.keys.last_ticks(Ticks(tick % CHECKSUM_PERIOD)) {
            self.world.tick(buttons);
        }
    }

    /// Notes, by its name, that an assist was used.
    pub fn mark(&mut self, assist: &str) {
        if !self.replay.assists.iter().any(|marked| marked == assist) {
            self.replay.assists.push(assist.to_owned());
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }
}
