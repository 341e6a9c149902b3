//! Plain backgrounds, for tools and for dimming.

use super::theme;
use crate::scene::{Layer, Rect, Size};
use crate::sim::Pixel;

/// A dark board with a thin frame and a stud in each corner.
pub fn panel(layer: &mut Layer, rect: Rect) {
    layer.fill(rect, theme::INK.faded(0.93));
    layer.outline(rect.grown(-1), theme::BORDER);
    for x in [rect.left + 1, rect.right - 3] {
        for y in [rect.top + 1, rect.bottom - 3] {
            layer.fill(Rect::new(Pixel::new(x, y), Size::new(2, 2)), theme::CINNABAR);
        }
    }
}

/// A whole-canvas layer that dims what is behind it, from not at all at 0 to wholly at 1.
pub fn dim_overlay(amount: f32) -> Layer {
    let mut layer = Layer::new(Rect::CANVAS);
    layer.fill(Rect::CANVAS, theme::INK.faded(amount));
    layer
}
