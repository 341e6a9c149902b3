//! Text that is being typed: this file has what the keys do, and [`view`] how it is shown.

mod buffer;
mod layout;
#[cfg(test)]
mod tests;
mod view;

use std::ops::Range;

use self::buffer::TextBuffer;
use self::layout::TextLayout;
pub use self::view::FieldFocus;
use super::TextChange;
use crate::input::{Action, Command, Stride, SystemClipboard, TextEdit};
use crate::level::Direction;
use crate::level::limits::MAX_TEXT;
use crate::sim::{Pixel, Side};

// In pixels, unless another is given.
const ONE_LINE_WIDTH: i32 = 340;
const MULTI_LINE_WIDTH: i32 = 480;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lines {
    /// It scrolls sideways.
    One,
    /// They are wrapped, and scroll up and down.
    Several,
}

#[derive(Clone, Debug)]
pub struct TextField {
    buffer: TextBuffer,
    layout: TextLayout,
    lines: Lines,
    /// In characters.
    limit: usize,
    /// In pixels.
    width: i32,
    rows_shown: usize,
    /// The first row that is shown or, if it scrolls sideways, the first character.
    scroll: usize,
    /// The caret's, which its position alone does not tell where a row has been wrapped.
    caret_row: usize,
    /// In pixels along a row. Up and Down keep to it, even past a shorter row.
    goal: Option<i32>,
    is_dragging: bool,
}

impl TextField {
    /// For one line, with the caret at its end.
    pub fn new(text: &str) -> Self {
        Self::with_lines(text, Lines::One, 1)
    }

    /// For text with line breaks. It scrolls if it has more than `rows`.
    pub fn multi_line(text: &str, rows: usize) -> Self {
        Self::with_lines(text, Lines::Several, rows)
    }

    fn with_lines(text: &str, lines: Lines, rows_shown: usize) -> Self {
        let width = if lines == Lines::One { ONE_LINE_WIDTH } else { MULTI_LINE_WIDTH };
        let field = Self {
            buffer: TextBuffer::new(lines.cleaned(text)),
            layout: TextLayout::new(&[], None),
            lines,
            limit: MAX_TEXT,
            width,
            rows_shown: rows_shown.max(1),
            scroll: 0,
            caret_row: 0,
            goal: None,
            is_dragging: false,
        };
        field.with_width(width)
    }

    /// In characters. Text that is longer already is kept, but cannot grow.
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// In pixels.
    pub fn with_width(mut self, width: i32) -> Self {
        (self.width, self.scroll) = (width, 0);
        self.text_changed();
        self
    }

    /// With all of it selected, so that typing replaces it.
    pub fn selected(mut self) -> Self {
        self.select(0..self.length());
        self
    }

