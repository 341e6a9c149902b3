//! One note of a score or an effect, and how its pitch and loudness move.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::time::Duration;

use kira::{Decibels, Panning};

use super::instrument::{Instrument, Scoop, decay};

/// In semitones, numbered as MIDI does: middle C is 60.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pitch(pub f32);

impl Pitch {
    pub fn raised(self, semitones: f32) -> Self {
        Self(self.0 + semitones)
    }

    pub fn hertz(self) -> f32 {
        440.0 * ((self.0 - 69.0) / 12.0).exp2()
    }
}

#[derive(Clone, Debug)]
pub struct NoteEvent {
    pub instrument: Arc<Instrument>,
    pub start: Duration,
    pub length: Duration,
    /// It slides from this to `pitch`, taking the time `glide`.
    pub from: Pitch,
    pub pitch: Pitch,
    pub glide: Duration,
    pub level: Decibels,
    pub pan: Panning,
}

impl NoteEvent {
    pub fn pitch_at(&self, age: Duration) -> Pitch {
        let glide = (self.from.0 - self.pitch.0) * (1.0 - ease(age, self.glide));
        let settling = |scoop: Scoop| scoop.semitones * (1.0 - progress(age, scoop.time)).powi(2);
        let scoop = self.instrument.scoop.map_or(0.0, settling);
        let vibrato = self.instrument.vibrato.map_or(0.0, |vibrato| {
            let swing = (TAU * vibrato.hertz * age.as_secs_f32()).sin();
            vibrato.semitones * ease(age, vibrato.onset) * swing
        });
        self.pitch.raised(glide + scoop + vibrato)
    }

    /// From 0 to 1.
    pub fn envelope_at(&self, age: Duration) -> f32 {
        let released = age.saturating_sub(self.length).as_secs_f32();
        ease(age, self.instrument.attack) * decay(released, self.instrument.release)
    }
}

fn progress(age: Duration, time: Duration) -> f32 {
    if age < time { age.div_duration_f32(time) } else { 1.0 }
}

/// Progress with a gentle start and end.
fn ease(age: Duration, time: Duration) -> f32 {
    let done = progress(age, time);
    done * done * (3.0 - 2.0 * done)
}
