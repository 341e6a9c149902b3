//! Reads the effects: each is a short table of notes.

use enumset::EnumSet;
use kira::{Decibels, Panning};
use rustc_hash::FxHashMap;

use super::band::Band;
use super::line::{Fault, Line, Text};
use crate::audio::effect::Effect;
use crate::audio::synth::{Note, Recipe};

pub fn read_recipes(text: Text<'_>, band: &Band<'_>) -> Result<FxHashMap<Effect, Recipe>, Fault> {
    let mut recipes = FxHashMap::default();
    let mut wanted = EnumSet::<Effect>::all();
    for (mut title, lines) in text.paragraphs("effect")? {
        let name = title.word();
        let effect = wanted.iter().find(|effect| format!("{effect:?}") == name);
        let effect = effect.ok_or_else(|| title.fault("an effect with no recipe yet", name))?;
        let (level, variation) = (title.decibels()?, title.number("semitones", 0.0..=12.0)?);
        title.finish()?;
        let notes = lines.into_iter().map(|line| read_note(line, band, level));
        let mut notes = notes.collect::<Result<Vec<_>, _>>()?;
        notes.sort_by_key(|note| note.start);
        recipes.insert(effect, Recipe { notes: notes.into(), variation });
        wanted.remove(effect);
    }
    match wanted.iter().next() {
        Some(effect) => Err(text.missing(format!("`effect {effect:?}`"))),
        None => Ok(recipes),
    }
}

fn read_note(mut line: Line<'_>, band: &Band<'_>, level: Decibels) -> Result<Note, Fault> {
    let (start, instrument) = (line.seconds()?, band.instrument(&mut line)?);
    let pitches = line.word();
    let (from, to) = pitches.split_once('>').unwrap_or((pitches, pitches));
    let (from, pitch) = (line.pitch(from)?, line.pitch(to)?);
    let (length, level) = (line.seconds()?, level + line.decibels()?);
    line.finish()?;
    Ok(Note { instrument, start, length, from, pitch, glide: length, level, pan: Panning::CENTER })
}
