//! Reads a score: its time and key, its phrases, and its light and dark parts.

use std::time::Duration;

use kira::Panning;

use super::instruments::Instruments;
use super::line::{LineParser, Parsed, SourceFile};
use super::part::{ScoreHeader, ScorePart};
use super::phrase::{MusicPhrase, Phrases, read_phrase};
use crate::audio::synth::{MusicScore, NoteEvent};

pub fn read_score<'a>(
    text: SourceFile<'a>,
    instruments: &Instruments<'_>,
    shared: &Phrases<'a>,
) -> Parsed<MusicScore> {
    let mut lines = text.lines();
    let header = read_header(lines.next().ok_or_else(|| text.missing("`key`"))?)?;
    let mut phrases = shared.clone();
    phrases.insert("rest", MusicPhrase { bars: 1, notes: Vec::new() });
    let (mut light, mut dark) = (Vec::new(), Vec::new());
    for mut line in lines {
        match line.word() {
            "phrase" => read_phrase(line, Some(header.beats), &mut phrases)?,
            "light" => light.extend(read_part(line, &header, instruments, &phrases)?),
            "dark" => dark.extend(read_part(line, &header, instruments, &phrases)?),
            word => return Err(line.error("`phrase`, `light` or `dark`", word)),
        }
    }
    light.sort_by_key(|note| note.start);
    dark.sort_by_key(|note| note.start);
    let length = header.bar * header.bars as u32;
    Ok(MusicScore { length, light: light.into(), dark: dark.into() })
}

fn read_header(mut line: LineParser<'_>) -> Parsed<ScoreHeader> {
    let key = line.keyword("key")?.word();
    let key = line.pitch(key)?;
    let tempo = line.keyword("tempo")?.number("beats a minute", 20..=300)?;
    let beats = line.keyword("beats")?.number("beats a bar", 1..=12)?;
    let bars = line.keyword("bars")?.number("bars", 1..=999)?;
    line.finish()?;
    Ok(ScoreHeader { key, beats, bar: Duration::from_secs(60) * beats as u32 / tempo, bars })
}

/// A part shorter than the score is repeated to fill it.
fn read_part(
    mut line: LineParser<'_>,
    header: &ScoreHeader,
    instruments: &Instruments<'_>,
    phrases: &Phrases<'_>,
) -> Parsed<Vec<NoteEvent>> {
    let part = ScorePart {
        instrument: instruments.instrument(&mut line)?,
        key: header.key.raised(12.0 * f32::from(line.number("octaves", -4_i8..=4)?)),
        level: line.decibels()?,
        pan: Panning(line.number("a pan", -1.0..=1.0)?),
        header,
    };
    let mut order = Vec::new();
    for word in line.rest.split_whitespace() {
        let (name, times) = word.split_once('*').unwrap_or((word, "1"));
        let phrase = phrases.get(name).ok_or_else(|| line.error("a known phrase", name))?;
        let times: u8 = times.parse().map_err(|_| line.error("a count after `*`", times))?;
        order.extend(std::iter::repeat_n(phrase, times.into()));
    }
    let bars: usize = order.iter().map(|phrase| phrase.bars).sum();
    if !header.bars.is_multiple_of(bars) {
        let expected = format!("a number of bars that divides {}", header.bars);
        return Err(line.error(expected, &bars.to_string()));
    }
    Ok(part.play(&order.repeat(header.bars / bars)))
}
