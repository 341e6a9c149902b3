//! One note while it sounds.

use std::time::Duration;

use kira::Frame;

use super::BLOCK;
use super::noise::Noise;
use super::note::{NoteEvent, Pitch};
use super::partials::Partials;

pub struct Voice {
    note: NoteEvent,
    age: Duration,
    /// In semitones, added to the written pitch.
    detune: f32,
    tuned_to: Option<Pitch>,
    /// As the last block ended.
    envelope: f32,
    gain: Frame,
    partials: Partials,
    noise: Option<Noise>,
}

impl Voice {
    pub fn new(note: NoteEvent, detune: f32, dt: f32, rng: fastrand::Rng) -> Self {
        let (instrument, hertz) = (&note.instrument, note.pitch.hertz());
        let gain = note.level.as_amplitude() / instrument.strength();
        Self {
            age: Duration::ZERO,
            detune,
            tuned_to: None,
            envelope: 0.0,
            gain: Frame::from_mono(gain).panned(note.pan),
            partials: Partials::new(&instrument.partials, hertz, dt),
            noise: instrument.noise.map(|noise| Noise::new(noise, hertz, dt, rng)),
            note,
        }
    }

    pub fn add_to(&mut self, frames: &mut [Frame; BLOCK], dt: f32) {
        let pitch = self.note.pitch_at(self.age).raised(self.detune);
        if self.tuned_to.replace(pitch) != Some(pitch) {
            self.partials.tune(&self.note.instrument.partials, pitch.hertz(), dt);
        }
        let mut samples = self.partials.render();
        if let Some(noise) = &mut self.noise {
            noise.add_to(&mut samples, pitch.hertz(), dt);
        }

        self.age += Duration::from_secs_f32(dt * BLOCK as f32);
        // A ramp across the block, since a step would click.
        let step = (self.note.envelope_at(self.age) - self.envelope) / BLOCK as f32;
        for (frame, sample) in frames.iter_mut().zip(samples) {
            self.envelope += step;
            *frame += self.gain * (sample * self.envelope);
        }
    }

    pub fn is_over(&self) -> bool {
        self.age > self.note.length + self.note.instrument.release
    }
}
