//! What the brush paints: strokes behind text, calligraphy, the wipe, and a cutscene's bars.

use super::art::{STROKE_BODY, STROKE_HEAD, STROKE_TAIL, WIPE};
use super::theme;
use crate::scene::{Art, CANVAS, Colour, Frame, Ink, Layer, Point, Rect, Size, Sprite};
use crate::sim::{Pixel, Side, Ticks};

// All in pixels.
/// The tallest text that one stroke backs, and the furthest apart that two strokes still overlap.
const STROKE_COVER: i32 = 16;
/// How far a stroke's head and its tail lie under the text.
const UNDERLAP: i32 = 3;
/// Of a cutscene's bars.
const BAR_HEIGHT: i32 = 28;
/// How much further than the first each stroke of a block runs, so that the tails are ragged.
const OVERRUNS: [i32; 4] = [0, 4, 0, 8];

/// Backs `words` with brush strokes from left to right: one for each line's worth of height.
pub fn brush_strokes(layer: &mut Layer, words: Rect, colour: Colour) {
    let spread = (words.size().height - STROKE_COVER).max(0);
    let gaps = (spread + STROKE_COVER - 1) / STROKE_COVER;
    let (head, ink) = (STROKE_HEAD.size(), Ink::Flat(colour));
    let first = words.centre().y - spread / 2 - head.height / 2;
    for (row, overrun) in (0..=gaps).zip(OVERRUNS.into_iter().cycle()) {
        let start = Pixel::new(words.left + UNDERLAP, first + spread * row / gaps.max(1));
        let length = (words.size().width + overrun - 2 * UNDERLAP).max(0);
        let body = Rect::new(start, Size::new(length, head.height));
        layer.push(Sprite::at(start.offset(-head.width, 0), STROKE_HEAD.frame(0), ink));
        layer.push(Sprite::tiled(body, start, STROKE_BODY.frame(0), ink));
        layer.push(Sprite::at(start.offset(length, 0), STROKE_TAIL.frame(0), ink));
    }
}

/// All that [`brush_strokes`] paints, but for the last hairs of the tails.
pub fn brushed_area(words: Rect) -> Rect {
    let margin = 4 + (STROKE_COVER - words.size().height).max(0) / 2;
    let left = words.left + UNDERLAP - STROKE_HEAD.size().width;
    Rect { left, right: words.right + STROKE_TAIL.size().width, ..words.grown(margin) }
}

/// The frame of a logo or a card, this long after the brush began it.
pub fn written(calligraphy: Art, age: Ticks) -> Frame {
    calligraphy.played_once(age.0).unwrap_or(calligraphy.frame(calligraphy.frames() - 1))
}

/// Ink that reaches in from one side of the canvas: not at all at 0, and right across at 1.
/// Only the layer's position changes with `amount`, so it is painted once.
pub fn ink_wipe(from: Side, amount: f32) -> Layer {
    let edge = WIPE.size().width;
    let mut layer =
        Layer::new(Rect::new(Pixel::default(), Size::new(CANVAS.width + edge, CANVAS.height)));
    let to_go = (1.0 - amount.clamp(0.0, 1.0)) * layer.area.right as f32;
    let (solid_left, edge_left, facing, x) = match from {
        Side::Left => (0, CANVAS.width, Side::Right, -to_go),
        Side::Right => (edge, 0, Side::Left, to_go - edge as f32),
    };
    layer.fill(Rect::new(Pixel::new(solid_left, 0), CANVAS), theme::INK);
    let sprite = Sprite::at(Pixel::new(edge_left, 0), WIPE.frame(0), Ink::Flat(theme::INK));
    layer.push(sprite.facing(facing));
    layer.position = Point::new(x, 0.0);
    layer
}

/// Bars of ink that close in from the top and the bottom: not at all at 0, and fully at 1. A line
/// runs along the lower one, and is right across when `progress` is 1.
pub fn letterbox(amount: f32, progress: f32) -> [Layer; 2] {
    let (stroke, ink) = (STROKE_BODY.size().height, Ink::Flat(theme::INK));
    let to_go = (1.0 - amount.clamp(0.0, 1.0)).powi(2) * BAR_HEIGHT as f32;
    let bar = |top: i32, stroke_top: i32, solid_top: i32| {
        let band = |top, height| Rect::new(Pixel::new(0, top), Size::new(CANVAS.width, height));
        let mut layer = Layer::new(band(top, BAR_HEIGHT));
        layer.fill(band(top + solid_top, BAR_HEIGHT - stroke / 2), theme::INK);
        let edge = band(top + stroke_top, stroke);
        layer.push(Sprite::tiled(edge, edge.corner(), STROKE_BODY.frame(0), ink));
        layer
    };
    let mut upper = bar(0, BAR_HEIGHT - stroke, 0);
    let mut lower = bar(CANVAS.height - BAR_HEIGHT, 0, stroke / 2);
    let length = (progress * CANVAS.width as f32) as i32;
    lower.fill(Rect::new(Pixel::new(0, CANVAS.height - 2), Size::new(length, 2)), theme::CINNABAR);
    upper.position.y -= to_go;
    lower.position.y += to_go;
    [upper, lower]
}
