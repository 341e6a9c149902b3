//! Lays out and draws text.

use unicode_width::UnicodeWidthChar;

use super::Glyph;
use super::theme::{self, Backing, TextStyle, Tone};
use crate::input::{KeyCap, Prompts};
use crate::level::printable;
use crate::render::font::Font;
use crate::scene::{CANVAS, Layer, Rect, Size};
use crate::sim::Pixel;

const LINE_GAP: i32 = 2;
const ELLIPSIS: Glyph = Glyph::Character('…');
/// Chinese breaks anywhere but before these.
const CLOSING_MARKS: &str = "，。、！？：；”）…";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    font: Font,
    lines: Vec<Vec<Glyph>>,
    /// In place of the tone that it is drawn in.
    tone: Option<Tone>,
}

impl FromIterator<Glyph> for Text {
    fn from_iter<I: IntoIterator<Item = Glyph>>(glyphs: I) -> Self {
        Self { lines: vec![glyphs.into_iter().collect()], ..Self::default() }
    }
}

impl Text {
    /// Shown exactly as given.
    pub fn plain(text: &str) -> Self {
        Self::in_font(Font::Small.or_fallback(text), text)
    }

    pub fn heading(text: &str) -> Self {
        Self::in_font(Font::Heading.or_fallback(text), text)
    }

    pub fn in_font(font: Font, text: &str) -> Self {
        let lines = text.lines().map(|line| characters(line).collect()).collect();
        Self { font, lines, tone: None }
    }

    /// `{jump}` and the other controls' names become what is bound to them.
    pub fn with_keys(text: &str, prompts: Prompts<'_>) -> Self {
        let lines = text.lines().map(|line| glyphs_with_keys(line, prompts)).collect();
        Self { font: Font::Small.or_fallback(text), lines, tone: None }
    }

    /// Keys, and then what they do.
    pub fn with_caps(caps: impl IntoIterator<Item = KeyCap>, text: &str) -> Self {
        Self::plain(text).after(caps.into_iter().map(Glyph::KeyCap).chain([Glyph::Character(' ')]))
    }

    pub fn dim(text: &str) -> Self {
        Self::plain(text).toned(Tone::Dim)
    }

    /// A few dim lines in a dialog, for text of any length.
    pub fn note(text: &str) -> Self {
        Self::dim(text).wrapped(CANVAS.width / 2).cut_to(3)
    }

    pub fn toned(self, tone: Tone) -> Self {
        Self { tone: Some(tone), ..self }
    }

    /// Puts `glyphs` at the start of the first line.
    pub fn after(mut self, glyphs: impl IntoIterator<Item = Glyph>) -> Self {
        self.lines.resize_with(self.lines.len().max(1), Vec::new);
        self.lines[0].splice(..0, glyphs);
        self
    }

    /// Breaks lines at spaces, or anywhere in a word or script that has none.
    pub fn wrapped(mut self, width: i32) -> Self {
        for line in std::mem::take(&mut self.lines) {
            let mut rest = line.as_slice();
            while let Some(overflow) = self.first_beyond(rest, width) {
                let end = (1..=overflow).rev().find(|&at| can_break_before(rest[at]));
                let (first, others) = rest.split_at(end.unwrap_or(overflow.max(1)));
                self.lines.push(first.to_vec());
                rest = others.strip_prefix(&[Glyph::Character(' ')]).unwrap_or(others);
            }
            self.lines.push(rest.to_vec());
        }
        self
    }

    /// Wraps to as few lines as fit in `width`, and makes them about equally long.
    pub fn balanced(self, width: i32) -> Self {
        let widest = self.clone().wrapped(width);
        let narrower = (width / 2..width).rev().step_by(8).map(|it| self.clone().wrapped(it));
        let line_count = widest.line_count();
        narrower.take_while(|text| text.line_count() == line_count).last().unwrap_or(widest)
    }

