//! Water: a rippled mirror, with glints and the streaks of lights. What is only for show is calm.

mod pool;
pub mod splashes;

pub use self::pool::Pool;
use super::backdrop::sun_on_canvas;
use super::light::Daylight;
use super::noise::HashRng;
use super::scenery::Ground;
use super::{
    Art, Atmosphere, Colour, Ink, Layer, Lightmap, Painter, Palette, PlaceArt, Point, Rect, Shape,
    Size, Sprite, art,
};
use crate::level::{Cell, Decoration, Glow, Level, Tile};
use crate::sim::{Aabb, Pixel, TILE_PIXELS};

/// In pixels. Deeper water mirrors nothing.
pub const MIRROR_DEPTH: i32 = 56;
/// The rows that are mirrored in each row of water.
pub const FORESHORTENING: f32 = 1.7;
/// In pixels: a picture needs this much above the water's surface, for its reflections.
pub const MIRRORED_HEIGHT: i32 = (MIRROR_DEPTH as f32 * FORESHORTENING) as i32 + 48;
/// In pixels: a picture of part of a level needs at most this much more above it.
pub const REFLECTION_MARGIN: i32 = MIRROR_DEPTH + MIRRORED_HEIGHT;

const RIPPLE: Art = art!("weather/ripple");
/// How much of the water's own colour is seen at the surface, and at the mirror's end.
const MURK: [f32; 2] = [0.38, 0.78];
/// In pixels.
const MIRROR_FADE: f32 = 32.0;
const GLINT: Colour = Colour::rgb(190, 225, 235);
const LAMP_STREAK: Colour = Colour::rgb(255, 176, 92);
const SUN_STREAK: Colour = Colour::rgb(255, 226, 150);
const SUN_STREAK_WIDTH: f32 = 3.4;
/// In pixels: the highest that a lamp can be and still streak the water.
const STREAK_HEIGHT: i32 = 190;
/// In cells.
const DEEPEST_RIVER: i32 = 4;

/// The author's, or else the place's river, unless that could be taken for real water.
pub fn stretches(level: &Level) -> Vec<Rect> {
    let authored = Vec::from_iter(level.decorations.iter().filter_map(|it| match it {
        Decoration::Water(region) => Some(Rect::from(Aabb::of_region(*region))),
        _ => None,
    }));
    let has_river =
        authored.is_empty() && !level.has_water && PlaceArt::of(level.place).settings.river;
    if has_river { Vec::from_iter(river(level)) } else { authored }
}

/// Along the bottom, as deep as it can be without covering anything that matters.
fn river(level: &Level) -> Option<Rect> {
    let bottom = level.height() - 1;
    let is_free = |cell: Cell| match [level.tile(cell), level.tile(cell.offset(0, -1))] {
        [Tile::Brick, Tile::Brick | Tile::Spikes] => true,
        [Tile::Empty, Tile::Empty] => level.tile(Cell::new(cell.column, bottom)) == Tile::Empty,
        _ => false,
    };
    let is_free_row = |row| (0..level.width()).all(|column| is_free(Cell::new(column, row)));
    let rows = (0..DEEPEST_RIVER).take_while(|rise| is_free_row(bottom - rise)).count() as i32;
    let corner = Pixel::corner_of(Cell::new(0, level.height() - rows));
    let rect = Rect::new(corner, Size::new(level.width() * TILE_PIXELS, rows * TILE_PIXELS));
    // Around a small level the ground carries on, and so does the river.
    let around = if Ground(level).is_low() { 32 * TILE_PIXELS } else { 0 };
    (rows > 0).then(|| Rect { top: rect.top, ..rect.grown(around) })
}

/// The backdrop needs this part too, since it shows in the reflection.
pub fn draw_mirror(water: Rect, surface: i32, painter: Painter<'_>, layer: &mut Layer) {
    let shape = Shape::Reflection { surface, seconds: painter.seconds() };
    layer.push(Sprite { rect: water, shape });
}

