//! A decaying band of noise: white noise through two state-variable filters.

use std::f32::consts::PI;

use super::BLOCK;
use super::instrument::NoiseBand;

/// In cycles a frame. The filters are stable below 0.5.
const HIGHEST_CENTRE: f32 = 0.4;
const INAUDIBLE: f32 = 1e-4;

pub struct Noise {
    band: NoiseBand,
    level: f32,
    decay_factor: f32,
    filters: [Filter; 2],
    rng: fastrand::Rng,
}

#[derive(Clone, Copy, Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Noise {
    pub fn new(band: NoiseBand, hertz: f32, dt: f32, rng: fastrand::Rng) -> Self {
        Self { decay_factor: band.centre.left_after(dt, hertz), ..Self::steady(band, rng) }
    }

    pub fn steady(band: NoiseBand, rng: fastrand::Rng) -> Self {
        Self { band, level: band.centre.level, decay_factor: 1.0, filters: Default::default(), rng }
    }

    pub fn add_to(&mut self, samples: &mut [f32; BLOCK], hertz: f32, dt: f32) {
        if self.level < INAUDIBLE {
            return;
        }
        let centre = (self.band.centre.ratio * hertz * dt).min(HIGHEST_CENTRE);
        let (slope, width) = ((PI * centre).tan(), self.band.q.recip());
        let feedback = (1.0 + slope * (slope + width)).recip();
        // Makes a band of any width as strong as a sine wave of the same level.
        let gain = (3.0 / (PI * centre * width)).sqrt();
        for sample in samples {
            let mut signal = self.rng.f32() * 2.0 - 1.0;
            for filter in &mut self.filters {
                let band = feedback * (filter.band + slope * (signal - filter.low));
                filter.band = 2.0 * band - filter.band;
                filter.low += 2.0 * slope * band;
                signal = band * width;
            }
            *sample += signal * gain * self.level;
            self.level *= self.decay_factor;
        }
    }
}
