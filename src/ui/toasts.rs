//! A queue of brief messages that do not interrupt the game.

use std::collections::VecDeque;

use super::panel::panel;
use super::{Align, Text, theme};
use crate::scene::{CANVAS, Colour, Layer, Rect, Size};
use crate::sim::{Pixel, TICKS_PER_SECOND, Ticks};

const TOP: i32 = 26;
const WIDTH: i32 = CANVAS.width - 60;
const MOST_LINES: usize = 5;
const INFO_TIME: Ticks = Ticks(3 * TICKS_PER_SECOND);
const WARNING_TIME: Ticks = Ticks(9 * TICKS_PER_SECOND);

struct Toast {
    message: String,
    edge: Colour,
    left: Ticks,
}

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    /// Replaces any other toast that is not a warning.
    pub fn info(&mut self, message: &str) {
        self.push(message, theme::BORDER, INFO_TIME);
    }

    pub fn warn(&mut self, message: &str) {
        self.dismiss(message);
        self.push(message, theme::DANGER, WARNING_TIME);
    }

    fn push(&mut self, message: &str, edge: Colour, left: Ticks) {
        self.dismiss_infos();
        self.0.push_back(Toast { message: message.to_owned(), edge, left });
    }

    pub fn dismiss(&mut self, message: &str) {
        self.0.retain(|toast| toast.message != message);
    }

    pub fn dismiss_all(&mut self) {
        self.0.clear();
    }

    pub fn dismiss_infos(&mut self) {
        self.0.retain(|toast| toast.edge == theme::DANGER);
    }

    pub fn tick(&mut self) {
        if let Some(toast) = self.0.front_mut() {
            toast.left.count_down();
        }
        self.0.retain(|toast| toast.left > Ticks::ZERO);
    }

    pub fn layer(&self) -> Option<Layer> {
        let toast = self.0.front()?;
        let text = Text::plain(&toast.message).wrapped(WIDTH).cut_to(MOST_LINES);
        let size = Size::new(text.size().width + 20, text.size().height + 14);
        let rect = Rect::new(Pixel::new((CANVAS.width - size.width) / 2, TOP), size);
        let mut layer = Layer::new(rect);
        panel(&mut layer, rect);
        layer.outline(rect.grown(-1), toast.edge);
        text.draw(&mut layer, rect.centre(), Align::Centre, theme::TEXT);
        Some(layer)
    }
}
