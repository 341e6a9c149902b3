//! Fills a pursuer's box with flames or with clouds, so that all that catches the ghost is seen.

use itertools::iproduct;

use crate::level::Cell;
use crate::scene::noise::roll;
use crate::scene::{Art, Colour, Ink, Layer, Painter, Rect, Size, Sprite, art};
use crate::sim::Pixel;

/// Its rows are variants.
const CLOUD: Art = art!("cast/storm_cloud");
const BOLT: Art = art!("cast/storm_bolt");
const RIM: Colour = Colour::rgb(248, 24, 52);
/// The heart of a large mass sinks into these, so that it does not glare and its edge stands out.
const EMBERS: Colour = Colour::rgb(64, 6, 26);
const GLOOM: Colour = Colour::rgb(28, 18, 52);
const HEART_OPACITY: f32 = 0.1;
// All in pixels.
/// From the edge: where the heart begins, and where it is darkest.
const HEART_DEPTH: (i32, i32) = (28, 100);
/// The dense part of one flame, which is this far below the middle of its frame.
const FLAME_BODY: (Size, i32) = (Size::new(34, 42), 8);
const CLOUD_BODY: Size = Size::new(40, 28);
/// The furthest apart that they may be and leave no gap.
const FLAME_SPACING: Size = Size::new(28, 28);
const CLOUD_SPACING: Size = Size::new(30, 18);
/// How far one strays from its place in the rows.
const SCATTER: u32 = 4;
/// A large mass is about 500 sprites, and takes 4 ms to paint.
const MOST_SPRITES: usize = 1500;

/// Whether the layer has as much in it as can be painted in a frame.
pub fn is_crowded(layer: &Layer) -> bool {
    layer.sprites().len() > MOST_SPRITES
}

/// For a crowded layer.
pub fn draw_plain(rect: Rect, is_deadly: bool, layer: &mut Layer) {
    layer.fill(rect, GLOOM);
    if is_deadly {
        layer.outline(rect, RIM);
    }
}

pub fn draw_flames(rect: Rect, flame: Art, painter: Painter<'_>, layer: &mut Layer) {
    let (body, drop) = FLAME_BODY;
    fill_heart(rect, EMBERS, layer);
    for (seed, centre) in packed(rect, body, FLAME_SPACING) {
        let frame = painter.looping(flame, seed);
        let sprite = Sprite::centred(centre.offset(0, -drop), frame, Ink::Glowing);
        layer.push(sprite.faded(opacity(rect, centre)));
    }
}

/// Clouds that catch the ghost have a hazard's rim.
pub fn draw_clouds(rect: Rect, is_deadly: bool, painter: Painter<'_>, layer: &mut Layer) {
    let clouds =
        Vec::from_iter(packed(rect, CLOUD_BODY, CLOUD_SPACING).map(|(seed, centre)| {
            (centre, painter.looping(CLOUD, seed).in_row(roll(seed, "shade")))
        }));
    let rim = [(-1, -1), (1, -1), (-1, 1), (1, 1)];
    for (&(centre, frame), (x, y)) in iproduct!(&clouds, rim).filter(|_| is_deadly) {
        if opacity(rect, centre) >= 1.0 {
            layer.push(Sprite::centred(centre.offset(x, y), frame, Ink::Flat(RIM)));
        }
    }
    fill_heart(rect, GLOOM, layer);
    for (centre, frame) in clouds {
        layer.push(Sprite::centred(centre, frame, Ink::Glowing).faded(opacity(rect, centre)));
    }
}

/// Over clouds in the same `rect`. With flashing reduced the bolts hold still.
pub fn draw_bolts(rect: Rect, painter: Painter<'_>, layer: &mut Layer) {
    for (seed, centre) in packed(rect, CLOUD_BODY, CLOUD_SPACING) {
        if roll(seed, "bolt").is_multiple_of(if opacity(rect, centre) >= 1.0 { 4 } else { 11 }) {
            let is_still = painter.animations.accessibility.less_flashing;
            let frame = if is_still { BOLT.frame(0) } else { painter.looping(BOLT, seed) };
            layer.push(Sprite::centred(centre.offset(0, SCATTER as i32), frame, Ink::Glowing));
        }
    }
}

fn fill_heart(rect: Rect, colour: Colour, layer: &mut Layer) {
    if rect.size().width > 2 * HEART_DEPTH.0 {
        layer.fill(rect.grown(-HEART_DEPTH.0), colour);
    }
}

/// Of a flame or a cloud at `centre`.
fn opacity(rect: Rect, centre: Pixel) -> f32 {
    let depth = -rect.gap_to(Rect::new(centre, Size::default()));
    let share = (depth - HEART_DEPTH.0) as f32 / (HEART_DEPTH.1 - HEART_DEPTH.0) as f32;
    (1.0 - share).clamp(HEART_OPACITY, 1.0)
}

/// The centres of bodies that cover `rect` from edge to edge, top row first. Each has its column
/// and row, to set it apart from its neighbours.
fn packed(rect: Rect, body: Size, spacing: Size) -> impl Iterator<Item = (Cell, Pixel)> {
    let spread = |middle: i32, span: i32, spacing: i32| {
        let span = span.max(0);
        let gaps = (span + spacing - 1) / spacing;
        (0..=gaps).map(move |index| (index, middle - span / 2 + span * index / gaps.max(1)))
    };
    let (centre, size) = (rect.centre(), rect.size());
    let rows = spread(centre.y, size.height - body.height, spacing.height);
    let columns = spread(centre.x, size.width - body.width, spacing.width);
    iproduct!(rows, columns).map(|((row, y), (column, x))| {
        let seed = Cell::new(column, row);
        let stray = |axis| (roll(seed, axis) % (2 * SCATTER + 1)) as i32 - SCATTER as i32;
        (seed, Pixel::new(x + stray("x"), y + stray("y")))
    })
}
