//! A level from too far off for its art: plain shapes for the terrain, the light, and a mark for
//! each entity.

use super::icon_sprites;
use crate::level::{Cell, Direction, Entity, Grid, Kind, Placement};
use crate::scene::light::sunlit_cells;
use crate::scene::{Colour, Layer, Point, Rect, Shape, Size, map_colour, mechanics};
use crate::sim::{Aabb, Pixel, TILE_PIXELS, World};

/// Its pixels to one of the canvas's, which is two of the screen's in most windows.
const DETAIL: f32 = 2.0;
/// In pixels to a cell. With fewer, an entity is a dot, since icons would cover each other.
const LEAST_FOR_ICONS: i32 = 6;
/// In pixels to a cell. With fewer, a cell is all one colour.
const LEAST_FOR_SHAPES: i32 = 4;
/// In cells to a pixel. With more, a lamp's light would be a speck, and the sun's slow to find.
const MOST_FOR_LIGHT: i32 = 4;
/// Of the columns that share a pixel, about so many are looked at.
const COLUMNS_SAMPLED: i32 = 8;

/// In pixels, without its border.
const DOT: i32 = 4;

/// How large a schematic is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    PixelsToACell(i32),
    CellsToAPixel(i32),
}

impl Scale {
    /// For a schematic that is shown at so many of the canvas's pixels to a cell.
    pub fn shown_at(canvas_pixels: f32) -> Self {
        let pixels = canvas_pixels * DETAIL;
        match pixels >= 1.0 {
            true => Self::PixelsToACell(pixels as i32),
            false => Self::CellsToAPixel(pixels.recip().ceil() as i32),
        }
    }

    pub fn pixels_to_a_cell(self) -> f32 {
        match self {
            Self::PixelsToACell(pixels) => pixels as f32,
            Self::CellsToAPixel(cells) => (cells as f32).recip(),
        }
    }

