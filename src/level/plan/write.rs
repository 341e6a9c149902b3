//! From a plan to a text, as like the one that it was read from as it can be.

use std::mem;

use super::header::Rewrite;
use super::symbols::spell;
use super::{EditableLevel, LevelInfo};
use crate::level::draft::{LevelText, Line};
use crate::level::grid::{Cell, Grid};
use crate::level::header::{Header, Key};
use crate::level::legend::Mark;
use crate::level::rows::{NOT_WORDS, refuse_words};
use crate::level::spelling::without_comment;

impl EditableLevel {
    /// `original` is the text that it was read from, or an empty one.
    pub fn write(&self, original: &LevelText) -> LevelText {
        let (own, bare) = (
            Header::read(&original.header, &mut Vec::new()).unwrap_or_default(),
            Header::default(),
        );
        let is_typed = |mark| {
            original.rows.iter().flat_map(Line::cells).any(|symbol| Mark::new(symbol) == Some(mark))
        };
        let kept = spell(self, &own, &original.rows);
        let keeps_rules = kept.is_some();
        let spelling = kept
            .or_else(|| spell(self, &bare, &[]))
            .expect("with no rules in the way, anything can be spelt");
        // A mark that the author has not used yet is theirs to use later.
        let stays = |key| match key {
            Key::Every(_) => keeps_rules,
            Key::Mark(mark) => keeps_rules && !is_typed(mark),
            _ => false,
        };
        let rewrite = Rewrite {
            before: &LevelInfo::of(&own),
            info: &self.info,
            spelling: &spelling,
            stays: &stays,
        };
        let (header, mut orphans) = rewrite.apply(&original.header);
        if original.header.is_empty() && !header.is_empty() {
            orphans.push('\n');
        }
        let mut draft = LevelText { header, ..self.rows(&spelling.symbols, original, orphans) };
        let header = Header::read(&draft.header, &mut Vec::new()).unwrap_or_default();
        for end in [0, draft.rows.len() - 1] {
            if refuse_words(&draft.rows[end], &header).is_err() {
                draft.rows[end].text += &format!(" {NOT_WORDS}");
            }
        }
        let mut number = 0;
        for line in draft.header.iter_mut().chain(&mut draft.rows) {
            number += line.remarks.matches('\n').count() + 1;
            line.number = number;
        }
        draft
    }

    /// The comments of a row that has been cut off go to the next that is left.
    fn rows(&self, symbols: &Grid<u8>, original: &LevelText, mut orphans: String) -> LevelText {
        let width = original.rows.iter().map(|line| line.cells().count()).max().unwrap_or(0);
        let is_same_frame = self.origin == Cell::default()
            && (width, original.rows.len())
                == (symbols.width() as usize, symbols.height() as usize);
        let mut old = original.rows.iter().zip(self.origin.row..).peekable();
        let mut rows = Vec::new();
        // What is above the first row is above the whole grid.
        orphans.extend(original.rows.first().map(|line| line.remarks.as_str()));
        let comments = |(line, row): (&Line, i32), orphans: &mut String| {
            orphans.extend((row != self.origin.row).then_some(line.remarks.as_str()));
            let comment = &line.text[without_comment(&line.text).len()..];
            (if comment.trim().is_empty() { "" } else { comment }).to_owned()
        };
        let cut_off = |line, orphans: &mut String| {
            let comment = comments(line, orphans);
            orphans
                .extend([comment.trim_start(), "\n"].into_iter().filter(|_| !comment.is_empty()));
        };
        for row in 0..symbols.height() {
            while let Some(line) = old.next_if(|line| line.1 < row) {
                cut_off(line, &mut orphans);
            }
            let cells =
                (0..symbols.width()).filter_map(|column| symbols.get(Cell::new(column, row)));
            let mut text: String = cells.map(|&symbol| char::from(symbol)).collect();
            if let Some(line) = old.next_if(|line| line.1 == row) {
                let typed = line.0.cells().chain(std::iter::repeat(' '));
                let is_same = is_same_frame
                    && text.chars().zip(typed).all(|pair| pair.0 == pair.1 || pair == ('.', ' '));
                text += &comments(line, &mut orphans);
                if is_same {
                    text.clone_from(&line.0.text);
                }
            }
            rows.push(Line { remarks: mem::take(&mut orphans), number: 0, text });
        }
        old.for_each(|line| cut_off(line, &mut orphans));
        LevelText { header: Vec::new(), rows, footer: orphans + &original.footer }
    }
}
