//! How light looks, pixel by pixel. Its edge is exactly the one that the rules use.

mod edge;
mod falloff;
mod shadows;

use std::sync::Arc;

pub use self::edge::{RIM, STRAIGHT_STEP};
use super::scenery::Ground;
use super::{Painter, Point, Rect, Size};
use crate::level::{Cell, Direction, Level, Lighting};
use crate::sim::{Light, Pixel, TILE_PIXELS, Visibility};

/// Past this many pixels of light in one picture, further lights only fill what is still dark.
const CROWDED: usize = 8_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Brightness(pub u8);

impl Brightness {
    pub const DARK: Self = Self(0);
    /// Less is part of the way from dark: just outside the light, inside a brick, or while a blink is faded.
    pub const AT_EDGE: Self = Self(16);
    pub const AT_LAMP: Self = Self(47);
    /// Only while the edge is found, which does not run along bricks.
    const BRICK: Self = Self(u8::MAX);
}

/// The light in an area, row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Lightmap {
    area: Rect,
    /// Nothing outside it is lit.
    pub lit_area: Rect,
    brightness: Arc<Vec<Brightness>>,
    edge: Arc<Vec<u8>>,
}

impl Lightmap {
    /// Covers at least `area`. `None` by day.
    pub fn new(painter: Painter<'_>, area: Rect) -> Option<Self> {
        let (world, level) = (painter.world, painter.world.level());
        if level.lighting == Lighting::Day {
            return None;
        }
        let area = area.grown(TILE_PIXELS).aligned(TILE_PIXELS);
        let pixels = vec![Brightness::DARK; area.size().area()];
        let mut buffer = Buffer { level, area, lit_area: None, pixels };
        let lights = painter.lights_in(area).map(|(id, light)| {
            let strength = painter.animations.light_strength(world, id);
            (light, Brightness((strength * f32::from(Brightness::AT_LAMP.0)) as u8))
        });
        buffer.add_all(lights.filter(|&(_, most)| most != Brightness::DARK));
        let bricks = Vec::from_iter(area.cells().filter(|&cell| Ground(level).is_drawn(cell)));
        for &cell in &bricks {
            buffer.fill(cell, Brightness::BRICK);
        }
        let edge = edge::rim_nearness(&buffer.pixels, area, buffer.lit_area.unwrap_or_default());
        if !painter.animations.accessibility.high_contrast {
            edge::spill(&mut buffer.pixels, &edge);
        }
        for &cell in &bricks {
            buffer.light_brick(cell);
        }
        let lit_area = buffer.lit_area.unwrap_or_default().grown(TILE_PIXELS);
        Some(Self { area, lit_area, brightness: Arc::new(buffer.pixels), edge: Arc::new(edge) })
    }

    /// For a layer whose pixels are counted from elsewhere.
    pub fn moved(&self, x: i32, y: i32) -> Self {
        Self { area: self.area.moved(x, y), lit_area: self.lit_area.moved(x, y), ..self.clone() }
    }

    /// Whether any of so many pixels from `start` rightward is lit.
    pub fn has_light(&self, start: Pixel, length: usize) -> bool {
        self.brightness(start)[..length].iter().fold(0, |any, light| any | light.0) != 0
    }

    /// From `start` rightward.
    pub fn brightness(&self, start: Pixel) -> &[Brightness] {
        &self.brightness[self.area.index_of(start)..]
    }

    /// From `start` rightward: [`RIM`] on the light's edge, and less with the distance from it.
    pub fn edge(&self, start: Pixel) -> &[u8] {
        &self.edge[self.area.index_of(start)..]
    }
}

/// A lightmap in the making. Its area is whole cells.
struct Buffer<'a> {
    level: &'a Level,
    area: Rect,
    lit_area: Option<Rect>,
    pixels: Vec<Brightness>,
}

impl Buffer<'_> {
    fn add_all(&mut self, lights: impl Iterator<Item = (Light, Brightness)>) {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, level, seeded};
    use crate::scene::Animations;
    use crate::sim::World;

    fn assert_follows_the_rules(world: &World, area: Rect) {
        let lightmap = Lightmap::new(Painter::still(world, &Animations::default()), area).unwrap();
        let is_air = |pixel: &Pixel| !Ground(world.level()).is_drawn(pixel.cell());
        let is_lit = |pixel| world.entities().is_lit(pixel);
        for pixel in area.pixels().filter(is_air) {
            assert_eq!(
                lightmap.brightness(pixel)[0] >= Brightness::AT_EDGE,
                is_lit(pixel),
                "{pixel:?}"
            );
            let beside = Direction::ALL.map(|side| pixel.offset(side.step().0, side.step().1));
            let is_rim = is_lit(pixel) && beside.into_iter().filter(is_air).any(|it| !is_lit(it));
            assert_eq!(lightmap.edge(pixel)[0] == RIM, is_rim, "{pixel:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn the_light_and_its_rim_are_exactly_where_the_rules_say(text in any_level(), corner in (1..20, 1..20)) {
            let world = World::new(level(&text.replace("light: day", "light: night")));
            let size = Size::new(world.level().width() * 16 - 20, world.level().height() * 16 - 20);
            assert_follows_the_rules(&world, Rect::new(Pixel::new(corner.0, corner.1), size));
        }
    }

    #[test]
    fn a_crowd_of_lamps_leaves_nothing_dark_that_the_last_of_them_lights() {
        let lamps = format!("{}\n", "L".repeat(30)).repeat(8);
        let text = format!("light: night\nlamp: radius 32\n{lamps}{}\nP.#..L..#\n", "#".repeat(30));
        assert_follows_the_rules(
            &World::new(level(&text)),
            Rect::new(Pixel::new(1, 1), Size::new(470, 158)),
        );
    }
}
