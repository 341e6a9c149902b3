//! The walls round a level that is smaller than the view. They are not bricks, and are not drawn
//! as any: what lies beyond its sides is dimmed, and an edge glints as the ghost nears it.

use super::scenery::Ground;
use super::{Colour, Layer, Painter, Point, Rect, Size};
use crate::level::Cell;
use crate::sim::{Pixel, TILE_PIXELS};

const VEIL: Colour = Colour::INK.faded(0.5);
const GLINT: Colour = Colour::rgb(255, 244, 214);
/// In pixels from the ghost's centre.
const GLINT_REACH: i32 = 56;
/// The glint's strength in each row of pixels outward from the edge.
const GLINT_ROWS: [f32; 4] = [1.0, 0.55, 0.25, 0.1];

/// A level with walls of its own down both sides needs none.
pub fn draw_veil(ground: Ground<'_>, layer: &mut Layer) {
    let (level, area) = (ground.0, layer.area);
    let is_open = |column| (0..level.height()).any(|row| !ground.is_drawn(Cell::new(column, row)));
    if ground.is_narrow() && (is_open(0) || is_open(level.width() - 1)) {
        layer.fill(Rect { right: 0, ..area }, VEIL);
        layer.fill(Rect { left: level.width() * TILE_PIXELS, ..area }, VEIL);
    }
}

/// Before the terrain, which hides it where the level has a wall of its own.
pub fn draw_glint(painter: Painter<'_>, layer: &mut Layer) {
    let (ground, Some(ghost)) = (Ground(painter.world.level()), painter.focus) else { return };
    let width = ground.0.width() * TILE_PIXELS;
    for along in -GLINT_REACH..=GLINT_REACH {
        let (x, y) = (ghost.x + along, ghost.y + along);
        // A pixel just outside each edge, and the way out from there.
        let edges = [
            (ground.is_low() && (0..width).contains(&x)).then_some((Pixel::new(x, -1), (0, -1))),
            (ground.is_narrow() && y >= 0).then_some((Pixel::new(-1, y), (-1, 0))),
            (ground.is_narrow() && y >= 0).then_some((Pixel::new(width, y), (1, 0))),
        ];
        for (pixel, (out_x, out_y)) in edges.into_iter().flatten() {
            let nearness = 1.0 - (Point::from(pixel) - ghost.into()).length() / GLINT_REACH as f32;
            for (row, strength) in (0..).zip(GLINT_ROWS).filter(|_| nearness > 0.0) {
                let dot = Rect::new(pixel.offset(out_x * row, out_y * row), Size::new(1, 1));
                layer.fill(dot, GLINT.faded(strength * (1.5 * nearness).min(1.0)));
            }
        }
    }
}
