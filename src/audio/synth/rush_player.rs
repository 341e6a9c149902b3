//! The rush of air: bands of noise that grow higher and louder with the ghost's speed.

use std::convert::Infallible;

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use super::BLOCK;
use super::instrument::{NoiseBand, Partial};
use super::noise::Noise;
use super::note::Pitch;
use crate::audio::rush::Rush;

/// The pitch climbs two octaves from the faintest rush to the strongest, which is at D6.
const LOWEST: Pitch = Pitch(62.0);
const SEMITONES: f32 = 24.0;
/// Of the strongest rush.
const AMPLITUDE: f32 = 0.08;
/// The body of the air, and a faint whistle that makes its pitch plain.
const DRY: [NoiseBand; 2] = [band(0.7, 0.9, 0.8), band(1.0, 12.0, 0.6)];
/// The wash under the ghost, and the hiss of its spray.
const WET: [NoiseBand; 2] = [band(0.5, 2.0, 0.6), band(4.0, 0.8, 0.55)];

/// The time constant with which it follows the ghost.
const SMOOTHING_SECONDS: f32 = 0.04;
/// It dies away if it is not set again in this time, so whatever stops the ticks silences it: a
/// pause, a rewind, a change of screen. The slowest replay ticks more often than this.
const HOLD_SECONDS: f32 = 0.15;
/// A filter jumps to its target from this near, to avoid slow denormal numbers.
const EPSILON: f32 = 1e-4;

const fn band(ratio: f32, q: f32, level: f32) -> NoiseBand {
    NoiseBand { centre: Partial { ratio, level, ring: None }, q }
}

/// Controls a [`RushPlayer`] from another thread.
pub struct RushHandle(CommandWriter<Rush>);

impl RushHandle {
    pub fn set(&mut self, rush: Rush) {
        self.0.write(rush);
    }
}

/// Never finishes, and synthesises nothing while it is silent.
pub struct RushPlayer {
    commands: CommandReader<Rush>,
    wanted: Rush,
    hold_seconds_left: f32,
    /// Both follow `wanted`, from 0 to 1.
    strength: f32,
    wetness: f32,
    dry: NoiseLayer,
    wet: NoiseLayer,
    block: [Frame; BLOCK],
    next_frame: usize,
}

struct NoiseLayer {
    /// Each ear has its own noise, so that the air is all round and leaves the centre to effects.
    channels: [[Noise; 2]; 2],
    /// As the last block ended.
    gain: f32,
}

impl RushPlayer {
    pub fn new(rng: &mut fastrand::Rng) -> (Self, RushHandle) {
        let (writer, commands) = command_writer_and_reader();
        let player = Self {
            commands,
            wanted: Rush::default(),
            hold_seconds_left: 0.0,
            strength: 0.0,
            wetness: 0.0,
            dry: NoiseLayer::new(DRY, rng),
            wet: NoiseLayer::new(WET, rng),
            block: [Frame::ZERO; BLOCK],
            next_frame: BLOCK,
        };
        (player, RushHandle(writer))
    }

    fn render_block(&mut self, dt: f32) {
        let seconds = dt * BLOCK as f32;
        self.hold_seconds_left -= seconds;
        if self.hold_seconds_left <= 0.0 {
            self.wanted.strength = 0.0;
        }
        self.strength = smoothed(self.strength, self.wanted.strength, seconds);
        self.wetness = smoothed(self.wetness, f32::from(self.wanted.is_wet), seconds);

        let hertz = LOWEST.raised(SEMITONES * self.strength).hertz();
        let gain = AMPLITUDE * self.strength;
        (self.block, self.next_frame) = ([Frame::ZERO; BLOCK], 0);
        // The power stays the same throughout the blend.
        self.dry.add_to(&mut self.block, gain * (1.0 - self.wetness).sqrt(), hertz, dt);
        self.wet.add_to(&mut self.block, gain * self.wetness.sqrt(), hertz, dt);
    }
}

fn smoothed(value: f32, target: f32, seconds: f32) -> f32 {
    let left = (value - target) * (-seconds / SMOOTHING_SECONDS).exp();
    if left.abs() < EPSILON { target } else { target + left }
}

impl NoiseLayer {
    fn new(bands: [NoiseBand; 2], rng: &mut fastrand::Rng) -> Self {
        let channels = [bands; 2].map(|bands| bands.map(|band| Noise::steady(band, rng.fork())));
        Self { channels, gain: 0.0 }
    }

    fn add_to(&mut self, frames: &mut [Frame; BLOCK], gain: f32, hertz: f32, dt: f32) {
        let from = std::mem::replace(&mut self.gain, gain);
        if from == 0.0 && gain == 0.0 {
            return;
        }
        let [left, right] = self.channels.each_mut().map(|bands| {
            let mut samples = [0.0; BLOCK];
            for noise in bands {
                noise.add_to(&mut samples, hertz, dt);
            }
            samples
        });
        for (index, frame) in frames.iter_mut().enumerate() {
            // A ramp across the block, since a step would click.
            let ramp = from + (gain - from) * index as f32 / BLOCK as f32;
            *frame += Frame::new(left[index], right[index]) * ramp;
        }
    }
}

impl SoundData for RushPlayer {
    type Error = Infallible;
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), Infallible> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for RushPlayer {
    fn on_start_processing(&mut self) {
        if let Some(rush) = self.commands.read() {
            (self.wanted, self.hold_seconds_left) = (rush, HOLD_SECONDS);
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        for frame in out {
            if self.next_frame == BLOCK {
                self.render_block(dt as f32);
            }
            *frame = self.block[self.next_frame];
            self.next_frame += 1;
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
