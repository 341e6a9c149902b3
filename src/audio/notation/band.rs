//! Reads the instruments.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::line::{Fault, Line, Text};
use crate::audio::synth::{Breath, Instrument, MAX_PARTIALS, Partial, Scoop, Vibrato};

pub struct Band<'a>(FxHashMap<&'a str, Arc<Instrument>>);

impl Band<'_> {
    /// The one that the line's next word names.
    pub fn instrument(&self, line: &mut Line<'_>) -> Result<Arc<Instrument>, Fault> {
        let name = line.word();
        self.0.get(name).cloned().ok_or_else(|| line.fault("an instrument", name))
    }
}

pub fn read_band(text: Text<'_>) -> Result<Band<'_>, Fault> {
    let mut band = FxHashMap::default();
    for (mut title, lines) in text.paragraphs("instrument")? {
        let name = title.word();
        let (attack, release) = (title.seconds()?, title.seconds()?);
        title.finish()?;
        let mut instrument = Instrument { attack, release, ..Default::default() };
        for mut line in lines {
            read_property(&mut line, &mut instrument)?;
            line.finish()?;
        }
        if band.insert(name, Arc::new(instrument)).is_some() {
            return Err(title.fault("a new name", name));
        }
    }
    Ok(Band(band))
}

fn read_property(line: &mut Line<'_>, instrument: &mut Instrument) -> Result<(), Fault> {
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
            instrument.breath = Some(Breath { centre: Partial { ratio, level, ring }, q });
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
            return Err(line.fault(expected, word));
        }
    }
    Ok(())
}

fn ratio(line: &mut Line<'_>) -> Result<f32, Fault> {
    line.number("a ratio", 0.1..=64.0)
}

fn level(line: &mut Line<'_>) -> Result<f32, Fault> {
    line.number("a level", 0.0..=4.0)
}

fn semitones(line: &mut Line<'_>) -> Result<f32, Fault> {
    line.number("semitones", -24.0..=24.0)
}
