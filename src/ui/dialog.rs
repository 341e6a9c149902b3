//! A panel in the middle of the canvas: a heading, some lines, and a menu.

use super::menu::Menu;
use super::panel::{panel, veil};
use super::text::{Align, Text};
use super::theme;
use crate::input::Action;
use crate::scene::{CANVAS, Colour, Layer, Rect, Size};
use crate::sim::{Pixel, Ticks};

const LEAST_WIDTH: i32 = 210;
const PADDING: i32 = 12;

pub struct Dialog<T> {
    rect: Rect,
    heading: Text,
    heading_colour: Colour,
    body: Text,
    menu: Menu<T>,
    clock: Ticks,
}

impl<T: Clone> Dialog<T> {
    pub fn new(heading: &str, heading_colour: Colour, body: Text, items: Vec<(&str, T)>) -> Self {
        let heading = Text::plain(heading).wrapped(CANVAS.width / 2).cut_to(1);
        let width = (heading.size().width.max(body.size().width) + 2 * PADDING).max(LEAST_WIDTH);
        let above_menu = heading.size().height + body.size().height + 3 * PADDING;
        let mut menu = Menu::new(Pixel::default(), items);
        let height = above_menu + menu.rect().size().height + PADDING;
        let rect = Rect::around(Rect::CANVAS.centre(), Size::new(width, height));
        menu.anchor = Pixel::new(rect.centre().x, rect.top + above_menu);
        Self { rect, heading, heading_colour, body, menu, clock: Ticks::ZERO }
    }

    pub fn handle(&mut self, action: Action) -> Option<T> {
        self.menu.handle(action)
    }

    pub fn tick(&mut self) {
        self.clock.count_up();
    }

    /// `keys` is the hint along the bottom of the canvas.
    pub fn draw(&self, keys: &str, layers: &mut Vec<Layer>) {
        let mut behind = veil(0.45);
        let hint = Pixel::new(CANVAS.width / 2, CANVAS.height - 17);
        Text::with_keys(keys).draw(&mut behind, hint, Align::Centre, theme::TEXT);

        let mut layer = Layer::new(self.rect);
        panel(&mut layer, self.rect);
        let top = Pixel::new(self.rect.centre().x, self.rect.top + PADDING);
        self.heading.draw(&mut layer, top, Align::Centre, self.heading_colour);
        let rule = top.offset(0, self.heading.size().height + PADDING / 2 - 2);
        layer.fill(
            Rect::around(rule, Size::new(self.rect.size().width - 4 * PADDING, 1)),
            theme::BORDER.faded(0.5),
        );
        let body = rule.offset(-self.body.size().width / 2, PADDING / 2 + 2);
        self.body.draw(&mut layer, body, Align::Left, theme::TEXT);
        self.menu.draw(&mut layer, self.clock);
        layers.extend([behind, layer]);
    }
}
