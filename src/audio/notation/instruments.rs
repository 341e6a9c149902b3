//! Reads the instruments.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::line::{LineParser, Parsed, SourceFile};
use crate::audio::synth::{Instrument, MAX_PARTIALS, NoiseBand, Partial, Scoop, Vibrato};

pub struct Instruments<'a>(FxHashMap<&'a str, Arc<Instrument>>);

impl Instruments<'_> {
    /// The one that the line's next word names.
    pub fn instrument(&self, line: &mut LineParser<'_>) -> Parsed<Arc<Instrument>> {
        let name = line.word();
        self.0.get(name).cloned().ok_or_else(|| line.error("an instrument", name))
    }
}

pub fn read_instruments(text: SourceFile<'_>) -> Parsed<Instruments<'_>> {
    let mut instruments = FxHashMap::default();
    for (mut title, lines) in text.paragraphs("instrument")? {
        let name = title.word();
        let (attack, release) = (title.seconds()?, title.seconds()?);
        title.finish()?;
        let mut instrument = Instrument { attack, release, ..Default::default() };
        for mut line in lines {
            read_property(&mut line, &mut instrument)?;
            line.finish()?;
        }
        if instruments.insert(name, Arc::new(instrument)).is_some() {
            return Err(title.error("a new name", name));
        }
    }
    Ok(Instruments(instruments))
}

fn read_property(line: &mut LineParser<'_>, instrument: &mut Instrument) -> Parsed<()> {
    match line.word() {
        "ratios" => {
            while !line.is_finished() && instrument.partials.len() < MAX_PARTIALS {
                instrument.partials.push(Partial { ratio: ratio(line)?, level: 1.0, ring: None });
            }
        }
        "levels" => {
            for partial in &mut instrument.partials {
                partial.level = level(line)?;
            }
        }
        "rings" => {
            for partial in &mut instrument.partials {
                partial.ring = Some(line.seconds()?);
            }
        }
        "noise" => {
            let (ratio, q, level) = (ratio(line)?, line.number("a Q", 0.3..=50.0)?, level(line)?);
            let ring = (!line.is_finished()).then(|| line.seconds()).transpose()?;
            instrument.noise = Some(NoiseBand { centre: Partial { ratio, level, ring }, q });
        }
        "vibrato" => {
            let (semitones, hertz) = (semitones(line)?, line.number("hertz", 0.0..=50.0)?);
            instrument.vibrato = Some(Vibrato { semitones, hertz, onset: line.seconds()? });
        }
        "scoop" => {
            instrument.scoop = Some(Scoop { semitones: semitones(line)?, time: line.seconds()? });
        }
        word => {
            let expected = "`ratios`, `levels`, `rings`, `noise`, `vibrato` or `scoop`";
            return Err(line.error(expected, word));
        }
    }
    Ok(())
}

fn ratio(line: &mut LineParser<'_>) -> Parsed<f32> {
    line.number("a ratio", 0.1..=64.0)
}

fn level(line: &mut LineParser<'_>) -> Parsed<f32> {
    line.number("a level", 0.0..=4.0)
}

fn semitones(line: &mut LineParser<'_>) -> Parsed<f32> {
    line.number("semitones", -24.0..=24.0)
}
