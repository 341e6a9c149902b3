//! Parses the lines, words and numbers that all the audio formats share.

use std::ops::RangeInclusive;
use std::time::Duration;

use kira::Decibels;

use crate::audio::synth::Pitch;

#[derive(Debug, thiserror::Error)]
#[error("{file}, line {line}: expected {expected}, found {found}")]
pub struct NotationError {
    file: &'static str,
    line: usize,
    expected: String,
    found: String,
}

pub type Parsed<T> = Result<T, NotationError>;

#[derive(Clone, Copy)]
pub struct SourceFile<'a> {
    pub file: &'static str,
    pub body: &'a str,
}

impl<'a> SourceFile<'a> {
    /// Without comments and empty lines.
    pub fn lines(self) -> impl Iterator<Item = LineParser<'a>> {
        let lines = self.body.lines().zip(1..).map(move |(line, number)| {
            let rest = line.split("//").next().unwrap_or_default().trim();
            LineParser { file: self.file, number, rest }
        });
        lines.filter(|line| !line.is_finished())
    }

    /// Each line that starts with `heading`, less that word, and the lines under it.
    pub fn paragraphs(self, heading: &str) -> Parsed<Vec<(LineParser<'a>, Vec<LineParser<'a>>)>> {
        let mut paragraphs = Vec::new();
        for line in self.lines() {
            let mut title = line;
            match (title.keyword(heading), paragraphs.last_mut()) {
                (Ok(title), _) => paragraphs.push((*title, Vec::new())),
                (Err(_), Some((_, lines))) => lines.push(line),
                (Err(error), None) => return Err(error),
            }
        }
        Ok(paragraphs)
    }

    pub fn missing(self, expected: impl Into<String>) -> NotationError {
        LineParser { file: self.file, number: self.body.lines().count(), rest: "" }
            .error(expected, "")
    }
}

/// Consumes a line word by word.
#[derive(Clone, Copy)]
pub struct LineParser<'a> {
    file: &'static str,
    number: usize,
    pub rest: &'a str,
}

impl<'a> LineParser<'a> {
    pub fn error(&self, expected: impl Into<String>, found: &str) -> NotationError {
        let found = if found.is_empty() { "nothing".into() } else { format!("`{found}`") };
        NotationError { file: self.file, line: self.number, expected: expected.into(), found }
    }

    pub fn is_finished(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn finish(self) -> Parsed<()> {
        if self.is_finished() { Ok(()) } else { Err(self.error("the end of the line", self.rest)) }
    }

    /// Empty at the end of the line.
    pub fn word(&mut self) -> &'a str {
        let (word, rest) = self.rest.split_once(char::is_whitespace).unwrap_or((self.rest, ""));
        self.rest = rest.trim_start();
        word
    }

    /// Consumes the next word, which must be `keyword`.
    pub fn keyword(&mut self, keyword: &str) -> Parsed<&mut Self> {
        let word = self.word();
        if word == keyword { Ok(self) } else { Err(self.error(format!("`{keyword}`"), word)) }
    }

    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Parsed<T>
    where
        T: std::str::FromStr + std::fmt::Display + PartialOrd,
    {
        let word = self.word();
        let number = word.parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| self.error(format!("{what} from {least} to {most}"), word))
    }

    pub fn seconds(&mut self) -> Parsed<Duration> {
        self.number("seconds", 0.0..=60.0)
            .map(|seconds: f32| Duration::from_secs_f32(seconds.abs()))
    }

    pub fn decibels(&mut self) -> Parsed<Decibels> {
        self.number("decibels", -60.0..=0.0).map(Decibels)
    }

    pub fn pitch(&self, name: &str) -> Parsed<Pitch> {
        const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
        let parse = || {
            let (letter, octave) = name.split_at_checked(name.len().checked_sub(1)?)?;
            let semitone = NAMES.iter().position(|&name| name == letter)?;
            Some(Pitch(((octave.parse::<usize>().ok()? + 1) * 12 + semitone) as f32))
        };
        parse().ok_or_else(|| self.error("a pitch such as `F#4`", name))
    }
}
