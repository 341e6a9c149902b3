//! From an editable level to a text, as like the one that it was read from as it can be.

use std::cell::LazyCell;
use std::mem;

use itertools::chain;
use rustc_hash::FxHashSet;

use super::header::Header;
use super::lines::{LevelText, Line};
use super::spelling::without_comment;
use super::symbols::{LineEdit, choose_symbols};
use super::titles::{NOT_WORDS, refuse_words};
use super::write_decorations::{decoration_edits, put_in_order, wall_edits};
use super::write_header::{apply_edits, info_edits, on_its_own_line};
use crate::level::editable::EditableLevel;
use crate::level::grid::{Cell, Grid};

impl LevelText {
    /// This is the text that `level` was read from, or an empty one.
    pub fn rewritten(&self, level: &EditableLevel) -> Self {
        let header = Header::read(self).unwrap_or_default();
        let symbols = choose_symbols(level, &header, self)
            .or_else(|| choose_symbols(level, &Header::default(), &Self::default()))
            .expect("with no rules in the way, any level can be written");
        let decorations = decoration_edits(&header, level);
        let order = Vec::from_iter(decorations.iter().map(|edit| edit.0));
        let edits = Vec::from_iter(chain!(
            info_edits(&header.info, &level.info),
            symbols.edits,
            header.ignored_keys.iter().map(|&key| (Some(key), LineEdit::Keep)),
            decorations.into_iter().map(|(key, edit)| (Some(key), edit)),
            wall_edits(self, &header, level),
        ));
        let kinds = LazyCell::new(|| {
            FxHashSet::from_iter(level.entities.iter().map(|entity| entity.brush.kind))
        });
        let old = self.header.iter().zip(header.line_keys);
        let (header, mut orphans) = apply_edits(old, edits, &|kind| kinds.contains(&kind));
        let header = put_in_order(header, &order);
        if self.header.is_empty() && !header.is_empty() {
            orphans.push('\n');
        }
        let mut text = Self { header, ..self.rewrite_rows(&symbols.grid, level.origin, orphans) };
        let legend = Header::read(&text).unwrap_or_default().legend();
        for end in [0, text.rows.len() - 1] {
            if refuse_words(&text.rows[end], &legend).is_err() {
                text.rows[end].text += &format!(" {NOT_WORDS}");
            }
        }
        let mut number = 0;
        for line in text.header.iter_mut().chain(&mut text.rows) {
            number += line.remarks.matches('\n').count() + 1;
            line.number = number;
        }
        text
    }

    /// The comments of a row that has been cut off go to the next that is left.
    fn rewrite_rows(&self, symbols: &Grid<u8>, origin: Cell, mut orphans: String) -> Self {
        let width = self.rows.iter().map(|line| line.cells().count()).max().unwrap_or(0);
        let is_same_frame = origin == Cell::default()
            && (width, self.rows.len()) == (symbols.width() as usize, symbols.height() as usize);
        let mut old = self.rows.iter().zip(origin.row..).peekable();
        let mut rows = Vec::new();
        // What is above the first row is above the whole grid.
        orphans.extend(self.rows.first().map(|line| line.remarks.as_str()));
        let comments = |(line, row): (&Line, i32), orphans: &mut String| {
            orphans.extend((row != origin.row).then_some(line.remarks.as_str()));
            let comment = &line.text[without_comment(&line.text).len()..];
            (if comment.trim().is_empty() { "" } else { comment }).to_owned()
        };
        let cut_off = |line, orphans: &mut String| {
            let comment = comments(line, orphans);
            *orphans += &on_its_own_line(&comment);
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
        for line in old {
            cut_off(line, &mut orphans);
        }
        Self { header: Vec::new(), rows, footer: orphans + &self.footer }
    }
}
