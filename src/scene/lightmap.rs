//! How light looks, pixel by pixel. Its edge is exactly the one that the rules use.

use rustc_hash::FxHashMap;

use super::geometry::{Point, Rect};
use crate::level::{Cell, Direction, Level, Lighting, Tile};
use crate::sim::{Aabb, Light, Pixel, TILE_PIXELS, Visibility, World};

const SIDE: usize = TILE_PIXELS as usize;
/// In pixels. No ghost can be inside a brick, so this misleads nobody.
const BRICK_GLOW_DEPTH: i32 = 14;
const HAZE_AT_EDGE: f32 = 84.0;
const HAZE_AT_LAMP: f32 = 190.0;
/// The edge is where the ghost changes, so it gets a bright line that no mere glow has.
const RIM: Shade = Shade { warmth: Shade::WARMEST, haze: 150 };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shade {
    /// From the palette's dark colours at 0 to its lit ones at [`Shade::WARMEST`].
    pub warmth: u8,
    /// How thickly the light hangs in the air, out of 255.
    pub haze: u8,
}

impl Shade {
    pub const WARMEST: u8 = 7;
}

/// A shade for each pixel of a layer's area, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lightmap(pub Vec<Shade>);

struct ShadedTile {
    lights: Vec<Light>,
    shades: [[Shade; SIDE]; SIDE],
}

/// Works a tile out again only when the lights that can reach it have changed.
#[derive(Default)]
pub struct LightCache {
    tiles: FxHashMap<Cell, ShadedTile>,
}

impl LightCache {
    /// `None` by day.
    pub fn lightmap(&mut self, world: &World, area: Rect) -> Option<Lightmap> {
        if world.level().lighting == Lighting::Day {
            return None;
        }
        let kept = area.grown(2 * TILE_PIXELS);
        self.tiles.retain(|&cell, _| kept.contains(Pixel::corner_of(cell)));
        let mut shades = vec![Shade::default(); area.size().area()];
        for cell in area.cells() {
            let tile = Rect::of_cell(cell);
            let (Some(shaded), Some(part)) = (self.shade(world, cell), tile.intersection(area))
            else {
                continue;
            };
            let columns = (part.left - tile.left) as usize..(part.right - tile.left) as usize;
            for y in part.top..part.bottom {
                let row = &shaded.shades[(y - tile.top) as usize][columns.clone()];
                shades[area.index_of(Pixel::new(part.left, y))..][..row.len()].copy_from_slice(row);
            }
        }
        Some(Lightmap(shades))
    }

    /// Call when the bricks in `changed` may have, since they cast the shadows.
    pub fn invalidate(&mut self, changed: Rect) {
        let touches =
            |light: &Light| changed.grown(light.radius + 2 * TILE_PIXELS).contains(light.centre);
        self.tiles.retain(|_, tile| !tile.lights.iter().any(touches));
    }

    fn shade(&mut self, world: &World, cell: Cell) -> Option<&ShadedTile> {
        let lights = lights_on(world, cell);
        if lights.is_empty() {
            return None;
        }
        if self.tiles.get(&cell).is_none_or(|tile| tile.lights != lights) {
            let shades = match world.level().tile(cell) {
                Tile::Brick => shade_brick(world.level(), cell, &lights),
                _ => shade_air(world.level(), cell, &lights),
            };
            self.tiles.insert(cell, ShadedTile { lights, shades });
        }
        self.tiles.get(&cell)
    }
}

fn lights_on(world: &World, cell: Cell) -> Vec<Light> {
    let centre = Aabb::of_cell(cell).centre().pixel();
    let spare =
        |light: &Light| light.radius - (Point::from(centre) - light.centre.into()).length() as i32;
    let near = world.entities().lights_near(centre).map(|(_, light)| light);
    let mut lights = Vec::from_iter(near.filter(|light| spare(light) > -TILE_PIXELS));
    lights.sort_by_key(|light| -spare(light));
    lights
}

/// The lights that can see into one cell.
struct CellLights<'a> {
    level: &'a Level,
    lights: Vec<(Light, Visibility)>,
}

impl<'a> CellLights<'a> {
    fn new(level: &'a Level, cell: Cell, lights: &[Light]) -> Self {
        let sighted = lights.iter().map(|&light| (light, light.visibility_of(cell, level)));
        Self {
            level,
            lights: sighted.filter(|&(_, visibility)| visibility != Visibility::Hidden).collect(),
        }
    }

    fn reaching(&self, pixel: Pixel) -> impl Iterator<Item = Light> {
        self.lights
            .iter()
            .filter(move |(light, visibility)| light.reaches_given(*visibility, pixel, self.level))
            .map(|&(light, _)| light)
    }

