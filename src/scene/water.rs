//! Water that is only for show: a rippled mirror, with glints and the streaks of lamps.

use super::noise::HashRng;
use super::scenery::Ground;
use super::{Art, Colour, Ink, Layer, Painter, PlaceArt, Point, Rect, Shape, Size, Sprite, art};
use crate::level::{Cell, Decoration, Level, Lighting, Tile};
use crate::sim::{Aabb, Pixel, TILE_PIXELS};

/// In pixels. Deeper water mirrors nothing.
pub const MIRROR_DEPTH: i32 = 56;
/// The rows that are mirrored in each row of water.
pub const FORESHORTENING: f32 = 1.7;
/// In pixels: a picture of part of a level needs this much more around it, for its reflections.
pub const REFLECTION_MARGIN: i32 = (MIRROR_DEPTH as f32 * (1.0 + FORESHORTENING)) as i32 + 48;

const RIPPLE: Art = art!("weather/ripple");
/// How much of the water's own colour is seen at the surface, and at the mirror's end.
const MURK: [f32; 2] = [0.38, 0.78];
/// In pixels.
const MIRROR_FADE: f32 = 32.0;
const GLINT: Colour = Colour::rgb(190, 225, 235);
const LAMP_STREAK: Colour = Colour::rgb(255, 176, 92);
/// In pixels: the highest that a lamp can be and still streak the water.
const STREAK_HEIGHT: i32 = 190;
/// In cells.
const DEEPEST_RIVER: i32 = 4;

/// The author's, or else the place's river, unless that could be taken for real water.
pub fn stretches(level: &Level) -> Vec<Rect> {
    let authored = Vec::from_iter(level.decorations.iter().filter_map(|it| match it {
        Decoration::Water(region) => Some(Rect::from(Aabb::of_region(*region))),
        Decoration::Scenery(_) | Decoration::Weather(_) => None,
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
pub fn draw_mirror(water: Rect, painter: Painter<'_>, layer: &mut Layer) {
    layer.push(Sprite { rect: water, shape: Shape::Reflection { seconds: painter.seconds() } });
}

pub fn draw(water: Rect, painter: Painter<'_>, layer: &mut Layer) {
    let Some(seen) = water.intersection(layer.area) else { return };
    let level = painter.world.level();
    let colours = &PlaceArt::of(level.place).settings.water;
    let colour = if level.lighting == Lighting::Day { colours.day } else { colours.night };
    draw_mirror(water, painter, layer);
    for y in seen.top..seen.bottom {
        let depth = (y - water.top) as f32 / MIRROR_DEPTH as f32;
        let murk = MURK[0] + (MURK[1] - MURK[0]) * depth + (depth - 0.8).max(0.0);
        // What is above the view cannot be mirrored.
        let mirrored = water.top as f32 - depth.min(1.0) * MIRROR_DEPTH as f32 * FORESHORTENING;
        let murk = murk + (1.0 - (mirrored - layer.area.top as f32) / MIRROR_FADE).max(0.0);
        layer.fill(Rect { top: y, bottom: y + 1, ..seen }, colour.faded(murk));
    }
    layer.fill(Rect { bottom: water.top + 1, ..water }, Colour::INK.faded(0.5));
    draw_glints(water, painter.seconds(), layer);
    if level.lighting == Lighting::Night {
        draw_streaks(water, painter, layer);
    }
    draw_ripples(water, painter, layer);
}

/// Dashes that swell and shrink where they are.
fn draw_glints(water: Rect, seconds: f32, layer: &mut Layer) {
    const SPACING: Size = Size::new(56, 3);
    let near = water.intersection(layer.area.grown(SPACING.width)).unwrap_or_default();
    for slot in near.tiles(water.corner(), SPACING) {
        let mut random = HashRng::new("glint").at(Cell::new(slot.left, slot.top));
        let is_shore = slot.top == water.top;
        let swell = (seconds * (0.7 + random.share()) + random.share() * 7.0).sin();
        let length = if is_shore { 34.0 + 14.0 * swell } else { 20.0 * swell - 3.0 };
        let row = if is_shore { 1 } else { random.below(SPACING.height) };
        let centre = slot.corner().offset(random.below(SPACING.width), row);
        let dash = Rect::around(centre, Size::new(length as i32, 1)).intersection(water);
        let colour = GLINT.faded(if is_shore { 0.3 } else { 0.17 });
        layer.extend(dash.map(|rect| Sprite { rect, shape: Shape::Fill(colour) }));
    }
}

fn draw_streaks(water: Rect, painter: Painter<'_>, layer: &mut Layer) {
    let Some(seen) = water.intersection(layer.area.grown(TILE_PIXELS)) else { return };
    let above = Rect { top: water.top - STREAK_HEIGHT, bottom: water.top, ..seen };
    for (id, light) in painter.lights_in(above).filter(|(_, light)| above.contains(light.centre)) {
        let nearness = (light.centre.y - above.top) as f32 / STREAK_HEIGHT as f32;
        let strength =
            painter.animations.light_strength(painter.world, id) * (0.25 + 0.6 * nearness);
        for depth in (3..MIRROR_DEPTH).step_by(2) {
            let mut random = HashRng::new("streak").at(Cell::new(id.0.into(), depth));
            let phase = painter.seconds() * (1.2 + random.share()) + random.share() * 7.0;
            let length = 5.0 + 9.0 * random.share() + 6.0 * (phase * 1.3).sin();
            let centre = Pixel::new(light.centre.x + (phase.sin() * 3.5) as i32, water.top + depth);
            let dash = Rect::around(centre, Size::new(length as i32, 1)).intersection(water);
            let colour = LAMP_STREAK.faded(strength * (1.0 - depth as f32 / MIRROR_DEPTH as f32));
            layer.extend(dash.map(|rect| Sprite { rect, shape: Shape::Fill(colour) }));
        }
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
        assert_eq!(surfaces("place: roofs\nP..\n###\n###\n###"), [0; 0]);
    }
}
