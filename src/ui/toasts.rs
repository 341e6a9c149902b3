//! Messages that show for a while, one after another, and stop nothing.

use std::collections::VecDeque;

use super::panel::panel;
use super::text::{Align, Text};
use super::theme;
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
    /// Takes the place of any other that is only a remark.
    pub fn info(&mut self, message: &str) {
        self.dismiss_infos();
        self.0.push_back(Toast {
            message: message.to_owned(),
            edge: theme::BORDER,
            left: INFO_TIME,
        });
    }

    pub fn warn(&mut self, message: &str) {
        self.0.retain(|toast| toast.edge == theme::DANGER && toast.message != message);
        self.0.push_back(Toast {
            message: message.to_owned(),
            edge: theme::DANGER,
            left: WARNING_TIME,
        });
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
        self.0.front_mut().into_iter().for_each(|toast| toast.left.count_down());
        self.0.retain(|toast| toast.left > Ticks::ZERO);
    }

    fn message(&self) -> Option<&str> {
        self.0.front().map(|toast| toast.message.as_str())
    }

    pub fn layer(&self) -> Option<Layer> {
        let text = Text::plain(self.message()?).wrapped(WIDTH).cut_to(MOST_LINES);
        let size = Size::new(text.size().width + 20, text.size().height + 14);
        let rect = Rect::new(Pixel::new((CANVAS.width - size.width) / 2, TOP), size);
        let mut layer = Layer::new(rect);
        panel(&mut layer, rect);
        layer.outline(rect.grown(-1), self.0.front()?.edge);
        text.draw(&mut layer, rect.centre(), Align::Centre, theme::TEXT);
        Some(layer)
    }
}
