//! A queue of brief messages that do not interrupt the game.

use std::collections::VecDeque;

use super::{Align, Text, Tone, brush_strokes, brushed_area, theme};
use crate::scene::{CANVAS, Layer, Rect};
use crate::sim::{Pixel, TICKS_PER_SECOND, Ticks};

// All in pixels.
const TOP: i32 = 32;
const WIDTH: i32 = CANVAS.width - 100;
/// Left of the text, for the mark that says what kind of toast it is.
const MARK_ROOM: i32 = 10;

const MOST_LINES: usize = 5;
const INFO_TIME: Ticks = Ticks(3 * TICKS_PER_SECOND);
const WARNING_TIME: Ticks = Ticks(9 * TICKS_PER_SECOND);

#[derive(Clone, Copy, PartialEq, Eq)]
enum ToastKind {
    Info,
    Warning,
}

struct Toast {
    message: String,
    kind: ToastKind,
    left: Ticks,
}

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    /// Replaces any other toast that is not a warning.
    pub fn info(&mut self, message: &str) {
        self.push(message, ToastKind::Info, INFO_TIME);
    }

    pub fn warn(&mut self, message: &str) {
        self.dismiss(message);
        self.push(message, ToastKind::Warning, WARNING_TIME);
    }

    fn push(&mut self, message: &str, kind: ToastKind, left: Ticks) {
        self.dismiss_infos();
        self.0.push_back(Toast { message: message.to_owned(), kind, left });
    }

    pub fn dismiss(&mut self, message: &str) {
        self.0.retain(|toast| toast.message != message);
    }

    pub fn dismiss_all(&mut self) {
        self.0.clear();
    }

    pub fn dismiss_infos(&mut self) {
        self.0.retain(|toast| toast.kind == ToastKind::Warning);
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
        let anchor =
            Pixel::new((CANVAS.width - text.size().width) / 2, TOP + text.size().height / 2);
        let words = text.rect(anchor, Align::Left).grown(2);
        let words = Rect { left: words.left - MARK_ROOM, ..words };
        let mut layer = Layer::new(brushed_area(words));
        brush_strokes(&mut layer, words, theme::INK);
        let (mark, tone) = match toast.kind {
            ToastKind::Info => ("•", Tone::Accent),
            ToastKind::Warning => ("!", Tone::Danger),
        };
        Text::heading(mark).draw(&mut layer, Pixel::new(words.left, anchor.y), Align::Left, tone);
        text.draw(&mut layer, anchor, Align::Left, Tone::Plain);
        Some(layer)
    }
}