    /// A cell or a pixel, whichever is larger: its side in cells, and in pixels.
    fn block(self) -> (i32, i32) {
        match self {
            Self::PixelsToACell(pixels) => (1, pixels),
            Self::CellsToAPixel(cells) => (cells, 1),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Schematic<'a> {
    pub kinds: &'a Grid<Kind>,
    pub world: &'a World,
    pub scale: Scale,
}

impl Schematic<'_> {
    /// `area` is in the schematic's pixels, counted from the level's top left corner.
    pub fn terrain(self, area: Rect) -> Layer {
        let (cells, side) = self.scale.block();
        let blocks = area.aligned(side).scaled(1.0 / side as f32);
        let air = self.air(blocks);
        let mut pixels = vec![Colour::CLEAR; area.size().area()];
        for (block, air) in blocks.pixels().zip(air) {
            let first = Cell::new(block.x * cells, block.y * cells);
            let rect = Rect::new(Pixel::new(block.x * side, block.y * side), Size::new(side, side));
            for pixel in rect.intersection(area).into_iter().flat_map(Rect::pixels) {
                pixels[area.index_of(pixel)] = match cells {
                    1 => self.shape(first, pixel.offset(-rect.left, -rect.top), side, air),
                    _ => self.blend(first, cells, air),
                };
            }
        }
        let mut layer = Layer::new(area);
        layer.cover(Shape::Pixels(pixels.into()));
        layer
    }

    /// Over the terrain. They do not shrink with it, so that none is ever lost.
    pub fn draw_entities(self, layer: &mut Layer) {
        let (stage, pixels) = (self.world.stage(), self.scale.pixels_to_a_cell());
        let near = layer.area.grown(TILE_PIXELS).scaled(TILE_PIXELS as f32 / pixels);
        let centre = |entity: &Entity| {
            (Point::new(entity.cell.column as f32 + 0.5, entity.cell.row as f32 + 0.5) * pixels)
                .floor()
        };
        let marked = stage.level.entities.iter().filter(|entity| {
            !is_terrain(entity.kind()) && near.contains(Pixel::corner_of(entity.cell))
        });
        let side = match self.scale {
            Scale::PixelsToACell(LEAST_FOR_ICONS..) => TILE_PIXELS,
            Scale::PixelsToACell(_) => DOT,
            Scale::CellsToAPixel(_) => DOT / 2,
        };
        for entity in marked {
            let (centre, colour) = (centre(entity), colour_of(entity.kind()));
            let mark = Rect::around(centre, Size::new(side, side));
            if side == TILE_PIXELS {
                fill_rounded(layer, mark.grown(2), colour);
                fill_rounded(layer, mark.grown(1), map_colour::AIR);
                layer.extend(icon_sprites(entity.kind(), stage.level.place, centre));
            } else {
                fill_rounded(layer, mark.grown(2), Colour::INK);
                fill_rounded(layer, mark.grown(1), colour);
            }
        }
    }

    /// For each of `blocks`, row by row, by whether its middle is lit.
    fn air(self, blocks: Rect) -> Vec<Colour> {
        let (entities, cells) = (self.world.entities(), self.scale.block().0);
        let colour = |is_lit| if is_lit { map_colour::LIT_AIR } else { map_colour::AIR };
        if cells > MOST_FOR_LIGHT {
            return vec![colour(entities.is_all_lit()); blocks.size().area()];
        }
        let region = blocks.scaled(cells as f32);
        // A ray for each cell would take seconds in a tall level.
        let sunlit = entities.sunlight().map(|sun| sunlit_cells(sun, self.world.level(), region));
        let is_lit = |block: Pixel| {
            let at = Pixel::new(block.x * cells + cells / 2, block.y * cells + cells / 2);
            let (cell, index) = (Cell::new(at.x, at.y), region.index_of(at));
            let is_sunlit = || sunlit.as_ref().is_some_and(|sunlit| sunlit[index]);
            self.kinds.get(cell).is_some_and(|&kind| kind != Kind::Brick)
                && entities.is_lit_given(is_sunlit, Aabb::of_cell(cell).centre().pixel())
        };
        blocks.pixels().map(is_lit).map(colour).collect()
    }

    /// The colour of a pixel of a cell that is `side` pixels across.
    fn shape(self, cell: Cell, Pixel { x, y }: Pixel, side: i32, air: Colour) -> Colour {
        let Some(&kind) = self.kinds.get(cell) else { return Colour::CLEAR };
        let (colour, rim, is_plain) = (colour_of(kind), (side / 4).max(1), side < LEAST_FOR_SHAPES);
        let ends = |way| self.kinds.get(cell.next(way)).is_some_and(|&next| next != kind);
        let is_filled = match kind {
            Kind::Brick if y < rim && ends(Direction::Up) => return map_colour::BRICK_TOP,
            Kind::Water if y < rim && ends(Direction::Up) => return map_colour::WATER_TOP,
            Kind::Indoors => return air.lerp(map_colour::BRICK, 0.16),
            Kind::Wind(way) => {
                let (across, along) = if way.step().0 == 0 { (x, y) } else { (y, x) };
                let is_streak = !is_plain && across == side / 2 && along > 0;
                return air.lerp(colour, if is_streak { 0.9 } else { 0.3 });
            }
            Kind::Empty => false,
            Kind::Entity(_) if !is_terrain(kind) => false,
            _ if is_plain => true,
            Kind::Ledge => y < 2 * rim,
            Kind::Grate => (x / rim + y / rim) % 2 == 0,
            Kind::Spikes => (2 * x + 1 - side).abs() <= y + 2,
            _ => true,
        };
        if is_filled { colour } else { air }
    }

    /// The colour of a square of cells. What is thin counts for more than air, or it would vanish.
    fn blend(self, first: Cell, side: i32, air: Colour) -> Colour {
        let (mut sum, mut total) = ([0; 3], 0);
        for row in 0..side {
            for column in (0..side).step_by((side / COLUMNS_SAMPLED).max(1) as usize) {
                let (colour, weight) = match self.kinds.get(first.offset(column, row)) {
                    None => continue,
                    Some(Kind::Brick) => (map_colour::BRICK, side),
                    Some(Kind::Spikes) => (map_colour::DANGER, 4 * side),
                    Some(&kind @ (Kind::Ledge | Kind::Grate | Kind::Water)) => {
                        (colour_of(kind), side)
                    }
                    Some(_) => (air, 1),
                };
                sum = std::array::from_fn(|at| sum[at] + i32::from(colour.rgb[at]) * weight);
                total += weight;
            }
        }
        let [red, green, blue] = sum.map(|sum| (sum / total.max(1)) as u8);
        Colour::rgb(red, green, blue)
    }
}

pub fn colour_of(kind: Kind) -> Colour {
    match kind {
        Kind::Empty | Kind::Indoors => map_colour::AIR,
        Kind::Brick => map_colour::BRICK,
        Kind::Start | Kind::Exit => map_colour::GOAL,
        Kind::Spikes => map_colour::DANGER,
        Kind::Ledge => map_colour::FLOOR,
        Kind::Grate => map_colour::GRATE,
        Kind::Wind(_) => map_colour::WIND,
        Kind::Water => map_colour::WATER,
        Kind::Entity(kind) => mechanics::icon(kind).map_colour,
    }
}

/// Whether it is drawn in strokes, and so shows as its cells and not as a mark.
fn is_terrain(kind: Kind) -> bool {
    matches!(kind.placement(), Placement::Tiled | Placement::Row | Placement::Repeated)
}

/// Without its four corner pixels. The colour must be opaque.
fn fill_rounded(layer: &mut Layer, rect: Rect, colour: Colour) {
    let inner = rect.grown(-1);
    layer.fill(Rect { left: inner.left, right: inner.right, ..rect }, colour);
    layer.fill(Rect { top: inner.top, bottom: inner.bottom, ..rect }, colour);
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::level::testing::level;

    /// The colours of the terrain of a level whose grid is all of `rows`.
    fn painted(rows: &[String], scale: Scale) -> (Rect, Vec<Colour>) {
        let world =
            World::new(level(&format!("light: night\nlamp: radius 2\n{}", rows.join("\n"))));
        let mut kinds = Grid::filled(world.level().width(), world.level().height(), Kind::Empty);
        for (row, symbols) in (0..).zip(rows) {
            for (column, symbol) in (0..).zip(symbols.chars()) {
                kinds.set(
                    Cell::new(column, row),
                    Kind::all().find(|it| it.symbol() == symbol).unwrap(),
                );
            }
        }
        let cells = Rect::new(Pixel::default(), Size::new(kinds.width(), kinds.height()));
        let area = cells.scaled(scale.pixels_to_a_cell());
        let layer = Schematic { kinds: &kinds, world: &world, scale }.terrain(area);
        let Shape::Pixels(pixels) = &layer.sprites()[0].shape else { panic!("no pixels") };
        (area, pixels.to_vec())
    }

    fn distance(one: Colour, other: Colour) -> u32 {
        one.rgb.iter().zip(other.rgb).map(|(one, other)| u32::from(one.abs_diff(other))).sum()
    }

    #[test]
    fn terrain_light_and_hazards_are_told_apart_at_a_pixel_to_a_cell() {
        let (_, pixels) = painted(&["L...P.#^=O%E".to_owned()], Scale::PixelsToACell(1));
        let shown = [1, 5, 6, 7, 8, 9, 10, 11].map(|column| (column, pixels[column]));
        for [one, other] in shown.into_iter().array_combinations() {
            assert!(distance(one.1, other.1) > 90, "{one:?} and {other:?}");
        }
    }

    #[test]
    fn one_row_of_bricks_or_spikes_still_shows_at_sixteen_cells_to_a_pixel() {
        let mut rows = vec![".".repeat(32); 48];
        (rows[0], rows[21], rows[40]) = ("P".to_owned(), "#".repeat(32), "^".repeat(32));
        let (area, pixels) = painted(&rows, Scale::CellsToAPixel(16));
        let [air, bricks, spikes] = [0, 1, 2].map(|y| pixels[area.index_of(Pixel::new(1, y))]);
        assert_eq!(air, map_colour::AIR);
        assert!(distance(air, bricks) > 120 && distance(spikes, map_colour::DANGER) < 70);
    }
}
