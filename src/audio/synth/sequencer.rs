//! Starts each note of a list when it is due, and mixes the voices.

use std::sync::Arc;
use std::time::Duration;

use kira::Frame;

use super::BLOCK;
use super::note::NoteEvent;
use super::voice::Voice;

/// A note that starts while this many are sounding is dropped.
const MAX_VOICES: usize = 48;

pub struct Sequencer {
    /// In the order in which they start.
    notes: Arc<[NoteEvent]>,
    period: Option<Duration>,
    /// In semitones.
    detune: f32,
    next_note: usize,
    clock: Duration,
    voices: Vec<Voice>,
    block: [Frame; BLOCK],
    next_frame: usize,
    rng: fastrand::Rng,
}

impl Sequencer {
    pub fn once(notes: Arc<[NoteEvent]>, detune: f32, rng: fastrand::Rng) -> Self {
        Self {
            voices: Vec::with_capacity(notes.len().min(MAX_VOICES)),
            notes,
            period: None,
            detune,
            next_note: 0,
            clock: Duration::ZERO,
            block: [Frame::ZERO; BLOCK],
            next_frame: BLOCK,
            rng,
        }
    }

    /// Only the list starts again. The voices ring on, so the loop has no seam.
    pub fn looping(notes: Arc<[NoteEvent]>, period: Duration) -> Self {
        Self {
            period: Some(period),
            voices: Vec::with_capacity(MAX_VOICES),
            ..Self::once(notes, 0.0, fastrand::Rng::with_seed(0))
        }
    }

    /// `dt` is the length of a frame in seconds.
    pub fn next_frame(&mut self, dt: f32) -> Frame {
        if self.next_frame == BLOCK {
            self.start_notes(dt);
            self.render_block(dt);
        }
        self.next_frame += 1;
        self.block[self.next_frame - 1]
    }

    pub fn is_over(&self) -> bool {
        self.period.is_none() && self.next_note == self.notes.len() && self.voices.is_empty()
    }

    fn start_notes(&mut self, dt: f32) {
        if let Some(over) = self.period.and_then(|period| self.clock.checked_sub(period)) {
            (self.clock, self.next_note) = (over, 0);
        }
        while let Some(note) = self.notes.get(self.next_note)
            && note.start <= self.clock
        {
            self.next_note += 1;
            if self.voices.len() < MAX_VOICES {
                self.voices.push(Voice::new(note.clone(), self.detune, dt, self.rng.fork()));
            }
        }
    }

    fn render_block(&mut self, dt: f32) {
        (self.block, self.next_frame) = ([Frame::ZERO; BLOCK], 0);
        for voice in &mut self.voices {
            voice.add_to(&mut self.block, dt);
        }
        self.voices.retain(|voice| !voice.is_over());
        self.clock += Duration::from_secs_f32(dt * BLOCK as f32);
    }
}
