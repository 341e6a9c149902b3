//! What drifts and falls through the air. Each mote is a function of the clock, so there is no state.

use std::f32::consts::TAU;

use enumset::EnumSet;

use super::noise::HashRng;
use super::scenery::Ground;
use super::{Art, Colour, Ink, Layer, Painter, PlaceArt, Point, Rect, Shape, Size, Sprite, art};
use crate::level::{Ambience, Cell, Direction, Level, Lighting, Tile, Weather};
use crate::sim::{Pixel, TILE_PIXELS};

const FIREFLY: Art = art!("weather/firefly");
const PETAL: Art = art!("weather/petal");
const ASH: Art = art!("weather/ash");
const EMBER: Art = art!("weather/ember");
const DRIP: Art = art!("weather/drip");
const LANTERN: Art = art!("weather/lantern");
const MIST: Art = art!("weather/mist");

const RAIN: Shape = Shape::Tint {
    dark: Colour::rgb(176, 200, 228).faded(0.26),
    lit: Colour::rgb(255, 226, 170).faded(0.4),
};
const DUST: Shape = Shape::Tint { dark: Colour::CLEAR, lit: Colour::rgb(255, 236, 180).faded(0.6) };

/// A lattice with one mote in each of its slots, all moving together.
#[derive(Clone, Copy)]
struct Field {
    name: &'static str,
    /// In pixels.
    spacing: Size,
    /// In pixels a second.
    velocity: Point,
    /// In pixels: how far each mote strays from its place.
    wander: f32,
}

const fn field(name: &'static str, spacing: [i32; 2], velocity: [f32; 2], wander: f32) -> Field {
    let (spacing, velocity) =
        (Size::new(spacing[0], spacing[1]), Point::new(velocity[0], velocity[1]));
    Field { name, spacing, velocity, wander }
}

impl Field {
    fn motes(self, area: Rect, seconds: f32) -> impl Iterator<Item = (Pixel, HashRng)> {
        let (Self { spacing, wander, .. }, travel) = (self, self.velocity * seconds);
        let (origin, random) = (travel.floor(), HashRng::new(self.name));
        let near = area.grown(wander as i32 + spacing.width).moved(-origin.x, -origin.y);
        near.tiles(Pixel::default(), spacing).map(move |slot| {
            let mut random = random.at(Cell::new(slot.left, slot.top));
            let home =
                slot.corner().offset(random.below(spacing.width), random.below(spacing.height));
            let mut stray =
                || (seconds * (0.3 + 0.6 * random.share()) + TAU * random.share()).sin();
            (
                (Point::from(home) + travel + Point::new(stray(), stray() * 0.6) * wander).floor(),
                random,
            )
        })
    }
}

/// The level's own, or else its place's.
pub fn of(level: &Level) -> EnumSet<Weather> {
    Ambience::of(&level.decorations)
        .weather
        .unwrap_or_else(|| PlaceArt::of(level.place).settings.weather.iter().copied().collect())
}

/// Behind the terrain, in the level's pixels.
pub fn draw(kinds: EnumSet<Weather>, painter: Painter<'_>, layer: &mut Layer) {
    let (level, area, seconds) = (painter.world.level(), layer.area, painter.seconds());
    let (clock, is_night) = (painter.animations.clock.0, level.lighting == Lighting::Night);
    let drifting = |field: Field, art: Art, ink| {
        field.motes(area, seconds).map(move |(at, mut random)| {
            let ticks = if art.is_animated() { clock } else { 0 };
            Sprite::centred(at, art.frame_at(ticks.wrapping_add(random.next() >> 8)), ink)
        })
    };
    for kind in kinds {
        match kind {
            Weather::Fireflies if is_night => layer.extend(drifting(
                field("firefly", [116, 104], [0.0, 0.0], 22.0),
                FIREFLY,
                Ink::Glowing,
            )),
            Weather::Petals => layer.extend(drifting(
                field("petal", [120, 96], [-16.0, 20.0], 12.0),
                PETAL,
                Ink::Solid,
            )),
            Weather::Ash => layer.extend(drifting(
                field("ash", [132, 110], [11.0, -12.0], 14.0),
                ASH,
                Ink::Solid,
            )),
            Weather::Embers => layer.extend(drifting(
                field("ember", [124, 116], [5.0, -22.0], 10.0),
                EMBER,
                Ink::Glowing,
            )),
            Weather::Mist => layer.extend(drifting(
                field("mist", [300, 120], [7.0, 0.0], 0.0),
                MIST,
                Ink::Scenery,
            )),
            Weather::Dust => draw_dust(field("haze", [26, 26], [-2.0, 2.0], 6.0), seconds, layer),
            Weather::Rain => {
                draw_rain(field("rain", [46, 58], [-75.0, 300.0], 0.0), painter, layer)
            }
            Weather::Storm => {
                draw_rain(field("storm", [34, 44], [-210.0, 420.0], 0.0), painter, layer)
            }
            Weather::Drips => draw_drips(Ground(level), clock, layer),
            // Lanterns are part of the backdrop.
            Weather::Clear | Weather::Fireflies | Weather::Lanterns => {}
        }
    }
    if !level.is_all_lit() {
        draw_dust(field("dust", [44, 44], [3.0, -3.0], 8.0), seconds, layer);
    }
}

