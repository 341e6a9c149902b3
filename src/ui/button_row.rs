//! Buttons side by side on a dialog's paper, for the mouse. Any keys for them are the dialog's own.

use super::theme::{self, Backing};
use super::{Align, Text, Tone};
use crate::scene::{Layer, Rect, Size};
use crate::sim::Pixel;

// In pixels.
pub const BUTTON_HEIGHT: i32 = 19;
const PADDING: i32 = 4;
const GAP: i32 = 4;

/// Like a menu, it is built afresh whenever it is needed.
pub struct ButtonRow<T> {
    buttons: Vec<(Text, T)>,
    /// Its top left, on the canvas.
    pub corner: Pixel,
    /// Of each button, in pixels.
    least_width: i32,
}

impl<T: Copy> ButtonRow<T> {
    pub fn new(buttons: impl IntoIterator<Item = (Text, T)>) -> Self {
        Self {
            buttons: buttons.into_iter().collect(),
            corner: Pixel::default(),
            least_width: BUTTON_HEIGHT,
        }
    }

    pub fn at_least(self, least_width: i32) -> Self {
        Self { least_width, ..self }
    }

    /// Moves it to the top of `area`.
    pub fn aligned(self, area: Rect, align: Align) -> Self {
        let indent = align.indent(area.size().width - self.width());
        Self { corner: area.corner().offset(indent, 0), ..self }
    }

    fn width(&self) -> i32 {
        self.placed().last().map_or(0, |(rect, _)| rect.right - self.corner.x)
    }

    pub fn at(&self, pixel: Pixel) -> Option<T> {
        self.placed().find(|(rect, _)| rect.contains(pixel)).map(|(_, button)| button.1)
    }

    pub fn draw(&self, layer: &mut Layer, pointer: Pixel) {
        for (rect, (label, _)) in self.placed() {
            let is_pointed_at = rect.contains(pointer);
            let (face, edge) =
                if is_pointed_at { (0.6, Tone::Accent) } else { (0.18, Tone::Disabled) };
            layer.fill(rect, theme::ACCENT.faded(face));
            layer.outline(rect, edge.on(Backing::Paper).colour());
            label.draw(layer, rect.centre(), Align::Centre, Tone::Plain.on(Backing::Paper));
        }
    }

    fn placed(&self) -> impl Iterator<Item = (Rect, &(Text, T))> {
        self.buttons.iter().scan(self.corner, |next, button| {
            let width = (button.0.size().width + 2 * PADDING).max(self.least_width);
            let rect = Rect::new(*next, Size::new(width, BUTTON_HEIGHT));
            next.x = rect.right + GAP;
            Some((rect, button))
        })
    }
}
