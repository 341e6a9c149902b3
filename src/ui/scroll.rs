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
    let (roller, tile) = (ROLLER.size(), PAPER.size());
    let (left, right) = (rect.left + roller.width, rect.right - roller.width);
    let paper = Rect { left, right, ..rect.grown(-SCROLL_BORDER) };
    let mut put = |x, y, frame| layer.push(Sprite::at(Pixel::new(x, y), frame, Ink::Glowing));
    for (row, y) in (0..).zip(tile_starts(paper.top, paper.bottom, tile.height)) {
        for (column, x) in (0..).zip(tile_starts(left, right, tile.width)) {
            put(x, y, PAPER.frame(column + 3 * row));
        }
    }
    put(left, paper.top, PAPER_BAMBOO.frame(0));
    let hills = PAPER_HILLS.size();
    put(right - hills.width, paper.bottom - hills.height, PAPER_HILLS.frame(0));
    // The last piece ends under the roller.
    for x in (left..right).step_by(MOUNTING.size().width as usize) {
        put(x, paper.top - MOUNTING.size().height, MOUNTING.frame(0));
        put(x, paper.bottom, MOUNTING.frame(1));
    }
    let (top, bottom) = (rect.top + roller.height, rect.bottom - roller.height);
    for x in [rect.left, right] {
        put(x, rect.top, ROLLER.frame(0));
        for y in tile_starts(top, bottom, roller.height) {
            put(x, y, ROLLER.frame(1));
        }
        put(x, bottom, ROLLER.frame(2));
    }
    for width in SHADOW_WIDTHS {
        layer.fill(Rect { right: left + width, ..paper }, SHADOW);
        layer.fill(Rect { left: right - width, ..paper }, SHADOW);
    }
}

/// The last tile overlaps the one before, so as to end at `end`.
fn tile_starts(start: i32, end: i32, length: i32) -> impl Iterator<Item = i32> {
    (start..end).step_by(length as usize).map(move |at| at.min(end - length))
}
