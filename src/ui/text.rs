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
/// In spaces.
const PART_GAP: usize = 4;
const ELLIPSIS: Glyph = Glyph::Character('…');
const SPACE: Glyph = Glyph::Character(' ');
/// What ends a sentence, and what ends a clause.
const STOPS: [&str; 2] = [".!?…。！？", ",;:，；：、"];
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

    /// Puts `glyphs` at the end of the last line.
    pub fn before(mut self, glyphs: impl IntoIterator<Item = Glyph>) -> Self {
        let mut last = self.lines.pop().unwrap_or_default();
        last.extend(glyphs);
        self.lines.push(last);
        self
    }

    /// Small texts in one line, set well apart.
    pub fn spaced(parts: impl IntoIterator<Item = Self>) -> Self {
        let mut line = Self::default();
        for part in parts {
            line.font = if part.font == Font::Universal { part.font } else { line.font };
            let gap = if line.lines.is_empty() { 0 } else { PART_GAP };
            line = line.before(std::iter::repeat_n(SPACE, gap).chain(part.glyphs()));
        }
        line
    }

    /// Breaks lines at spaces, or anywhere in a word or script that has none.
    pub fn wrapped(mut self, width: i32) -> Self {
        for line in std::mem::take(&mut self.lines) {
            let mut rest = line.as_slice();
            loop {
                let (first, others) = self.split_line(rest, width);
                self.lines.push(first.to_vec());
                if others.is_empty() {
                    break;
                }
                rest = others;
            }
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

    /// Wraps it, and cuts it into pages of at most this size. Each of its lines begins a page.
    pub fn pages(&self, size: Size) -> Vec<Self> {
        let most_lines = ((size.height + LINE_GAP) / self.line_step()).max(1) as usize;
        let mut pages = Vec::new();
        for line in &self.lines {
            let mut rest = line.as_slice();
            while !rest.is_empty() {
                let beyond =
                    (0..most_lines).fold(rest, |rest, _| self.split_line(rest, size.width).1);
                let (page, others) = rest.split_at(page_end(rest, rest.len() - beyond.len()));
                let lines = vec![page.strip_suffix(&[SPACE]).unwrap_or(page).to_vec()];
                pages.push(Self { lines, ..*self }.balanced(size.width));
                rest = others.strip_prefix(&[SPACE]).unwrap_or(others);
            }
        }
        pages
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

    /// As much as fits in `width`, and the rest.
    fn split_line<'a>(&self, line: &'a [Glyph], width: i32) -> (&'a [Glyph], &'a [Glyph]) {
        let Some(overflow) = self.first_beyond(line, width) else { return (line, &[]) };
        let end = (1..=overflow).rev().find(|&at| can_break_before(line[at]));
        let (first, others) = line.split_at(end.unwrap_or(overflow.max(1)));
        (first, others.strip_prefix(&[SPACE]).unwrap_or(others))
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
    pub(super) fn indent(self, width: i32) -> i32 {
        match self {
            Self::Left => 0,
            Self::Centre => width / 2,
            Self::Right => width,
        }
    }
}

pub(super) fn can_break_before(glyph: Glyph) -> bool {
    matches!(glyph, Glyph::Character(c) if c == ' ' || c.width() == Some(2) && !CLOSING_MARKS.contains(c))
}

/// How much of `text` goes on a page that holds `most` glyphs: up to a stop, if one is not too early.
fn page_end(text: &[Glyph], most: usize) -> usize {
    let last_stop = |stops: &str| {
        (most / 3 + 1..=most).rev().find(|&at| {
            let follows_stop = matches!(text[at - 1], Glyph::Character(it) if stops.contains(it));
            text.get(at).is_none_or(|&next| follows_stop && can_break_before(next))
        })
    };
    STOPS.into_iter().find_map(last_stop).unwrap_or(most)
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
    fn a_page_ends_with_a_sentence_or_a_clause_where_it_can() {
        let pages = |text| {
            let pages = Text::in_font(Font::Universal, text).pages(Size::new(64, 34));
            Vec::from_iter(pages.iter().map(|page| lines(page).join("/")))
        };
        assert_eq!(pages("ab cde. fg, hi jk lm"), ["ab cde.", "fg, hi/jk lm"]);
        assert_eq!(pages("一二三四五，六七八"), ["一二三/四五，", "六七八"]);
        assert_eq!(pages("a. bc de fg hi jk l"), ["a. bc de/fg hi jk", "l"]);
        assert_eq!(pages(""), [""; 0]);
    }

    #[test]
    fn text_is_typed_in_place() {
        assert_eq!(lines(&Text::plain("ab\ncd\nef").typed(3)), ["ab", "c", ""]);
    }

    #[test]
    fn text_that_is_cut_says_so() {
        assert_eq!(lines(&Text::plain("一二三四五").wrapped(40).cut_to(1)), ["一二…"]);
        assert_eq!(lines(&Text::plain("一二三").fitted(47)), ["一二…"]);
        assert_eq!(lines(&Text::plain("一二三").fitted(48)), ["一二三"]);
    }
}
