//! The paper hand scroll that dialogs are written on.

use super::art::{MOUNTING, PAPER, PAPER_BAMBOO, PAPER_HILLS, ROLLER};
use crate::scene::{Colour, Ink, Layer, Rect, Sprite};
use crate::sim::Pixel;

/// In pixels, from the scroll's top or bottom to its paper.
pub const SCROLL_BORDER: i32 = 17;
const SHADOW: Colour = Colour::rgb(70, 44, 24).faded(0.09);
/// In pixels. Shadows of these widths lie over each other beside a roller.
const SHADOW_WIDTHS: [i32; 4] = [1, 2, 4, 7];

pub fn scroll(layer: &mut Layer, rect: Rect) {
    let (roller, silk) = (ROLLER.size(), MOUNTING.size().height);
    let (left, right) = (rect.left + roller.width, rect.right - roller.width);
    let paper = Rect { left, right, ..rect.grown(-SCROLL_BORDER) };
    let at = |x, y, frame| Sprite::at(Pixel::new(x, y), frame, Ink::Glowing);
    let tiled = |rect: Rect, frame| Sprite::tiled(rect, rect.corner(), frame, Ink::Glowing);
    let hills = PAPER_HILLS.size();
    layer.extend([
        tiled(paper, PAPER.frame(0)),
        at(left, paper.top, PAPER_BAMBOO.frame(0)),
        at(right - hills.width, paper.bottom - hills.height, PAPER_HILLS.frame(0)),
        tiled(Rect { top: paper.top - silk, bottom: paper.top, ..paper }, MOUNTING.frame(0)),
        tiled(Rect { top: paper.bottom, bottom: paper.bottom + silk, ..paper }, MOUNTING.frame(1)),
    ]);
    for x in [rect.left, right] {
        draw_roller(layer, Rect { left: x, right: x + roller.width, ..rect });
    }
    for width in SHADOW_WIDTHS {
        layer.fill(Rect { right: left + width, ..paper }, SHADOW);
        layer.fill(Rect { left: right - width, ..paper }, SHADOW);
    }
}

/// Upright, with a knob at each end.
pub(super) fn draw_roller(layer: &mut Layer, rect: Rect) {
    let knob = ROLLER.size().height;
    let shaft = Rect { top: rect.top + knob, bottom: rect.bottom - knob, ..rect };
    layer.extend([
        Sprite::at(rect.corner(), ROLLER.frame(0), Ink::Glowing),
        Sprite::tiled(shaft, shaft.corner(), ROLLER.frame(1), Ink::Glowing),
        Sprite::at(Pixel::new(rect.left, shaft.bottom), ROLLER.frame(2), Ink::Glowing),
    ]);
}
