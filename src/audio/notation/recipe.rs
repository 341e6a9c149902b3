//! Reads the effects: each is a short table of notes.

use enumset::EnumSet;
use kira::{Decibels, Panning};
use rustc_hash::FxHashMap;

use super::instruments::Instruments;
use super::line::{LineParser, NotationError, SourceFile};
use crate::audio::effect::Effect;
use crate::audio::synth::{EffectPatch, NoteEvent};

pub fn read_recipes(
    text: SourceFile<'_>,
    instruments: &Instruments<'_>,
) -> Result<FxHashMap<Effect, EffectPatch>, NotationError> {
    let mut recipes = FxHashMap::default();
    let mut wanted = EnumSet::<Effect>::all();
    for (mut title, lines) in text.paragraphs("effect")? {
        let name = title.word();
        let effect = wanted.iter().find(|effect| format!("{effect:?}") == name);
        let effect = effect.ok_or_else(|| title.error("an effect with no recipe yet", name))?;
        let (level, variation) = (title.decibels()?, title.number("semitones", 0.0..=12.0)?);
        title.finish()?;
        let notes = lines.into_iter().map(|line| read_note(line, instruments, level));
        let mut notes = notes.collect::<Result<Vec<_>, _>>()?;
        notes.sort_by_key(|note| note.start);
        recipes.insert(effect, EffectPatch { notes: notes.into(), variation });
        wanted.remove(effect);
    }
    match wanted.iter().next() {
        Some(effect) => Err(text.missing(format!("`effect {effect:?}`"))),
        None => Ok(recipes),
    }
}

fn read_note(
    mut line: LineParser<'_>,
    instruments: &Instruments<'_>,
    level: Decibels,
) -> Result<NoteEvent, NotationError> {
    let (start, instrument) = (line.seconds()?, instruments.instrument(&mut line)?);
    let pitches = line.word();
    let (from, to) = pitches.split_once('>').unwrap_or((pitches, pitches));
    let (from, pitch) = (line.pitch(from)?, line.pitch(to)?);
    let (length, level) = (line.seconds()?, level + line.decibels()?);
    line.finish()?;
    Ok(NoteEvent {
        instrument,
        start,
        length,
        from,
        pitch,
        glide: length,
        level,
        pan: Panning::CENTER,
    })
}