/// A stretch that is only for show.
pub fn draw(water: Rect, painter: Painter<'_>, layer: &mut Layer) {
    let Some(seen) = water.intersection(layer.area) else { return };
    let colours = &PlaceArt::of(painter.world.level().place).settings.water;
    let palette = Atmosphere::of(painter.world.stage()).palette;
    draw_mirror(water, water.top, painter, layer);
    for y in seen.top..seen.bottom {
        let [night, day] =
            [colours.night, colours.day].map(|it| it.faded(murk(y, water.top, layer.area)));
        let shape = match palette {
            Palette::Day => Shape::Fill(day),
            Palette::ShadedDay => Shape::Tint { dark: night, lit: day },
            Palette::Night | Palette::Dawn => Shape::Fill(night),
        };
        layer.push(Sprite { rect: Rect { top: y, bottom: y + 1, ..seen }, shape });
    }
    layer.fill(Rect { bottom: water.top + 1, ..water }, Colour::INK.faded(0.5));
    draw_glints(water, water.corner(), painter.seconds(), layer);
    draw_streaks(water, water.top, painter, layer);
    draw_ripples(water, painter, layer);
}

/// How much of the water's own colour is seen in a row of a picture of `area`. From 1 it is all.
fn murk(y: i32, surface: i32, area: Rect) -> f32 {
    let depth = (y - surface) as f32 / MIRROR_DEPTH as f32;
    let murk = MURK[0] + (MURK[1] - MURK[0]) * depth + (depth - 0.8).max(0.0);
    // What is above the view cannot be mirrored.
    let mirrored = surface as f32 - depth.min(1.0) * MIRROR_DEPTH as f32 * FORESHORTENING;
    murk + (1.0 - (mirrored - area.top as f32) / MIRROR_FADE).max(0.0)
}

/// Dashes that swell and shrink where they are. The longest are in the row of `shore`.
fn draw_glints(water: Rect, shore: Pixel, seconds: f32, layer: &mut Layer) {
    const SPACING: Size = Size::new(56, 3);
    let near = water.intersection(layer.area.grown(SPACING.width)).unwrap_or_default();
    for slot in near.tiles(shore, SPACING) {
        let mut random = HashRng::new("glint").at(Cell::new(slot.left, slot.top));
        let is_shore = slot.top == shore.y;
        let swell = (seconds * (0.7 + random.share()) + random.share() * 7.0).sin();
        let length = if is_shore { 34.0 + 14.0 * swell } else { 20.0 * swell - 3.0 };
        let row = if is_shore { 1 } else { random.below(SPACING.height) };
        let centre = slot.corner().offset(random.below(SPACING.width), row);
        let dash = Rect::around(centre, Size::new(length as i32, 1)).intersection(water);
        let colour = GLINT.faded(if is_shore { 0.3 } else { 0.17 });
        layer.extend(dash.map(|rect| Sprite { rect, shape: Shape::Fill(colour) }));
    }
}

fn draw_streaks(water: Rect, surface: i32, painter: Painter<'_>, layer: &mut Layer) {
    let stage = painter.world.stage();
    let seen = water.intersection(layer.area.grown(TILE_PIXELS));
    let Some(seen) = seen.filter(|_| !stage.level.is_all_lit()) else { return };
    let above = Rect { top: surface - STREAK_HEIGHT, bottom: surface, ..seen };
    for (id, light) in painter.lights_in(above) {
        if stage.entity(id).glow == Glow::Shade || !above.contains(light.centre) {
            continue;
        }
        let nearness = (light.centre.y - above.top) as f32 / STREAK_HEIGHT as f32;
        let strength =
            painter.animations.light_strength(painter.world, id) * (0.25 + 0.6 * nearness);
        let shape = |fade: f32| Shape::Fill(LAMP_STREAK.faded(strength * fade));
        let top = Pixel::new(light.centre.x, surface);
        draw_streak(water, top, Streak { seed: id.0.into(), width: 1.0, shape }, painter, layer);
    }
    let sun = layer.lightmap.as_ref().and_then(Lightmap::daylight).and_then(Daylight::sun);
    // A still picture has no viewer for it to point at.
    if let Some(sun) = sun.filter(|_| painter.focus.is_some()) {
        let shape = |fade: f32| Shape::Tint { dark: Colour::CLEAR, lit: SUN_STREAK.faded(fade) };
        let top = Pixel::new(layer.area.left + sun_on_canvas(sun).x, surface);
        draw_streak(
            water,
            top,
            Streak { seed: -1, width: SUN_STREAK_WIDTH, shape },
            painter,
            layer,
        );
    }
}

