//! A bank of decaying sine waves.
//!
//! Each is a phasor, rotated and decayed by one complex multiplication a frame. They are stored in
//! arrays of four so that the compiler can use SIMD.

use std::f32::consts::TAU;

use super::BLOCK;
use super::instrument::Partial;

const LANES: usize = 4;
const GROUPS: usize = super::MAX_PARTIALS / LANES;
/// In cycles a frame. From 0.5 upward, a wave would alias.
const FASTEST: f32 = 0.45;
/// A wave this weak is stopped before it reaches the slow, denormal numbers.
const INAUDIBLE: f32 = 1e-6;

#[derive(Clone, Copy, Default)]
struct Group {
    x: [f32; LANES],
    y: [f32; LANES],
    cos: [f32; LANES],
    sin: [f32; LANES],
    shrink: [f32; LANES],
}

pub struct Partials([Group; GROUPS]);

impl Partials {
    pub fn new(partials: &[Partial], hertz: f32, dt: f32) -> Self {
        let mut groups = [Group::default(); GROUPS];
        for (group, partials) in groups.iter_mut().zip(partials.chunks(LANES)) {
            for (lane, partial) in partials.iter().enumerate() {
                group.x[lane] = partial.level;
                group.shrink[lane] = partial.left_after(dt, hertz);
            }
        }
        Self(groups)
    }

    pub fn tune(&mut self, partials: &[Partial], hertz: f32, dt: f32) {
        for (group, partials) in self.0.iter_mut().zip(partials.chunks(LANES)) {
            for (lane, partial) in partials.iter().enumerate() {
                let turns = partial.ratio * hertz * dt;
                let shrink = if turns < FASTEST { group.shrink[lane] } else { 0.0 };
                let (sin, cos) = (TAU * turns).sin_cos();
                (group.sin[lane], group.cos[lane]) = (sin * shrink, cos * shrink);
            }
        }
    }

    pub fn render(&mut self) -> [f32; BLOCK] {
        let mut sums = [[0.0; LANES]; BLOCK];
        for group in &mut self.0 {
            if group.stop_inaudible() > 0.0 {
                group.add_to(&mut sums);
            }
        }
        sums.map(|lanes| lanes.iter().sum())
    }
}

impl Group {
    /// Returns the size of what is left.
    fn stop_inaudible(&mut self) -> f32 {
        let mut left = 0.0;
        for (x, y) in self.x.iter_mut().zip(&mut self.y) {
            if x.abs() + y.abs() < INAUDIBLE {
                (*x, *y) = (0.0, 0.0);
            }
            left += x.abs() + y.abs();
        }
        left
    }

    fn add_to(&mut self, sums: &mut [[f32; LANES]; BLOCK]) {
        let Self { mut x, mut y, cos, sin, .. } = *self;
        for sum in sums {
            for lane in 0..LANES {
                (x[lane], y[lane]) = (
                    x[lane] * cos[lane] - y[lane] * sin[lane],
                    x[lane] * sin[lane] + y[lane] * cos[lane],
                );
                sum[lane] += y[lane];
            }
        }
        (self.x, self.y) = (x, y);
    }
}
