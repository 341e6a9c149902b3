//! Where each character of a text field is: its row, and how far along.

use std::ops::Range;

use super::buffer::is_joined;
use crate::level::printable;
use crate::render::font::Font;
use crate::ui::Glyph;
use crate::ui::text::can_break_before;

#[derive(Clone, Debug)]
pub struct TextLayout {
    pub font: Font,
    /// At least one. A row does not include the line break that ends it.
    pub rows: Vec<Range<usize>>,
    /// In pixels: the width of all that is before each position, as if in one row.
    offsets: Vec<i32>,
}

impl TextLayout {
    /// With no `wrap_width`, only a line break begins a row.
    pub fn new(characters: &[char], wrap_width: Option<i32>) -> Self {
        let font = Font::Small.or_fallback(&String::from_iter(characters));
        let mut offsets = vec![0];
        offsets.extend(characters.iter().scan(0, |width, &character| {
            *width += if character == '\n' { 0 } else { font.advance(printable(character)) };
            Some(*width)
        }));
        let mut layout = Self { font, rows: Vec::new(), offsets };
        let mut start = 0;
        for line in characters.split(|&it| it == '\n') {
            let end = start + line.len();
            while let Some(next) = wrap_width.and_then(|it| layout.wrap(characters, start..end, it))
            {
                layout.rows.push(start..next);
                start = next;
            }
            layout.rows.push(start..end);
            start = end + 1;
        }
        layout
    }

    /// In pixels.
    pub fn width(&self, range: Range<usize>) -> i32 {
        self.offsets[range.end] - self.offsets[range.start]
    }

    /// Where a row has been wrapped, its end is also the start of the next, and is counted there.
    pub fn row_of(&self, position: usize) -> usize {
        self.rows.partition_point(|row| row.start <= position) - 1
    }

    /// The position in `range` that is nearest to `x` pixels from its start.
    pub fn nearest(&self, range: Range<usize>, x: i32) -> usize {
        let distance = |&at: &usize| (self.width(range.start..at) - x).abs();
        // The last of equals, which is after a letter's accents.
        (range.start..=range.end).rev().min_by_key(distance).unwrap_or(range.start)
    }

    /// Where the next row begins, if this much of a line is too wide for one.
    fn wrap(&self, characters: &[char], line: Range<usize>, width: i32) -> Option<usize> {
        // One space may hang over the edge, so that the next row does not begin with it.
        let is_beyond = |&at: &usize| {
            let end = if characters[at] == ' ' { at } else { at + 1 };
            self.width(line.start..end) > width && !is_joined(characters[at])
        };
        let overflow = (line.start + 1..line.end).find(is_beyond)?;
        let may_begin_row = |&at: &usize| match characters[at] {
            ' ' => false,
            next => characters[at - 1] == ' ' || can_break_before(Glyph::Character(next)),
        };
        Some((line.start + 1..=overflow).rfind(may_begin_row).unwrap_or(overflow))
    }
}
