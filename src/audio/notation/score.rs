//! Reads a score: its time and key, its phrases, and who plays them in the light and the dark.

use std::time::Duration;

use kira::Panning;

use super::band::Band;
use super::line::{Fault, Line, Text};
use super::part::Part;
use super::phrase::{Phrase, Phrases, read_phrase};
use crate::audio::synth::{Note, Pitch, Score};

struct Heading {
    key: Pitch,
    beats: usize,
    bar: Duration,
    bars: usize,
}

pub fn read_score<'a>(
    text: Text<'a>,
    band: &Band<'_>,
    shared: &Phrases<'a>,
) -> Result<Score, Fault> {
    let mut lines = text.lines();
    let heading = read_heading(lines.next().ok_or_else(|| text.missing("`key`"))?)?;
    let mut phrases = shared.clone();
    phrases.insert("rest", Phrase { bars: 1, tones: Vec::new() });
    let (mut light, mut dark) = (Vec::new(), Vec::new());
    for mut line in lines {
        match line.word() {
            "phrase" => read_phrase(line, Some(heading.beats), &mut phrases)?,
            "light" => light.extend(read_part(line, &heading, band, &phrases)?),
            "dark" => dark.extend(read_part(line, &heading, band, &phrases)?),
            word => return Err(line.fault("`phrase`, `light` or `dark`", word)),
        }
    }
    light.sort_by_key(|note| note.start);
    dark.sort_by_key(|note| note.start);
    Ok(Score { length: heading.bar * heading.bars as u32, light: light.into(), dark: dark.into() })
}

fn read_heading(mut line: Line<'_>) -> Result<Heading, Fault> {
    let key = after("key", &mut line)?.word();
    let key = line.pitch(key)?;
    let tempo = after("tempo", &mut line)?.number("beats a minute", 20..=300)?;
    let beats = after("beats", &mut line)?.number("beats a bar", 1..=12)?;
    let bars = after("bars", &mut line)?.number("bars", 1..=999)?;
    line.finish()?;
    Ok(Heading { key, beats, bar: Duration::from_secs(60) * beats as u32 / tempo, bars })
}

fn after<'a, 'b>(label: &str, line: &'b mut Line<'a>) -> Result<&'b mut Line<'a>, Fault> {
    match line.word() {
        word if word == label => Ok(line),
        word => Err(line.fault(format!("`{label}`"), word)),
    }
}

/// A part shorter than the score is repeated to fill it.
fn read_part(
    mut line: Line<'_>,
    heading: &Heading,
    band: &Band<'_>,
    phrases: &Phrases<'_>,
) -> Result<Vec<Note>, Fault> {
    let part = Part {
        instrument: band.instrument(&mut line)?,
        key: heading.key.raised(12.0 * f32::from(line.number("octaves", -4_i8..=4)?)),
        level: line.decibels()?,
        pan: Panning(line.number("a pan", -1.0..=1.0)?),
        bar: heading.bar,
        beats: heading.beats,
    };
    let mut order = Vec::new();
    for word in line.rest.split_whitespace() {
        let (name, times) = word.split_once('*').unwrap_or((word, "1"));
        let phrase = phrases.get(name).ok_or_else(|| line.fault("a known phrase", name))?;
        let times: u8 = times.parse().map_err(|_| line.fault("a count after `*`", times))?;
        order.extend(std::iter::repeat_n(phrase, times.into()));
    }
    let bars: usize = order.iter().map(|phrase| phrase.bars).sum();
    if !heading.bars.is_multiple_of(bars) {
        let expected = format!("a number of bars that divides {}", heading.bars);
        return Err(line.fault(expected, &bars.to_string()));
    }
    Ok(part.play(&order.repeat(heading.bars / bars)))
}