    /// Wraps it, and cuts it into pages of at most this size. They are about equally full.
    pub fn pages(self, size: Size) -> Vec<Self> {
        let most_lines = ((size.height + LINE_GAP) / self.line_step()).max(1) as usize;
        let Self { font, lines, tone } = self.balanced(size.width);
        let each = lines.len().div_ceil(lines.len().div_ceil(most_lines).max(1)).max(1);
        lines.chunks(each).map(|lines| Self { font, lines: lines.to_vec(), tone }).collect()
    }

    /// In reading order.
    pub fn glyphs(&self) -> impl Iterator<Item = Glyph> {
        self.lines.iter().flatten().copied()
    }

    /// Only this many of its glyphs. Aligned left, they are where they were.
    pub fn typed(mut self, mut count: usize) -> Self {
        for line in &mut self.lines {
            line.truncate(count);
            count -= line.len();
        }
        self
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    /// Truncates to this many lines, with an ellipsis if there were more.
    pub fn cut_to(mut self, lines: usize) -> Self {
        if self.lines.len() > lines {
            self.lines.truncate(lines);
            if let Some(last) = self.lines.last_mut() {
                last.push(ELLIPSIS);
            }
        }
        self
    }

    /// The first line, cut short if it is wider than this.
    pub fn fitted(mut self, width: i32) -> Self {
        self.lines.truncate(1);
        let room = width - ELLIPSIS.advance(self.font);
        let too_wide = self.lines.first().filter(|line| self.width_of(line) > width);
        if let Some(end) = too_wide.and_then(|line| self.first_beyond(line, room)) {
            self.lines[0].splice(end.., [ELLIPSIS]);
        }
        self
    }

    pub fn size(&self) -> Size {
        let width = self.lines.iter().map(|line| self.width_of(line)).max().unwrap_or(0);
        Size::new(width, (self.lines.len() as i32 * self.line_step() - LINE_GAP).max(0))
    }

    /// `anchor` is halfway down, at the side that `align` names.
    pub fn rect(&self, anchor: Pixel, align: Align) -> Rect {
        let size = self.size();
        Rect::new(anchor.offset(-align.indent(size.width), -size.height / 2), size)
    }

    pub fn draw(
        &self,
        layer: &mut Layer,
        anchor: Pixel,
        align: Align,
        style: impl Into<TextStyle>,
    ) {
        let style = style.into();
        let style = TextStyle { tone: self.tone.unwrap_or(style.tone), ..style };
        // An outline is laid five times over, so it must fade faster than the letters.
        let outline = theme::OUTLINE.faded(style.opacity.powi(3));
        let top = self.rect(anchor, align).top;
        for (row, line) in (0..).zip(&self.lines) {
            let left = anchor.x - align.indent(self.width_of(line));
            let start = Pixel::new(left, top + row * self.line_step());
            let placed = Vec::from_iter(self.placed(line, start));
            for &(at, glyph) in &placed {
                if let (Glyph::Character(character), Backing::Ink) = (glyph, style.backing) {
                    for (x, y) in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)] {
                        layer.push(self.font.sprite(at.offset(x, y), character, outline));
                    }
                }
            }
            for (at, glyph) in placed {
                glyph.draw(layer, at, self.font, style);
            }
        }
    }

    fn placed(&self, line: &[Glyph], start: Pixel) -> impl Iterator<Item = (Pixel, Glyph)> {
        line.iter().scan(start, |next, &glyph| {
            let at = *next;
            next.x += glyph.advance(self.font);
            Some((at, glyph))
        })
    }

    fn first_beyond(&self, line: &[Glyph], width: i32) -> Option<usize> {
        self.placed(line, Pixel::default())
            .position(|(at, glyph)| at.x + glyph.advance(self.font) > width)
    }

    fn width_of(&self, line: &[Glyph]) -> i32 {
        line.iter().map(|glyph| glyph.advance(self.font)).sum()
    }

    fn line_step(&self) -> i32 {
        self.font.line_height() + LINE_GAP
    }
}

