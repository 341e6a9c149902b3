//! A panel with a heading, some lines, a menu, and help for the selected item.

use super::panel::panel;
use super::{Align, Cursor, Menu, Text, theme};
use crate::scene::{CANVAS, Layer, Rect, Size};
use crate::sim::{Pixel, Side, Ticks};

// All in pixels.
const PADDING: i32 = 12;
const HEADING_HEIGHT: i32 = 28;
const WIDEST_HEADING: i32 = 320;
const GAP: i32 = 4;
const FIXED_WIDTH: i32 = 400;
const FIXED_FOOTER: i32 = 32;
/// Clear of the key hints.
const CENTRE: Pixel = Pixel::new(CANVAS.width / 2, CANVAS.height / 2 - 10);

pub struct Dialog<T> {
    pub menu: Menu<T>,
    rect: Rect,
    heading: Text,
    body: Vec<Text>,
    body_align: Align,
}

impl<T: Clone> Dialog<T> {
    pub fn new(heading: &str, body: impl IntoIterator<Item = Text>, menu: Menu<T>) -> Self {
        let (heading, body) = (Text::plain(heading).fitted(WIDEST_HEADING), Vec::from_iter(body));
        let texts = body.iter().chain([&heading]).chain(menu.helps());
        let width = texts.map(|text| text.size().width).fold(menu.size().width, i32::max);
        let help = menu.helps().map(|help| help.size().height).max().filter(|&height| height > 0);
        let above_menu =
            HEADING_HEIGHT + GAP + body.iter().map(|text| text.size().height + GAP).sum::<i32>();
        let height =
            above_menu + menu.size().height + help.map_or(0, |help| help + 2 * GAP) + 2 * GAP;
        let rect = Rect::around(CENTRE, Size::new(width + 2 * PADDING, height));
        let mut dialog = Self { menu, rect, heading, body, body_align: Align::Centre };
        dialog.menu.anchor = Pixel::new(rect.centre().x, rect.top + above_menu);
        dialog.menu.least_width = width;
        dialog
    }

    /// For an error, whose lines must line up.
    pub fn into_error(self) -> Self {
        Self { heading: self.heading.tinted(theme::DANGER), body_align: Align::Left, ..self }
    }

    /// Keeps the same size and position from page to page.
    pub fn fixed_size(mut self) -> Self {
        let width = self.rect.size().width.max(FIXED_WIDTH);
        let below_menu = self.rect.bottom - self.menu.anchor.y - self.menu.size().height;
        let height = self.rect.size().height - below_menu + below_menu.max(FIXED_FOOTER);
        let rect = Rect::around(CENTRE, Size::new(width, height));
        self.menu.anchor.y += rect.top - self.rect.top;
        self.menu.least_width = width - 2 * PADDING;
        Self { rect, ..self }
    }

    /// Moves it to one side of the canvas.
    pub fn docked(self, side: Side) -> Self {
        let shift = (CANVAS.width - PADDING - self.rect.right) * side.sign();
        self.moved_by(shift, 0)
    }

    pub fn with_top(self, top: i32) -> Self {
        let shift = top - self.rect.top;
        self.moved_by(0, shift)
    }

    fn moved_by(mut self, x: i32, y: i32) -> Self {
        self.menu.anchor = self.menu.anchor.offset(x, y);
        Self { rect: Rect::new(self.rect.corner().offset(x, y), self.rect.size()), ..self }
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    pub fn heading_rect(&self) -> Rect {
        Rect { bottom: self.rect.top + HEADING_HEIGHT, ..self.rect }
    }

    pub fn layer(&self, cursor: Cursor, clock: Ticks) -> Layer {
        let (mut layer, heading) = (Layer::new(self.rect), self.heading_rect());
        panel(&mut layer, self.rect);
        self.heading.draw(&mut layer, heading.centre().offset(0, 1), Align::Centre, theme::ACCENT);
        self.draw_rule(&mut layer, heading.bottom - 2);
        let is_centred = self.body_align == Align::Centre;
        let x = if is_centred { heading.centre().x } else { self.rect.left + PADDING };
        let mut top = heading.bottom + GAP;
        for text in &self.body {
            let anchor = Pixel::new(x, top + text.size().height / 2);
            text.draw(&mut layer, anchor, self.body_align, theme::TEXT);
            top += text.size().height + GAP;
        }
        self.menu.draw(&mut layer, cursor, clock);
        let footer = Rect { top: top + self.menu.size().height + GAP, ..self.rect.grown(-GAP) };
        if let Some(help) = self.menu.help(cursor).filter(|_| footer.size().height > 0) {
            self.draw_rule(&mut layer, footer.top);
            help.draw(&mut layer, footer.centre().offset(0, 1), Align::Centre, theme::DIM);
        }
        layer
    }

    fn draw_rule(&self, layer: &mut Layer, y: i32) {
        let rule = Rect { top: y, bottom: y + 1, ..self.rect.grown(-PADDING) };
        layer.fill(rule, theme::BORDER.faded(0.5));
    }
}
