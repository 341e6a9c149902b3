//! The air that the ghost has lately stirred, which scenery and water answer.

use std::collections::VecDeque;

use super::{Point, Rect};
use crate::sim::Player;

/// In ticks.
const MEMORY: usize = 120;
const SWING_PERIOD: f32 = 52.0;
const DECAY: f32 = 34.0;
/// In pixels from a thing's edge.
const REACH: f32 = 20.0;

#[derive(Default)]
pub struct Wake {
    /// The ghost's centre and speed in each tick, the latest first.
    track: VecDeque<(Point, Point)>,
}

pub struct WakeSample {
    pub at: Point,
    /// In pixels a tick.
    pub speed: Point,
    /// In ticks.
    pub age: u32,
}

impl Wake {
    pub fn watch(&mut self, player: &Player) {
        self.track.truncate(MEMORY - 1);
        self.track.push_front((player.centre().into(), (player.speed + player.drift).into()));
    }

    pub fn samples(&self) -> impl Iterator<Item = WakeSample> {
        (0..).zip(&self.track).map(|(age, &(at, speed))| WakeSample { at, speed, age })
    }

    /// How far something in `rect` has swung to the right: about 1 just after a run through it.
    /// Each tick's push dies away as a pendulum's would.
    pub fn swing(&self, rect: Rect) -> f32 {
        let near = rect.grown(REACH as i32);
        let pushes =
            self.samples().filter(|sample| near.contains(sample.at.floor())).map(|sample| {
                let (age, nearness) =
                    (sample.age as f32, 1.0 - rect.distance_to(sample.at) / REACH);
                let swing =
                    (age * std::f32::consts::TAU / SWING_PERIOD).sin() * (-age / DECAY).exp();
                (sample.speed.x + 0.3 * sample.speed.y) * nearness.max(0.0) * swing
            });
        pushes.sum::<f32>() * 0.05
    }
}
