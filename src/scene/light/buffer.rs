//! One kind of light, or the shade, while a lightmap is being made.

use super::{Brightness, edge, falloff, shadows, sun_shadows};
use crate::level::{Cell, Direction, Level};
use crate::scene::scenery::Ground;
use crate::scene::{Point, Rect, Size};
use crate::sim::{Light, Pixel, Sunlight, TILE_PIXELS, Visibility};

/// Past this many pixels of light in one picture, further lights only fill what is still dark.
const CROWDED: usize = 8_000_000;

/// Its area is whole cells.
#[derive(Clone)]
pub struct Buffer<'a> {
    level: &'a Level,
    area: Rect,
    /// Nothing outside it is lit.
    pub lit_area: Option<Rect>,
    pub pixels: Vec<Brightness>,
}

impl<'a> Buffer<'a> {
    pub fn filled(level: &'a Level, area: Rect, brightness: Brightness) -> Self {
        let lit_area = (brightness != Brightness::DARK).then_some(area);
        Self { level, area, lit_area, pixels: vec![brightness; area.size().area()] }
    }

    /// Each light comes with the most that it may give.
    pub fn add_all(&mut self, lights: impl Iterator<Item = (Light, Brightness)>) {
        let (mut work, mut dark_cells) = (0, None::<Vec<Cell>>);
        for (light, most) in lights {
            let reach = Rect::around(light.centre, Size::new(2 * light.radius, 2 * light.radius));
            let Some(reach) = reach.intersection(self.area) else { continue };
            if let Some(cells) = &dark_cells
                && !cells.iter().any(|&cell| may_reach(light, cell, self.level))
            {
                continue;
            }
            self.add(light, most);
            self.lit_area = Some(self.lit_area.map_or(reach, |lit| lit.union(reach)));
            work += reach.size().area();
            if work > CROWDED {
                let cells = dark_cells.get_or_insert_with(|| self.area.cells().collect());
                cells.retain(|&cell| !Ground(self.level).is_drawn(cell) && self.has_dark(cell));
            }
        }
    }

    fn add(&mut self, light: Light, most: Brightness) {
        shadows::lit_spans(light, self.level, self.area, |y, span| {
            let row = &mut self.pixels[self.area.index_of(Pixel::new(span.start, y))..];
            for (pixel, own) in row.iter_mut().zip(falloff::along(light, y, span)) {
                pixel.0 = pixel.0.max(own.0.min(most.0));
            }
        });
    }

    pub fn add_sunlight(&mut self, sunlight: Sunlight) {
        self.lit_area = Some(self.area);
        sun_shadows::lit_spans(sunlight, self.level, self.area, |y, span| {
            let row = &mut self.pixels[self.area.index_of(Pixel::new(span.start, y))..];
            row[..span.len()].fill(Brightness::AT_EDGE);
        });
    }

    /// The brighter of the two at each pixel.
    pub fn union(&self, other: &Self) -> Self {
        let pixels = self.pixels.iter().zip(&other.pixels).map(|(a, b)| Brightness(a.0.max(b.0)));
        let lit_area = self.lit_area.into_iter().chain(other.lit_area).reduce(Rect::union);
        Self { lit_area, pixels: pixels.collect(), ..*self }
    }

    /// A shade that is only fading in or out leaves some of the light.
    pub fn subtract(&mut self, shade: &Buffer<'_>) {
        for (pixel, shade) in self.pixels.iter_mut().zip(&shade.pixels) {
            let left = Brightness::AT_EDGE.0.saturating_sub(shade.0);
            pixel.0 = pixel.0.min(if shade.0 == 0 { u8::MAX } else { left });
        }
    }

    /// The nearness of each pixel to the rim. The `bricks` must be lit afterwards.
    pub fn find_edge(&mut self, bricks: &[Cell]) -> Vec<u8> {
        for &cell in bricks {
            self.fill(cell, Brightness::BRICK);
        }
        edge::rim_nearness(&self.pixels, self.area, self.lit_area.unwrap_or_default())
    }

    pub fn light_bricks(&mut self, bricks: &[Cell]) {
        for &cell in bricks {
            self.light_brick(cell);
        }
    }

    fn rows_of(&self, cell: Cell) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let (first, width) = (self.area.index_of(Pixel::corner_of(cell)), self.area.size().width);
        let starts = (first..).step_by(width as usize).take(TILE_PIXELS as usize);
        starts.map(|start| start..start + TILE_PIXELS as usize)
    }

    fn has_dark(&self, cell: Cell) -> bool {
        self.rows_of(cell).any(|row| self.pixels[row].contains(&Brightness::DARK))
    }

    fn fill(&mut self, cell: Cell, brightness: Brightness) {
        for row in self.rows_of(cell) {
            self.pixels[row].fill(brightness);
        }
    }

    /// A brick takes up the light that falls just outside it. No ghost can be inside a brick, so
    /// this misleads nobody.
    fn light_brick(&mut self, cell: Cell) {
        self.fill(cell, Brightness::DARK);
        let (tile, width) = (Rect::of_cell(cell), self.area.size().width as isize);
        for side in Direction::ALL {
            let (first, along, inward) = match side {
                Direction::Up => (Pixel::new(tile.left, tile.top - 1), 1, width),
                Direction::Down => (Pixel::new(tile.left, tile.bottom), 1, -width),
                Direction::Left => (Pixel::new(tile.left - 1, tile.top), width, 1),
                Direction::Right => (Pixel::new(tile.right, tile.top), width, -1),
            };
            if !self.area.contains(first) || Ground(self.level).is_drawn(cell.next(side)) {
                continue;
            }
            for step in 0..TILE_PIXELS as isize {
                let outside = self.area.index_of(first) as isize + step * along;
                let light = self.pixels[outside as usize].min(Brightness::AT_EDGE);
                if light == Brightness::DARK {
                    continue;
                }
                // Full for half of the brick, and then fading.
                for depth in 1..=TILE_PIXELS as isize {
                    let glow = Brightness(2 * (TILE_PIXELS as isize + 1 - depth) as u8);
                    let pixel = &mut self.pixels[(outside + depth * inward) as usize];
                    *pixel = glow.min(light).max(*pixel);
                }
            }
        }
    }
}

fn may_reach(light: Light, cell: Cell, level: &Level) -> bool {
    let distance = (Point::from(Rect::of_cell(cell).centre()) - light.centre.into()).length();
    distance < (light.radius + TILE_PIXELS) as f32
        && light.visibility_of(cell, level) != Visibility::Hidden
}