impl Align {
    fn indent(self, width: i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Centre => width / 2,
            Self::Right => width,
        }
    }
}

fn can_break_before(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Character(c) if c == ' ' || c.width() == Some(2) && !CLOSING_MARKS.contains(c))
}

fn characters(text: &str) -> impl Iterator<Item = Glyph> {
    text.chars().map(printable).map(Glyph::Character)
}

fn glyphs_with_keys(mut line: &str, prompts: Prompts<'_>) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    while let Some((before, after)) = line.split_once('{') {
        glyphs.extend(characters(before));
        match after.split_once('}').and_then(|(name, rest)| Some((prompts.named(name)?, rest))) {
            Some((caps, rest)) => {
                glyphs.extend(caps.into_iter().map(Glyph::KeyCap));
                line = rest;
            }
            None => {
                glyphs.push(Glyph::Character('{'));
                line = after;
            }
        }
    }
    glyphs.extend(characters(line));
    glyphs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{ActiveDevice, Bindings, Device, PadFamily};
    use crate::profile::Settings;

    fn lines(text: &Text) -> Vec<String> {
        let shown = |glyph: &Glyph| match glyph {
            Glyph::Character(character) => character.to_string(),
            Glyph::KeyCap(cap) => format!("[{}]", cap.label),
            other => format!("{other:?}"),
        };
        text.lines.iter().map(|line| line.iter().map(shown).collect()).collect()
    }

    #[test]
    fn only_the_names_of_controls_become_keys_or_the_buttons_of_the_pad_in_use() {
        let bindings = &Bindings::new(&Settings::default());
        let shown = |active_device| {
            lines(&Text::with_keys(
                "{ {Jump}, {down} {x} {",
                Prompts { bindings, active_device, layout: &Default::default() },
            ))
        };
        assert_eq!(shown(ActiveDevice::default()), ["{ [Space], [S][↓] {x} {"]);
        let pad = ActiveDevice { device: Device::Pad, family: PadFamily::PlayStation };
        assert_eq!(shown(pad), ["{ [✕], [L↓] {x} {"]);
        assert_eq!(lines(&Text::plain("{jump}")), ["{jump}"]);
    }

    #[test]
    fn lines_break_at_spaces_or_else_anywhere_but_before_a_closing_mark() {
        let latin = Text::in_font(Font::Universal, "ab cd efg");
        assert_eq!(lines(&latin.wrapped(40)), ["ab cd", "efg"]);
        assert_eq!(lines(&Text::plain("一二三四五").wrapped(40)), ["一二", "三四", "五"]);
        assert_eq!(lines(&Text::plain("一二。").wrapped(40)), ["一", "二。"]);
    }

    #[test]
    fn balanced_lines_leave_no_word_alone() {
        let text = Text::in_font(Font::Universal, "ab cd ef gh");
        assert_eq!(lines(&text.clone().wrapped(72)), ["ab cd ef", "gh"]);
        assert_eq!(lines(&text.balanced(72)), ["ab cd", "ef gh"]);
    }

    #[test]
    fn pages_are_about_equally_full_and_are_typed_in_place() {
        let pages = Text::plain("一二三四五六七八").pages(Size::new(32, 52));
        assert_eq!(Vec::from_iter(pages.iter().map(lines)), [["一二", "三四"], ["五六", "七八"]]);
        assert_eq!(lines(&pages[0].clone().typed(1)), ["一", ""]);
        assert_eq!(Text::default().pages(Size::new(32, 52)), []);
    }

    #[test]
    fn text_that_is_cut_says_so() {
        assert_eq!(lines(&Text::plain("一二三四五").wrapped(40).cut_to(1)), ["一二…"]);
        assert_eq!(lines(&Text::plain("一二三").fitted(47)), ["一二…"]);
        assert_eq!(lines(&Text::plain("一二三").fitted(48)), ["一二三"]);
    }
}
