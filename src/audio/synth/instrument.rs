//! What an instrument is: sine waves and a band of noise, each dying away at its own rate.

use std::time::Duration;

pub const MAX_PARTIALS: usize = 16;

#[derive(Debug, Default)]
pub struct Instrument {
    pub attack: Duration,
    /// To fall by 60 dB once the note has ended.
    pub release: Duration,
    pub partials: Vec<Partial>,
    pub noise: Option<NoiseBand>,
    pub vibrato: Option<Vibrato>,
    pub scoop: Option<Scoop>,
}

#[derive(Clone, Copy, Debug)]
pub struct Partial {
    /// Its frequency, as a multiple of the note's.
    pub ratio: f32,
    pub level: f32,
    /// To fall by 60 dB at middle C, unless it holds steady.
    pub ring: Option<Duration>,
}

/// Wind in a flute, or the click of a plectrum.
#[derive(Clone, Copy, Debug)]
pub struct NoiseBand {
    pub centre: Partial,
    /// The centre's frequency over the band's width.
    pub q: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Vibrato {
    pub semitones: f32,
    pub hertz: f32,
    /// To reach its full depth.
    pub onset: Duration,
}

/// A note starts out of tune by this much, and settles.
#[derive(Clone, Copy, Debug)]
pub struct Scoop {
    pub semitones: f32,
    pub time: Duration,
}

impl Instrument {
    /// The amplitude of a sine wave as strong as the partials together, or as the noise if there
    /// are none. Dividing by it lets a level mean much the same on every instrument.
    pub fn strength(&self) -> f32 {
        let power: f32 = self.partials.iter().map(|partial| partial.level.powi(2)).sum();
        if power > 0.0 { power.sqrt() } else { 1.0 }
    }
}

impl Partial {
    /// What is left of it after `seconds`. Notes two octaves higher die twice as fast.
    pub fn left_after(self, seconds: f32, note_hertz: f32) -> f32 {
        const MIDDLE_C_HERTZ: f32 = 261.6;
        let rate = (note_hertz / MIDDLE_C_HERTZ).sqrt();
        self.ring.map_or(1.0, |ring| decay(seconds * rate, ring))
    }
}

/// What is left after `seconds` of a sound that falls by 60 dB in `time`.
pub fn decay(seconds: f32, time: Duration) -> f32 {
    0.001_f32.powf(seconds / time.as_secs_f32().max(f32::EPSILON))
}