/// Far off, in the backdrop's pixels. `scroll` is how far the camera has moved them.
pub fn draw_sky_lanterns(scroll: Pixel, seconds: f32, layer: &mut Layer) {
    let area = layer.area.moved(scroll.x, scroll.y);
    let motes = field("lantern", [104, 88], [2.0, -4.0], 0.0).motes(area, seconds);
    layer.extend(motes.map(|(at, mut random)| {
        let sprite = Sprite::centred(
            at.offset(-scroll.x, -scroll.y),
            LANTERN.frame(random.next()),
            Ink::Glowing,
        );
        sprite.faded(0.4 + 0.6 * random.share())
    }));
}

/// It shows only in the light.
fn draw_dust(field: Field, seconds: f32, layer: &mut Layer) {
    let lit = layer.lightmap.as_ref().and_then(|light| light.lit_area.intersection(layer.area));
    let motes = lit.into_iter().flat_map(|lit| field.motes(lit, seconds));
    layer.extend(motes.map(|(at, _)| Sprite { rect: Rect::new(at, Size::new(1, 1)), shape: DUST }));
}

fn draw_rain(field: Field, painter: Painter<'_>, layer: &mut Layer) {
    let ground = Ground(painter.world.level());
    let rows_to_a_step = (field.velocity.y / field.velocity.x.abs()) as i32;
    for (at, mut random) in field.motes(layer.area, painter.seconds()) {
        if ground.is_indoors(at.cell()) {
            continue;
        }
        for step in 0..(7 + random.below(8)) / rows_to_a_step {
            let corner = at.offset(step, -step * rows_to_a_step);
            layer.push(Sprite {
                rect: Rect::new(corner, Size::new(1, rows_to_a_step)),
                shape: RAIN,
            });
        }
    }
}

/// Here and there a drop gathers under a ceiling, and falls.
fn draw_drips(ground: Ground<'_>, clock: u32, layer: &mut Layer) {
    const PERIOD: u32 = 220;
    const GATHERING: u32 = 120;
    /// In pixels a tick, each tick.
    const GRAVITY: f32 = 0.1;
    const LONGEST_FALL: i32 = 12;
    let above = Rect { top: layer.area.top - LONGEST_FALL * TILE_PIXELS, ..layer.area };
    let is_ceiling = |cell: &Cell| {
        ground.tile(*cell) == Tile::Empty && ground.is_drawn(cell.next(Direction::Up))
    };
    for cell in above.cells().filter(is_ceiling) {
        let mut random = HashRng::new("drip").at(cell);
        if random.below(9) != 0 {
            continue;
        }
        let age = clock.wrapping_add(random.next() % PERIOD) % PERIOD;
        let fallen = (GRAVITY / 2.0 * age.saturating_sub(GATHERING).pow(2) as f32) as i32;
        let room =
            ground.clear_run(cell, Direction::Down, LONGEST_FALL).unwrap_or(LONGEST_FALL - 1);
        if fallen < (room + 1) * TILE_PIXELS {
            let centre = Pixel::corner_of(cell).offset(random.below(TILE_PIXELS), 3 + fallen);
            layer.push(
                Sprite::centred(centre, DRIP.frame(0), Ink::Solid)
                    .faded(age as f32 / GATHERING as f32),
            );
        }
    }
}
