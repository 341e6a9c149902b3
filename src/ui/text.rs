//! Lays out and draws text, with key caps among the words.

use super::theme;
use crate::input::key_names;
use crate::level::printable;
use crate::render::font::Font;
use crate::scene::{Colour, Layer, Rect, Size};
use crate::sim::{Buttons, Pixel};

/// In pixels, on each side of a key's name.
const CAP_PADDING: i32 = 3;
const LINE_GAP: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Piece {
    Character(char),
    Cap(&'static str),
}

#[derive(Clone, Debug)]
pub struct Text {
    font: Font,
    lines: Vec<Vec<Piece>>,
}

impl Text {
    /// Shown exactly as given.
    pub fn plain(text: &str) -> Self {
        Self::in_font(Font::for_text(text), text)
    }

    pub fn in_font(font: Font, text: &str) -> Self {
        Self { font, lines: text.lines().map(|line| characters(line).collect()).collect() }
    }

    /// `{jump}` and the other buttons' names become the keys that are bound to them.
    pub fn with_keys(text: &str) -> Self {
        Self { font: Font::for_text(text), lines: text.lines().map(pieces_with_keys).collect() }
    }

    /// Breaks lines at spaces, or anywhere in a script that has none.
    pub fn wrapped(mut self, width: i32) -> Self {
        for line in std::mem::take(&mut self.lines) {
            let mut rest = line.as_slice();
            while let Some(overflow) = self.first_beyond(rest, width) {
                let space =
                    rest[..=overflow].iter().rposition(|&piece| piece == Piece::Character(' '));
                let (end, next) =
                    space.map_or((overflow.max(1), overflow.max(1)), |at| (at, at + 1));
                self.lines.push(rest[..end].to_vec());
                rest = &rest[next..];
            }
            self.lines.push(rest.to_vec());
        }
        self
    }

    /// Keeps so many lines, and shows that there were more.
    pub fn cut_to(mut self, lines: usize) -> Self {
        if self.lines.len() > lines {
            self.lines.truncate(lines);
            self.lines
                .iter_mut()
                .last()
                .into_iter()
                .for_each(|line| line.extend(characters("...")));
        }
        self
    }

    pub fn size(&self) -> Size {
        let width = self.lines.iter().map(|line| self.width_of(line)).max().unwrap_or(0);
        Size::new(width, (self.lines.len() as i32 * self.line_step() - LINE_GAP).max(0))
    }

    /// `anchor` is on the top edge, at the side that `align` names.
    pub fn draw(&self, layer: &mut Layer, anchor: Pixel, align: Align, colour: Colour) {
        let outline = Colour { opacity: colour.opacity, ..theme::OUTLINE };
        for (row, line) in (0..).zip(&self.lines) {
            let indent = match align {
                Align::Left => 0,
                Align::Centre => self.width_of(line) / 2,
                Align::Right => self.width_of(line),
            };
            let start = anchor.offset(-indent, row * self.line_step());
            for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
                self.draw_characters(layer, line, start.offset(x, y), outline);
            }
            self.draw_characters(layer, line, start, colour);
            for (at, piece) in self.placed(line, start) {
                if let Piece::Cap(name) = piece {
                    draw_cap(
                        layer,
                        at.offset(1, (self.font.line_height() - 12) / 2),
                        name,
                        colour.opacity,
                    );
                }
            }
        }
    }

    fn draw_characters(&self, layer: &mut Layer, line: &[Piece], start: Pixel, colour: Colour) {
        for (at, piece) in self.placed(line, start) {
            if let Piece::Character(character) = piece {
                layer.push(self.font.sprite(at, character, colour));
            }
        }
    }

    fn placed(&self, line: &[Piece], start: Pixel) -> impl Iterator<Item = (Pixel, Piece)> {
        line.iter().scan(start, |next, &piece| {
            let at = *next;
            next.x += self.advance(piece);
            Some((at, piece))
        })
    }

    fn first_beyond(&self, line: &[Piece], width: i32) -> Option<usize> {
        self.placed(line, Pixel::default())
            .position(|(at, piece)| at.x + self.advance(piece) > width)
    }

    fn width_of(&self, line: &[Piece]) -> i32 {
        line.iter().map(|&piece| self.advance(piece)).sum()
    }

    fn advance(&self, piece: Piece) -> i32 {
        match piece {
            Piece::Character(character) => self.font.advance(character),
            Piece::Cap(name) => cap_width(name) + 2,
        }
    }

    fn line_step(&self) -> i32 {
        self.font.line_height() + LINE_GAP
    }
}

fn characters(text: &str) -> impl Iterator<Item = Piece> {
    text.chars().map(printable).map(Piece::Character)
}

fn pieces_with_keys(mut line: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some((before, after)) = line.split_once('{') {
        pieces.extend(characters(before));
        match after.split_once('}').and_then(|(name, rest)| Some((caps_for(name)?, rest))) {
            Some((caps, rest)) => {
                pieces.extend(caps);
                line = rest;
            }
            None => {
                pieces.push(Piece::Character('{'));
                line = after;
            }
        }
    }
    pieces.extend(characters(line));
    pieces
}

fn caps_for(name: &str) -> Option<Vec<Piece>> {
    let names = match name.to_ascii_lowercase().as_str() {
        "back" => &["Esc"][..],
        "confirm" => &["Space"],
        "fullscreen" => &["F11"],
        "up" => &["W", "↑"],
        name => key_names(Buttons::all().iter().find(|button| button.name() == name)?),
    };
    Some(names.iter().map(|&name| Piece::Cap(name)).collect())
}

fn cap_width(name: &str) -> i32 {
    Font::Small.width(name) - 1 + 2 * CAP_PADDING
}

fn draw_cap(layer: &mut Layer, corner: Pixel, name: &str, opacity: u8) {
    let faded = |colour| Colour { opacity, ..colour };
    let face = Rect::new(corner, Size::new(cap_width(name), 11));
    layer.fill(
        Rect { left: face.left + 1, right: face.right - 1, bottom: face.bottom + 2, ..face },
        faded(theme::BORDER),
    );
    layer.fill(Rect { top: face.top + 1, bottom: face.bottom + 1, ..face }, faded(theme::BORDER));
    layer.fill(Rect { left: face.left + 1, right: face.right - 1, ..face }, faded(theme::TEXT));
    layer.fill(Rect { top: face.top + 1, bottom: face.bottom - 1, ..face }, faded(theme::TEXT));
    let label = Text::in_font(Font::Small, name);
    for line in &label.lines {
        label.draw_characters(layer, line, corner.offset(CAP_PADDING, 0), faded(theme::OUTLINE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(text: &Text) -> Vec<String> {
        let shown = |piece: &Piece| match piece {
            Piece::Character(character) => character.to_string(),
            Piece::Cap(name) => format!("[{name}]"),
        };
        text.lines.iter().map(|line| line.iter().map(shown).collect()).collect()
    }

    #[test]
    fn only_the_names_of_buttons_become_keys() {
        assert_eq!(lines(&Text::with_keys("{ {Jump}, {down} {x} {")), ["{ [Space], [S][↓] {x} {"]);
        assert_eq!(lines(&Text::plain("{jump}")), ["{jump}"]);
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere() {
        assert_eq!(
            lines(&Text::in_font(Font::Universal, "ab cd efg").wrapped(40)),
            ["ab cd", "efg"]
        );
        assert_eq!(lines(&Text::plain("一二三四五").wrapped(40)), ["一二", "三四", "五"]);
        assert_eq!(lines(&Text::plain("一二三四五").wrapped(40).cut_to(1)), ["一二..."]);
    }
}
