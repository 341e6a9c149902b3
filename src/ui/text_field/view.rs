//! How a text field is scrolled and drawn, and what the mouse does in it.

use std::ops::Range;

use super::{Lines, TextField};
use crate::input::{Action, TextEdit};
use crate::level::printable;
use crate::scene::{Colour, Layer, Rect, Size};
use crate::sim::{Pixel, Ticks};
use crate::ui::theme::{self, Backing, Tone};

// In pixels.
/// Tall enough for Chinese, so that a field keeps its size whatever is typed.
const ROW_HEIGHT: i32 = 16;
/// At each side. The right has the scroll bar, and a space that hangs over the edge.
const PADDING: i32 = 4;
const SCROLL_BAR: i32 = 2;
/// What shows that a line break is selected.
const LINE_BREAK_WIDTH: i32 = 4;

/// The caret is shown for this long, and then hidden for as long.
const BLINK: Ticks = Ticks(32);

/// Whether keys go to a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldFocus {
    Elsewhere,
    /// With the time since the last one, so that the caret blinks only at rest.
    Here(Ticks),
}

impl FieldFocus {
    /// Both are on the same clock.
    pub fn since(last_key: Ticks, now: Ticks) -> Self {
        Self::Here(Ticks(now.0.saturating_sub(last_key.0)))
    }
}

impl TextField {
    pub fn size(&self) -> Size {
        Size::new(self.width, self.rows_shown as i32 * ROW_HEIGHT + 2)
    }

    pub(super) fn handle_pointer(&mut self, action: Action, corner: Pixel) -> bool {
        let is_inside = |pixel| Rect::new(corner, self.size()).contains(pixel);
        match action {
            Action::Click(pixel) | Action::ShiftClick(pixel) if is_inside(pixel) => {
                self.drag_to(pixel, corner);
                if action == Action::Click(pixel) {
                    self.buffer.select(self.buffer.caret(), self.buffer.caret());
                }
                self.is_dragging = true;
            }
            Action::Text(TextEdit::SelectWord(pixel)) if is_inside(pixel) => {
                // The character under the pointer, where a click takes the nearest gap.
                let half = self.layout.font.advance('n') / 2;
                self.select(
                    self.buffer.word_at(self.position_at(pixel.offset(-half, 0), corner).0),
                );
                self.is_dragging = false;
            }
            Action::Point(pixel) if self.is_dragging => self.drag_to(pixel, corner),
            Action::Release | Action::FocusLost => return std::mem::take(&mut self.is_dragging),
            Action::Scroll(way) if self.layout.rows.len() > self.rows_shown => {
                let scroll = self.scroll.saturating_add_signed(way.step().1 as isize);
                self.scroll = scroll.min(self.layout.rows.len() - self.rows_shown);
            }
            _ => return false,
        }
        true
    }

    pub fn draw(&self, layer: &mut Layer, corner: Pixel, backing: Backing, focus: FieldFocus) {
        let (rect, colour) = (Rect::new(corner, self.size()), |it: Tone| it.on(backing).colour());
        let has_focus = focus != FieldFocus::Elsewhere;
        let (well, highlight) = match backing {
            Backing::Paper => (theme::TEXT.faded(if has_focus { 1.0 } else { 0.4 }), theme::ACCENT),
            Backing::Ink => (theme::INK, theme::BORDER),
        };
        layer.fill(rect, well);
        layer.outline(rect, colour(if has_focus { Tone::Accent } else { Tone::Disabled }));
        let selection = if has_focus { self.selection() } else { 0..0 };
        let is_caret_lit =
            matches!(focus, FieldFocus::Here(idle) if idle.0 % (2 * BLINK.0) < BLINK.0);
        for (place, (row, shown)) in (0..).zip(self.shown_rows()) {
            let start = corner.offset(PADDING, 1 + place * ROW_HEIGHT);
            let x = |at: usize| start.x + self.layout.width(shown.start..at);
            let bar = |left: i32, right: i32| {
                let (left, right) = (left.min(rect.right - 2), right.min(rect.right - 1));
                Rect { left, right, top: start.y + 1, bottom: start.y + ROW_HEIGHT - 1 }
            };
            if !selection.is_empty() && selection.start <= shown.end && selection.end > shown.start
            {
                let has_break = selection.end > shown.end
                    && self.buffer.characters().get(shown.end) == Some(&'\n');
                let right = x(selection.end.min(shown.end)) + LINE_BREAK_WIDTH * has_break as i32;
                layer.fill(bar(x(selection.start.max(shown.start)) - 1, right), highlight);
            }
            let (font, characters) = (self.layout.font, self.buffer.characters());
            let top = start.y + (ROW_HEIGHT - font.line_height()) / 2;
            for at in shown.clone() {
                let corner = Pixel::new(x(at), top);
                layer.push(font.sprite(corner, printable(characters[at]), colour(Tone::Plain)));
            }
            if is_caret_lit && row == self.caret_row {
                let x = x(self.buffer.caret());
                layer.fill(bar(x - 1, x), colour(Tone::Accent));
            }
        }
        self.draw_scroll_bar(layer, rect.grown(-1), colour(Tone::Dim));
    }

