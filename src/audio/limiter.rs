//! Keeps the signal in range: under the device's full scale, and over the denormal numbers.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// 1 dB under full scale, which leaves room for a resampler's overshoot.
pub const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.25;
/// 200 dB under full scale.
const FLOOR: f32 = 1e-10;

/// Turns the whole mix down for a moment when it would pass the ceiling.
#[derive(Default)]
pub struct Limiter {
    /// The recent peak, as a multiple of the ceiling.
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let recovery = 1.0 - dt as f32 / RECOVERY_SECONDS;
        for frame in frames {
            let level = frame.left.abs().max(frame.right.abs()) / CEILING;
            self.peak = (self.peak * recovery).max(level).max(1.0);
            *frame /= self.peak;
        }
    }
}

/// Adds noise that nobody can hear. Without it a reverb's tail decays into denormal numbers, which
/// are many times slower to work with.
pub struct NoiseFloor(pub fastrand::Rng);

impl Effect for NoiseFloor {
    fn process(&mut self, frames: &mut [Frame], _: f64, _: &Info) {
        for frame in frames {
            *frame += Frame::from_mono(self.0.f32() * FLOOR);
        }
    }
}
