//! Turns written notes into note events, adding ornaments, stress and humanisation.

use std::sync::Arc;
use std::time::Duration;

use kira::{Decibels, Panning};

use super::phrase::{MusicPhrase, WrittenNote};
use crate::audio::synth::{Instrument, NoteEvent, Pitch};

const SLIDE_SEMITONES: f32 = 2.0;
const SLIDE_TIME: Duration = Duration::from_millis(170);
/// Between the notes of a chord.
const STRUM: Duration = Duration::from_millis(14);
/// Between the strokes of a tremolo.
const STROKE: Duration = Duration::from_millis(75);
const LATER_STROKES: Decibels = Decibels(-6.0);
const ACCENT: Decibels = Decibels(4.0);
const OFF_BEAT: Decibels = Decibels(-2.5);
/// The greatest random delay, and the greatest random drop in level.
const LATENESS: Duration = Duration::from_millis(7);
const UNEVENNESS: Decibels = Decibels(-2.0);

pub struct ScoreHeader {
    pub key: Pitch,
    pub beats: usize,
    pub bar: Duration,
    pub bars: usize,
}

pub struct ScorePart<'a> {
    pub header: &'a ScoreHeader,
    pub instrument: Arc<Instrument>,
    pub key: Pitch,
    pub level: Decibels,
    pub pan: Panning,
}

impl ScorePart<'_> {
    pub fn play(&self, phrases: &[&MusicPhrase]) -> Vec<NoteEvent> {
        let mut rng = fastrand::Rng::with_seed(self.key.0.to_bits().into());
        let (mut notes, mut bars) = (Vec::new(), 0);
        for phrase in phrases {
            for written in &phrase.notes {
                let note =
                    self.note(WrittenNote { start: bars as f64 + written.start, ..*written });
                let strokes = if written.tremolo { tremolo(&note) } else { vec![note] };
                notes.extend(strokes.into_iter().map(|note| humanise(note, &mut rng)));
            }
            bars += phrase.bars;
        }
        notes
    }

    fn note(&self, written: WrittenNote) -> NoteEvent {
        let ScoreHeader { beats, bar, .. } = *self.header;
        let beat = written.start * beats as f64;
        let stress = match (written.accent, (beat - beat.round()).abs() < 0.01) {
            (true, _) => ACCENT,
            (false, true) => Decibels::IDENTITY,
            (false, false) => OFF_BEAT,
        };
        let (pitch, length) = (self.key.raised(written.semitones), bar.mul_f64(written.length));
        NoteEvent {
            instrument: Arc::clone(&self.instrument),
            start: bar.mul_f64(written.start) + STRUM * written.chord_index,
            length,
            from: if written.slide { pitch.raised(-SLIDE_SEMITONES) } else { pitch },
            pitch,
            glide: SLIDE_TIME.min(length / 2),
            level: self.level + stress,
            pan: self.pan,
        }
    }
}

/// One firm stroke and then lighter ones, for as long as the note lasts.
fn tremolo(note: &NoteEvent) -> Vec<NoteEvent> {
    let first = NoteEvent { length: STROKE, ..note.clone() };
    let later = (1..note.length.div_duration_f32(STROKE) as u32).map(|stroke| NoteEvent {
        start: note.start + STROKE * stroke,
        from: note.pitch,
        level: note.level + LATER_STROKES,
        ..first.clone()
    });
    later.chain([first.clone()]).collect()
}

fn humanise(note: NoteEvent, rng: &mut fastrand::Rng) -> NoteEvent {
    NoteEvent {
        start: note.start + LATENESS.mul_f32(rng.f32()),
        level: note.level + Decibels(UNEVENNESS.0 * rng.f32()),
        ..note
    }
}