    fn is_lit(&self, pixel: Pixel) -> bool {
        self.reaching(pixel).next().is_some()
    }

    fn shade(&self, pixel: Pixel) -> Shade {
        // Among a crowd of lamps the nearest few settle the look.
        const LIGHTS_COMPARED: usize = 3;
        let brightness = |light: Light| {
            let Point { x, y } = Point::from(pixel) - light.centre.into();
            (1.0 - (x * x + y * y).sqrt() / light.radius as f32).max(0.0)
        };
        let brightest = self.reaching(pixel).take(LIGHTS_COMPARED).map(brightness).reduce(f32::max);
        brightest.map_or(Shade::default(), |brightness| Shade {
            warmth: Shade::WARMEST,
            haze: (HAZE_AT_EDGE + (HAZE_AT_LAMP - HAZE_AT_EDGE) * brightness * brightness) as u8,
        })
    }
}

fn shade_air(level: &Level, cell: Cell, lights: &[Light]) -> [[Shade; SIDE]; SIDE] {
    let cell_lights = CellLights::new(level, cell, lights);
    if cell_lights.lights.is_empty() {
        return Default::default();
    }
    let (tile, plain) = (Rect::of_cell(cell), each_pixel(cell, |pixel| cell_lights.shade(pixel)));
    let at = |pixel: Pixel| plain[(pixel.y - tile.top) as usize][(pixel.x - tile.left) as usize];
    let beside = Direction::ALL.map(|side| (side.step(), open_side(level, cell, side, lights)));
    each_pixel(cell, |pixel| {
        let borders_dark =
            |((x, y), outside): &((i32, i32), Option<CellLights<'_>>)| match pixel.offset(*x, *y) {
                next if tile.contains(next) => at(next).haze == 0,
                next => outside.as_ref().is_some_and(|outside| !outside.is_lit(next)),
            };
        if at(pixel).haze != 0 && beside.iter().any(borders_dark) { RIM } else { at(pixel) }
    })
}

/// The next cell on one side, unless it is a brick.
fn open_side<'a>(
    level: &'a Level,
    cell: Cell,
    side: Direction,
    lights: &[Light],
) -> Option<CellLights<'a>> {
    (level.tile(cell.next(side)) != Tile::Brick)
        .then(|| CellLights::new(level, cell.next(side), lights))
}

/// A brick's face takes up the light that falls just outside it.
fn shade_brick(level: &Level, cell: Cell, lights: &[Light]) -> [[Shade; SIDE]; SIDE] {
    let tile = Rect::of_cell(cell);
    let open = Direction::ALL
        .into_iter()
        .filter_map(|side| Some((side, open_side(level, cell, side, lights)?)));
    let exposed: Vec<_> = open.filter(|(_, cell_lights)| !cell_lights.lights.is_empty()).collect();
    each_pixel(cell, |pixel| {
        let depths = exposed.iter().filter_map(|(side, cell_lights)| {
            let (outside, depth) = match side {
                Direction::Up => (Pixel::new(pixel.x, tile.top - 1), pixel.y - tile.top),
                Direction::Right => (Pixel::new(tile.right, pixel.y), tile.right - 1 - pixel.x),
                Direction::Down => (Pixel::new(pixel.x, tile.bottom), tile.bottom - 1 - pixel.y),
                Direction::Left => (Pixel::new(tile.left - 1, pixel.y), pixel.x - tile.left),
            };
            cell_lights.is_lit(outside).then_some(depth)
        });
        let warmth = depths.min().map_or(0, |depth| BRICK_GLOW_DEPTH - depth);
        Shade { warmth: warmth.clamp(0, Shade::WARMEST.into()) as u8, haze: 0 }
    })
}

fn each_pixel(cell: Cell, shade: impl Fn(Pixel) -> Shade) -> [[Shade; SIDE]; SIDE] {
    let corner = Pixel::corner_of(cell);
    std::array::from_fn(|y| std::array::from_fn(|x| shade(corner.offset(x as i32, y as i32))))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, level, seeded};
    use crate::scene::Size;

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn haze_hangs_exactly_where_the_rules_say_that_it_is_lit(text in any_level(), corner in (0..20, 0..20)) {
            let world = World::new(level(&text.replace("light: day", "light: night")));
            let size = Size::new(world.level().width() * 16 - 20, world.level().height() * 16 - 20);
            let area = Rect::new(Pixel::new(corner.0, corner.1), size);
            let shades = LightCache::default().lightmap(&world, area).unwrap().0;
            for pixel in (area.top..area.bottom).flat_map(|y| (area.left..area.right).map(move |x| Pixel::new(x, y))) {
                prop_assert_eq!(shades[area.index_of(pixel)].haze > 0, world.entities().is_lit(pixel), "{:?}", pixel);
            }
        }
    }
}
