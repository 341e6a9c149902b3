//! Reads the effects: each is a short table of notes.

use kira::{Decibels, Panning};
use rustc_hash::FxHashSet;

use super::instruments::Instruments;
use super::line::{LineParser, Parsed, SourceFile};
use crate::audio::synth::{EffectPatch, NoteEvent};

/// In the order of the file, which is how a `Sound` names one.
pub fn read_recipes(
    text: SourceFile<'_>,
    instruments: &Instruments<'_>,
) -> Parsed<Vec<EffectPatch>> {
    let (mut recipes, mut names) = (Vec::new(), FxHashSet::default());
    for (mut title, lines) in text.paragraphs("effect")? {
        let name = title.word();
        if !names.insert(name) {
            return Err(title.error("a new name", name));
        }
        let (level, variation) = (title.decibels()?, title.number("semitones", 0.0..=12.0)?);
        title.finish()?;
        let notes = lines.into_iter().map(|line| read_note(line, instruments, level));
        let mut notes = notes.collect::<Result<Vec<_>, _>>()?;
        notes.sort_by_key(|note| note.start);
        recipes.push(EffectPatch { notes: notes.into(), variation });
    }
    Ok(recipes)
}

fn read_note(
    mut line: LineParser<'_>,
    instruments: &Instruments<'_>,
    level: Decibels,
) -> Parsed<NoteEvent> {
    let (start, instrument) = (line.seconds()?, instruments.instrument(&mut line)?);
    let pitches = line.word();
    let (from, to) = pitches.split_once('>').unwrap_or((pitches, pitches));
    let (from, pitch) = (line.pitch(from)?, line.pitch(to)?);
    let (length, level) = (line.seconds()?, level + line.decibels()?);
    line.finish()?;
    let (glide, pan) = (length, Panning::CENTER);
    Ok(NoteEvent { instrument, start, length, from, pitch, glide, level, pan })
}