    /// Without the space round it, and `None` if it is blank.
    pub fn value(&self) -> Option<String> {
        Some(self.contents().trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// Exactly as typed.
    pub fn contents(&self) -> String {
        String::from_iter(self.buffer.characters())
    }

    /// In characters.
    pub fn length(&self) -> usize {
        self.buffer.characters().len()
    }

    pub fn limit(&self) -> usize {
        self.limit
    }

    pub fn has_line_breaks(&self) -> bool {
        self.lines == Lines::Several
    }

    /// In characters. With nothing selected, it is empty and at the caret.
    pub fn selection(&self) -> Range<usize> {
        self.buffer.selection()
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.buffer.select(range.start, range.end);
        self.caret_moved(None);
    }

    /// In place of the selection: as much as there is room for.
    pub fn insert(&mut self, text: &str) {
        self.put(text, TextChange::Other);
    }

    /// The same as [`Self::handle`], with the clipboard, and the mouse on a field drawn at `corner`.
    pub fn handle_at(
        &mut self,
        action: Action,
        corner: Pixel,
        clipboard: &mut SystemClipboard,
    ) -> bool {
        self.handle_pointer(action, corner)
            || self.handle_clipboard(action, clipboard)
            || self.handle(action)
    }

    /// Whether the action was a key for the field.
    pub fn handle(&mut self, action: Action) -> bool {
        match action {
            Action::Type(typed) if typed.is_control() => {}
            Action::Type(typed) => self.put(&typed.to_string(), TextChange::Typing),
            Action::Confirm | Action::Text(TextEdit::NewLine) if self.has_line_breaks() => {
                self.put("\n", TextChange::Typing)
            }
            Action::Backspace => self.delete(Stride::Character, Side::Left),
            Action::Text(TextEdit::Delete(stride, side)) => self.delete(stride, side),
            Action::Text(TextEdit::Move(stride, side)) => self.step(stride, side),
            Action::Text(TextEdit::Select(stride, side)) => self.extend(stride, side),
            Action::Move(Direction::Left) => self.step(Stride::Character, Side::Left),
            Action::Move(Direction::Right) => self.step(Stride::Character, Side::Right),
            Action::Move(_) if self.lines == Lines::One => return false,
            Action::Move(Direction::Up) => self.step(Stride::Row, Side::Left),
            Action::Move(Direction::Down) => self.step(Stride::Row, Side::Right),
            Action::Command(Command::SelectAll) => self.select(0..self.length()),
            Action::Command(Command::Undo) => self.edit(TextBuffer::undo),
            Action::Command(Command::Redo) => self.edit(TextBuffer::redo),
            _ => return false,
        }
        true
    }

    fn handle_clipboard(&mut self, action: Action, clipboard: &mut SystemClipboard) -> bool {
        let Action::Command(command) = action else { return false };
        match command {
            Command::Copy | Command::Cut if self.selection().is_empty() => {}
            Command::Copy | Command::Cut => {
                let selected = String::from_iter(&self.buffer.characters()[self.selection()]);
                // What could not be copied is not cut.
                if clipboard.set_text(selected).is_ok() && command == Command::Cut {
                    self.insert("");
                }
            }
            Command::Paste => {
                if let Some(text) = clipboard.text() {
                    let is_line_break = |it| !self.has_line_breaks() && matches!(it, '\r' | '\n');
                    self.insert(text.trim_matches(is_line_break));
                }
            }
            _ => return false,
        }
        true
    }

    fn put(&mut self, text: &str, change: TextChange) {
        let (selection, mut new) = (self.selection(), self.lines.cleaned(text));
        new.truncate(self.limit.saturating_sub(self.length() - selection.len()));
        self.edit(|buffer| buffer.replace(selection, &new, change));
    }

    fn delete(&mut self, stride: Stride, side: Side) {
        if !self.selection().is_empty() {
            return self.insert("");
        }
        let (caret, (other, _)) = (self.buffer.caret(), self.destination(stride, side));
        let range = caret.min(other)..caret.max(other);
        self.edit(|buffer| buffer.replace(range, &[], TextChange::Deleting));
    }

    fn edit(&mut self, edit: impl FnOnce(&mut TextBuffer)) {
        edit(&mut self.buffer);
        self.text_changed();
    }

    fn step(&mut self, stride: Stride, side: Side) {
        let selection = self.selection();
        if stride == Stride::Character && !selection.is_empty() {
            let end = if side == Side::Left { selection.start } else { selection.end };
            return self.select(end..end);
        }
        self.extend(stride, side);
        self.buffer.select(self.buffer.caret(), self.buffer.caret());
    }

    /// Moves the caret, and leaves the selection's other end where it is.
    fn extend(&mut self, stride: Stride, side: Side) {
        let goal = matches!(stride, Stride::Row | Stride::Page).then(|| self.goal());
        let (caret, row) = self.destination(stride, side);
        self.buffer.select(self.buffer.anchor(), caret);
        self.caret_moved(row);
        self.goal = goal;
    }

    /// Where the caret would go, with its row if the stride settles that.
    fn destination(&self, stride: Stride, side: Side) -> (usize, Option<usize>) {
        let rows = &self.layout.rows;
        let end_of =
            |range: &Range<usize>| if side == Side::Left { range.start } else { range.end };
        let text_end = (end_of(&(0..self.length())), None);
        let by_rows = |count: usize| {
            let row = self.caret_row.saturating_add_signed(count as isize * side.sign() as isize);
            match row.min(rows.len() - 1) {
                row if row == self.caret_row => text_end,
                row => (self.layout.nearest(rows[row].clone(), self.goal()), Some(row)),
            }
        };
        match stride {
            Stride::Character => (self.buffer.next_character(side), None),
            Stride::Word => (self.buffer.next_word(side), None),
            Stride::RowEnd => (end_of(&rows[self.caret_row]), Some(self.caret_row)),
            Stride::Row => by_rows(1),
            Stride::Page => by_rows(self.rows_shown),
            Stride::TextEnd => text_end,
        }
    }

    fn goal(&self) -> i32 {
        let row = &self.layout.rows[self.caret_row];
        self.goal.unwrap_or_else(|| self.layout.width(row.start..self.buffer.caret()))
    }

    fn text_changed(&mut self) {
        let wrap_width = (self.lines != Lines::One).then(|| self.text_width());
        self.layout = TextLayout::new(self.buffer.characters(), wrap_width);
        self.caret_moved(None);
    }

    fn caret_moved(&mut self, row: Option<usize>) {
        self.caret_row = row.unwrap_or_else(|| self.layout.row_of(self.buffer.caret()));
        self.goal = None;
        self.scroll_to_caret();
    }
}

impl Lines {
    /// Without control characters, and with a space for a tab or a line break that it cannot have.
    fn cleaned(self, text: &str) -> Vec<char> {
        let clean = |character| match character {
            '\n' | '\r' | '\u{2028}' | '\u{2029}' if self == Self::Several => Some('\n'),
            '\n' | '\r' | '\u{2028}' | '\u{2029}' | '\t' => Some(' '),
            other => (!other.is_control()).then_some(other),
        };
        text.replace("\r\n", "\n").chars().filter_map(clean).collect()
    }
}
