//! A scroll with a heading, some lines, a menu, and help for the selected item.

use super::scroll::{SCROLL_BORDER, scroll};
use super::theme::Backing;
use super::{Align, Cursor, Menu, Text, Tone, art, theme};
use crate::scene::{CANVAS, Colour, Frame, Ink, Layer, Rect, Size, Sprite};
use crate::sim::{Pixel, Side, Ticks};

// All in pixels.
/// On each side, with the roller.
const PADDING: i32 = 28;
const DOCK_MARGIN: i32 = 8;
const HEADING_HEIGHT: i32 = 28;
const WIDEST_HEADING: i32 = 320;
const GAP: i32 = 4;
const FIXED_WIDTH: i32 = 416;
const FIXED_FOOTER: i32 = 32;
/// Clear of the key hints.
const CENTRE: Pixel = Pixel::new(CANVAS.width / 2, CANVAS.height / 2 - 10);

pub struct Dialog<T> {
    pub menu: Menu<T>,
    rect: Rect,
    heading: Text,
    body: Vec<Text>,
    body_align: Align,
    seal: Option<Frame>,
    /// Of the room above the menu that is left for its owner to draw in.
    content: Size,
}

impl<T: Clone> Dialog<T> {
    pub fn new(heading: &str, body: impl IntoIterator<Item = Text>, menu: Menu<T>) -> Self {
        Self::with_content(heading, body, Size::new(0, 0), menu)
    }

    /// With no menu, but with room at [`Self::content`] for other widgets.
    pub fn holding(heading: &str, body: impl IntoIterator<Item = Text>, content: Size) -> Self {
        Self::with_content(heading, body, content, Menu::new([]))
    }

    fn with_content(
        heading: &str,
        body: impl IntoIterator<Item = Text>,
        content: Size,
        menu: Menu<T>,
    ) -> Self {
        let large = Some(Text::heading(heading)).filter(|it| it.size().width <= WIDEST_HEADING);
        let heading = large.unwrap_or(Text::plain(heading)).fitted(WIDEST_HEADING);
        let body = Vec::from_iter(body);
        let texts = body.iter().chain([&heading]).chain(menu.helps());
        let width = texts
            .map(|text| text.size().width)
            .fold(menu.size().width.max(content.width), i32::max);
        let help = menu.helps().map(|help| help.size().height).max().filter(|&height| height > 0);
        let lines: i32 = body.iter().map(|text| text.size().height + GAP).sum();
        let after_lines = if body.is_empty() { 0 } else { GAP };
        let above_menu =
            SCROLL_BORDER + HEADING_HEIGHT + GAP + lines + after_lines + content.height;
        let height = above_menu
            + menu.size().height
            + help.map_or(0, |help| help + 2 * GAP)
            + 2 * GAP
            + SCROLL_BORDER;
        let rect = Rect::around(CENTRE, Size::new(width + 2 * PADDING, height));
        let mut dialog =
            Self { menu, rect, heading, body, body_align: Align::Centre, seal: None, content };
        dialog.menu.anchor = Pixel::new(rect.centre().x, rect.top + above_menu);
        dialog.menu.least_width = width;
        dialog
    }

    /// For an error, whose lines must line up.
    pub fn into_error(self) -> Self {
        Self { heading: self.heading.toned(Tone::Danger), ..self }.aligned_left()
    }

    /// Stamps a seal in the paper's bottom right corner, where a painting is signed.
    pub fn sealed(self, seal: Frame) -> Self {
        Self { seal: Some(seal), ..self }
    }

    /// For a body that is a list.
    pub fn aligned_left(self) -> Self {
        Self { body_align: Align::Left, ..self }
    }

    /// Keeps the same size and position from page to page.
    pub fn fixed_size(mut self) -> Self {
        let width = self.rect.size().width.max(FIXED_WIDTH);
        let below_menu = self.rect.bottom - self.menu.anchor.y - self.menu.size().height;
        let height =
            self.rect.size().height - below_menu + below_menu.max(FIXED_FOOTER + SCROLL_BORDER);
        let rect = Rect::around(CENTRE, Size::new(width, height));
        self.menu.anchor.y += rect.top - self.rect.top;
        self.menu.least_width = width - 2 * PADDING;
        Self { rect, ..self }
    }

    /// Moves it to one side of the canvas.
    pub fn docked(mut self, side: Side) -> Self {
        let shift = (CANVAS.width - DOCK_MARGIN - self.rect.right) * side.sign();
        self.menu.anchor.x += shift;
        Self { rect: Rect::new(self.rect.corner().offset(shift, 0), self.rect.size()), ..self }
    }

    /// Moves it to the bottom of the canvas, for a screen that has no key hints.
    pub fn at_bottom(mut self) -> Self {
        let shift = CANVAS.height - DOCK_MARGIN / 2 - self.rect.bottom;
        self.menu.anchor.y += shift;
        Self { rect: self.rect.moved(0, shift), ..self }
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    pub fn content(&self) -> Rect {
        let Size { width, height } = self.content;
        Rect::new(self.menu.anchor.offset(-width / 2, -height), self.content)
    }

    pub fn heading_rect(&self) -> Rect {
        let top = self.rect.top + SCROLL_BORDER;
        Rect { top, bottom: top + HEADING_HEIGHT, ..self.rect }
    }

    pub fn layer(&self, cursor: Cursor, clock: Ticks) -> Layer {
        let (mut layer, heading) = (Layer::new(self.rect), self.heading_rect());
        let [plain, dim] = [Tone::Plain, Tone::Dim].map(|tone| tone.on(Backing::Paper));
        scroll(&mut layer, self.rect);
        self.heading.draw(&mut layer, heading.centre(), Align::Centre, plain);
        self.draw_rule(&mut layer, heading.bottom - 2, theme::CINNABAR);
        if let Some(seal) = self.seal {
            let corner = Pixel::new(self.rect.right - PADDING, self.rect.bottom - SCROLL_BORDER);
            layer.push(Sprite::standing(corner.offset(-2 * GAP, -2 * GAP), seal, Ink::Glowing));
        }
        let is_centred = self.body_align == Align::Centre;
        let x = if is_centred { heading.centre().x } else { self.rect.left + PADDING };
        let mut top = heading.bottom + GAP;
        for text in &self.body {
            let anchor = Pixel::new(x, top + text.size().height / 2);
            text.draw(&mut layer, anchor, self.body_align, plain);
            top += text.size().height + GAP;
        }
        self.menu.draw(&mut layer, cursor, clock);
        let top = self.menu.anchor.y + self.menu.size().height + GAP;
        let footer = Rect { top, ..self.rect.grown(-GAP - SCROLL_BORDER) };
        if let Some(help) = self.menu.help(cursor).filter(|help| help.size().width > 0) {
            self.draw_rule(&mut layer, footer.top, dim.colour().faded(0.4));
            help.draw(&mut layer, footer.centre().offset(0, 1), Align::Centre, dim);
        }
        layer
    }

    fn draw_rule(&self, layer: &mut Layer, y: i32, colour: Colour) {
        let centre = Pixel::new(self.rect.centre().x, y);
        layer.push(Sprite::centred(centre, art::RULE.frame(0), Ink::Flat(colour)));
    }
}
