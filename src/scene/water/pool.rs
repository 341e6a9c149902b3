//! Real water, in any shape. It has waves, and the same colours in every place, so that it is never
//! taken for the calm water that is only for show.

use std::ops::Range;

use itertools::Itertools;

use super::{MIRROR_DEPTH, draw_glints, draw_mirror, draw_streaks, murk};
use crate::level::{Cell, Direction, Level, Tile};
use crate::scene::{
    Art, Atmosphere, Colour, Ink, Layer, Painter, Palette, Rect, Shape, Size, Sprite, art,
};
use crate::sim::{Aabb, Fixed, Pixel, TILE_PIXELS};

const WAVES: Art = art!("terrain/water_surface");
/// In pixels: how far the crests stand above the cell.
const CREST_HEIGHT: i32 = 4;
/// In cells. All water that is this far down looks alike.
const DEEP: i32 = MIRROR_DEPTH / TILE_PIXELS + 2;

/// Each is at the surface, and deep down.
const BY_NIGHT: [Colour; 2] = [Colour::hex(0x0c5490), Colour::hex(0x082858)];
const BY_DAY: [Colour; 2] = [Colour::hex(0x0874ac), Colour::hex(0x084078)];
/// Blue over an amber reflection would make grey.
const IN_WARM_LIGHT: [Colour; 2] = [Colour::hex(0x6c4894), Colour::hex(0x283478)];
/// Along a side or a bottom that is open to the air.
const SKIN: Colour = Colour::hex(0x9ce0ec).faded(0.8);

/// Water cells side by side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pool {
    pub rect: Rect,
    /// The row of pixels at which the water that it is part of meets the air.
    pub surface: i32,
}

impl Pool {
    /// At least those that show in `area`, from the top down.
    pub fn all_in(level: &Level, area: Rect) -> Vec<Self> {
        let (mut pools, mut above) = (Vec::new(), Vec::new());
        if !level.has_water {
            return pools;
        }
        let near = area.grown(TILE_PIXELS).aligned(TILE_PIXELS);
        for row in near.top / TILE_PIXELS - DEEP..near.bottom / TILE_PIXELS {
            let is_water = |&column: &i32| level.tile(Cell::new(column, row)) == Tile::Water;
            let runs = (0..level.width()).filter(is_water).map(|it| it..it + 1);
            let runs = runs.coalesce(|run, next| match run.end == next.start {
                true => Ok(run.start..next.end),
                false => Err((run, next)),
            });
            above = runs.map(|columns| Self::new(level, row, columns, &above)).collect();
            pools.extend(above.iter().filter(|pool| pool.rect.overlaps(near)));
        }
        pools
    }

    /// `above` are the pools of the row above, from the left.
    fn new(level: &Level, row: i32, columns: Range<i32>, above: &[Self]) -> Self {
        let size = Size::new(columns.len() as i32 * TILE_PIXELS, TILE_PIXELS);
        let rect = Rect::new(Pixel::corner_of(Cell::new(columns.start, row)), size);
        let is_open =
            |cell: Cell| !matches!(level.tile(cell.next(Direction::Up)), Tile::Water | Tile::Brick);
        if rect.cells().any(is_open) {
            return Self { rect, surface: rect.top };
        }
        let above = &above[above.partition_point(|pool| pool.rect.right <= rect.left)..];
        let joined = above.iter().take_while(|pool| pool.rect.left < rect.right);
        let surface = joined.fold(rect.top - DEEP * TILE_PIXELS, |it, pool| it.max(pool.surface));
        Self { rect, surface }
    }

    /// It replaces what is under it.
    pub fn draw_body(self, painter: Painter<'_>, layer: &mut Layer) {
        let Self { rect, surface } = self;
        let Some(seen) = rect.intersection(layer.area) else { return };
        let [dark, lit] = match Atmosphere::of(painter.world.stage()).palette {
            Palette::Day => [BY_DAY; 2],
            Palette::ShadedDay => [BY_NIGHT, BY_DAY],
            Palette::Night | Palette::Dawn => [BY_NIGHT, IN_WARM_LIGHT],
        };
        let is_plain = painter.animations.accessibility.high_contrast;
        draw_mirror(rect, surface, painter, layer);
        for y in seen.top..seen.bottom {
            let depth = (y - surface) as f32 / (DEEP * TILE_PIXELS) as f32;
            let opacity = if is_plain { 1.0 } else { murk(y, surface, layer.area) };
            let [dark, lit] = [dark, lit].map(|[top, deep]| top.lerp(deep, depth).faded(opacity));
            let rect = Rect { top: y, bottom: y + 1, ..seen };
            layer.push(Sprite { rect, shape: Shape::Tint { dark, lit } });
        }
        if !is_plain {
            // Its shore has waves in place of glints.
            draw_glints(rect, Pixel::new(0, -TILE_PIXELS), painter.seconds(), layer);
        }
        if !is_plain && rect.top - surface < MIRROR_DEPTH {
            draw_streaks(rect, surface, painter, layer);
        }
    }

    /// Its waves, and its outline.
    pub fn draw_surface(self, painter: Painter<'_>, layer: &mut Layer) {
        let (level, waves) = (painter.world.level(), WAVES.frame_at(painter.animations.clock.0));
        let near = self.rect.intersection(layer.area.grown(TILE_PIXELS));
        let sides = near.into_iter().flat_map(Rect::cells).cartesian_product(Direction::ALL);
        for (cell, side) in sides {
            let edge = Rect::from(Aabb::of_cell(cell).edge(side, Fixed::PIXEL));
            match (level.tiles.get(cell.next(side)), side) {
                (None | Some(Tile::Water), _) => {}
                // The water has covered its outline.
                (Some(Tile::Brick), _) => layer.fill(edge, Colour::INK),
                (_, Direction::Up) => layer.push(Sprite::at(
                    edge.corner().offset(0, -CREST_HEIGHT),
                    waves,
                    Ink::Glowing,
                )),
                _ => layer.fill(edge, SKIN),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    /// The row, first column and surface row of each.
    fn pools(text: &str, area: Rect) -> Vec<[i32; 3]> {
        let cells =
            |Pool { rect, surface }| [rect.top, rect.left, surface].map(|it| it / TILE_PIXELS);
        Pool::all_in(&level(text), area).into_iter().map(cells).collect()
    }

    #[test]
    fn water_under_a_quay_shares_the_surface_beside_it_and_a_lower_basin_has_its_own() {
        let text = "P.......\n##OO#...\n#OOO#OO#\n########";
        assert_eq!(pools(text, Rect::CANVAS), [[1, 2, 1], [2, 1, 1], [2, 5, 2]]);
    }

    #[test]
    fn a_pool_is_the_same_from_every_view() {
        let text = format!("P..\n{}###", "#O#\n".repeat(20));
        let all = pools(&text, Rect::CANVAS);
        for top in (0..300).step_by(7) {
            let seen = pools(&text, Rect::new(Pixel::new(0, top), Size::new(48, 20)));
            assert!(seen.len() >= 2 && seen.iter().all(|pool| all.contains(pool)), "from {top}");
        }
    }
}
