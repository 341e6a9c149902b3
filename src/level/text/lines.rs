//! A level file's lines, comments included, valid or not.

use std::fmt;

use super::spelling::{is_blank, plain, without_comment};
use crate::level::problem::{Cause, Location, Problem, Quote};

/// A level exactly as its author typed it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelText {
    /// The `key: value` lines.
    pub header: Vec<Line>,
    /// The grid, top to bottom.
    pub rows: Vec<Line>,
    /// The comments and blank lines after the grid, each ending in `\n`.
    pub footer: String,
}

/// What was read, with `\n` after every line.
impl fmt::Display for LevelText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.header.iter().chain(&self.rows) {
            writeln!(f, "{}{}", line.remarks, line.text)?;
        }
        f.write_str(&self.footer)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The comments and blank lines just above, each ending in `\n`. They move with the line.
    pub remarks: String,
    /// Counted from 1 in the file.
    pub number: usize,
    /// Exactly as typed, less the line break.
    pub text: String,
}

impl Line {
    /// The line as a row of the grid: a character a cell, without trailing spaces or comment.
    pub fn cells(&self) -> impl Iterator<Item = char> {
        without_comment(&self.text).chars().map(plain)
    }

    /// The line as `key: value`, if it has that shape.
    pub fn entry(&self) -> Option<Entry<'_>> {
        let (key, value) = split_entry(&self.text)?;
        Some(Entry { key: self.span(key), value: self.span(value) })
    }

    /// A problem at this line's character number `index`, counted from 0.
    pub fn problem(&self, index: usize, cause: Cause) -> Problem {
        Problem::at(Location::new(self.number, &self.text, index), cause)
    }

    pub fn whole(&self) -> Span<'_> {
        self.span(&self.text)
    }

    fn span<'a>(&'a self, text: &'a str) -> Span<'a> {
        Span { line: self, text }
    }
}

/// Splits `key: value`. A row with a colon in it is no entry, since a key starts with a letter or
/// digit and holds no brick or dot.
pub(super) fn split_entry(text: &str) -> Option<(&str, &str)> {
    let (key, value) = text.split_once([':', '：'])?;
    let key = key.trim_matches(is_blank);
    let in_key = |c: char| c.is_alphanumeric() || matches!(plain(c), ' ' | ',' | '_' | '-');
    (key.starts_with(char::is_alphanumeric) && key.chars().all(in_key))
        .then(|| (key, value.trim_matches(is_blank)))
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub key: Span<'a>,
    pub value: Span<'a>,
}

/// A piece of a line that can say where it stands.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    line: &'a Line,
    /// Always a slice of `line.text`.
    text: &'a str,
}

impl<'a> Span<'a> {
    pub fn text(self) -> &'a str {
        self.text
    }

    pub fn quote(self) -> Quote {
        Quote::new(self.text)
    }

    pub fn line_number(self) -> usize {
        self.line.number
    }

    /// The text as a keyword: narrow characters in lower case.
    pub fn keyword(self) -> String {
        self.text.chars().map(plain).flat_map(char::to_lowercase).collect()
    }

    pub fn without_comment(self) -> Self {
        self.line.span(without_comment(self.text))
    }

    pub fn trim_start(self, unwanted: impl Fn(char) -> bool) -> Self {
        self.line.span(self.text.trim_start_matches(unwanted))
    }

    pub fn split_at(self, byte: usize) -> (Self, Self) {
        let (before, after) = self.text.split_at(byte);
        (self.line.span(before), self.line.span(after))
    }

    pub fn problem(self, cause: Cause) -> Problem {
        let start = self.text.as_ptr().addr() - self.line.text.as_ptr().addr();
        self.line.problem(self.line.text[..start].chars().count(), cause)
    }
}