    /// In pixels.
    pub(super) fn text_width(&self) -> i32 {
        self.width - 2 * PADDING - 2 * SCROLL_BAR
    }

    /// As little as it takes, and no further than the text goes.
    pub(super) fn scroll_to_caret(&mut self) {
        let (caret, end) = (self.buffer.caret(), self.length());
        let (least, most) = match self.lines {
            Lines::One => (self.first_that_shows(caret), caret.min(self.first_that_shows(end))),
            Lines::Several => (
                (self.caret_row + 1).saturating_sub(self.rows_shown),
                self.caret_row.min(self.layout.rows.len().saturating_sub(self.rows_shown)),
            ),
        };
        self.scroll = self.scroll.clamp(least, most);
    }

    /// The first character from which one row reaches this position.
    fn first_that_shows(&self, position: usize) -> usize {
        let fits = |&first: &usize| self.layout.width(first..position) <= self.text_width();
        (0..position).find(fits).unwrap_or(position)
    }

    /// Each with its index.
    fn shown_rows(&self) -> Vec<(usize, Range<usize>)> {
        if self.lines == Lines::One {
            let fits = |&end: &usize| self.layout.width(self.scroll..end) <= self.text_width();
            let end = (self.scroll..=self.length()).take_while(fits).last();
            return vec![(0, self.scroll..end.unwrap_or(self.scroll))];
        }
        let rows = self.layout.rows.iter().cloned().enumerate();
        rows.skip(self.scroll).take(self.rows_shown).collect()
    }

    /// With its row. A pixel outside the field gives what would be there if it were larger.
    fn position_at(&self, pixel: Pixel, corner: Pixel) -> (usize, usize) {
        let (x, y) = (pixel.x - corner.x - PADDING, pixel.y - corner.y - 1);
        let (row, hidden) = match self.lines {
            Lines::One => (0, self.layout.width(0..self.scroll)),
            _ => (self.scroll.saturating_add_signed(y.div_euclid(ROW_HEIGHT) as isize), 0),
        };
        let row = row.min(self.layout.rows.len() - 1);
        (self.layout.nearest(self.layout.rows[row].clone(), hidden + x), row)
    }

    fn drag_to(&mut self, pixel: Pixel, corner: Pixel) {
        let (caret, row) = self.position_at(pixel, corner);
        self.buffer.select(self.buffer.anchor(), caret);
        self.caret_moved(Some(row));
    }

    /// Only if some of the text is hidden: along the bottom for one line, or else down the right.
    fn draw_scroll_bar(&self, layer: &mut Layer, inner: Rect, colour: Colour) {
        let thumb = |shown: Range<usize>, all: usize, length: i32| {
            let along = |at: usize| (at * length as usize / all) as i32;
            (shown.len() < all).then(|| {
                let start = along(shown.start).min(length - SCROLL_BAR);
                (start, along(shown.end).max(start + SCROLL_BAR))
            })
        };
        let (Size { width, height }, Rect { left, top, right, bottom }) = (inner.size(), inner);
        let bar = if self.lines == Lines::One {
            thumb(self.shown_rows().remove(0).1, self.length(), width).map(|it| Rect {
                left: left + it.0,
                right: left + it.1,
                top: bottom - 1,
                bottom,
            })
        } else {
            let left = right - SCROLL_BAR;
            thumb(self.scroll..self.scroll + self.rows_shown, self.layout.rows.len(), height)
                .map(|it| Rect { top: top + it.0, bottom: top + it.1, left, right })
        };
        if let Some(bar) = bar {
            layer.fill(bar, colour);
        }
    }
}