struct Streak<F> {
    seed: i32,
    /// As a share of a lamp's.
    width: f32,
    /// Of a dash, from 1 at the surface to 0 at the mirror's end.
    shape: F,
}

fn draw_streak(
    water: Rect,
    top: Pixel,
    Streak { seed, width, shape }: Streak<impl Fn(f32) -> Shape>,
    painter: Painter<'_>,
    layer: &mut Layer,
) {
    for depth in (3..MIRROR_DEPTH).step_by(2) {
        let mut random = HashRng::new("streak").at(Cell::new(seed, depth));
        let phase = painter.seconds() * (1.2 + random.share()) + random.share() * 7.0;
        let length = width * (5.0 + 9.0 * random.share() + 6.0 * (phase * 1.3).sin());
        let centre = top.offset((phase.sin() * 3.5 * width) as i32, depth);
        let dash = Rect::around(centre, Size::new(length as i32, 1)).intersection(water);
        let fade = 1.0 - depth as f32 / MIRROR_DEPTH as f32;
        layer.extend(dash.map(|rect| Sprite { rect, shape: shape(fade) }));
    }
}

/// Rings that open here and there, and under the ghost when it passes low.
fn draw_ripples(water: Rect, painter: Painter<'_>, layer: &mut Layer) {
    const SPACING: Size = Size::new(96, 24);
    const PERIOD: u32 = 330;
    const WAKE_HEIGHT: f32 = 56.0;
    let (clock, inner) = (painter.animations.clock.0, water.grown(-RIPPLE.size().height / 2));
    let near = inner.intersection(layer.area.grown(SPACING.width)).unwrap_or_default();
    let chance = near.tiles(inner.corner(), SPACING).map(|slot| {
        let random = HashRng::new("ripple").at(Cell::new(slot.left, slot.top));
        let ticks = clock.wrapping_add(random.at(Cell::default()).next() % PERIOD);
        let mut random = random.at(Cell::new((ticks / PERIOD) as i32, 1));
        (
            slot.corner().offset(random.below(SPACING.width), random.below(SPACING.height)),
            ticks % PERIOD,
        )
    });
    let wake = painter.animations.wake.samples().filter(|sample| {
        let is_low = (0.0..WAKE_HEIGHT).contains(&(water.top as f32 - sample.at.y));
        is_low
            && sample.speed != Point::default()
            && clock.wrapping_sub(sample.age).is_multiple_of(12)
    });
    let wake = wake.map(|sample| (Pixel::new(sample.at.x as i32, inner.top + 2), sample.age));
    for (centre, age) in chance.chain(wake) {
        let sprite = RIPPLE.played_once(age).map(|it| Sprite::centred(centre, it, Ink::Solid));
        layer.extend(sprite.filter(|it| water.union(it.rect) == water).map(|it| it.faded(0.6)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    /// The row at which each stretch begins.
    fn surfaces(text: &str) -> Vec<i32> {
        stretches(&level(text)).iter().map(|water| water.top / TILE_PIXELS).collect()
    }

    #[test]
    fn the_streets_river_rises_as_far_as_it_can_without_covering_a_floor() {
        assert_eq!(surfaces("place: street\nP..\n###\n###\n###"), [2]);
        assert_eq!(surfaces("place: street\nP..\n#^.\n##.\n##."), [2]);
        assert_eq!(surfaces("place: street\nP..\n##.\n###"), [0; 0]);
        assert_eq!(surfaces("place: street\nwater: 0,3 to 1,3\nP..\n###\n###\n###"), [3]);
        assert_eq!(surfaces("place: street\nP..\n#O#\n###\n###\n###"), [0; 0]);
        assert_eq!(surfaces("place: roofs\nP..\n###\n###\n###"), [0; 0]);
    }
}
