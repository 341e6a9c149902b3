//! What stirs real water: a skimming spirit, a drowning, and a lantern. Each follows from what has
//! lately happened, so there is no state for a drop.

use super::RIPPLE;
use crate::level::{Cell, Direction, Level, Tile};
use crate::scene::noise::HashRng;
use crate::scene::{Art, Colour, Ink, Layer, Painter, Point, Rect, Size, Sprite, art};
use crate::sim::tuning::{BODY, RESPAWN_TIME};
use crate::sim::{Phase, Pixel, TILE_PIXELS, Vector, water};

const SPLASH: Art = art!("effects/splash");
const DROPLET: Art = art!("effects/droplet");
const FOAM: Colour = Colour::hex(0xe4fcff);
const SPLASH_DROPLETS: i32 = 7;
/// In ticks.
const DROPLET_LIFE: u32 = 24;
const FOAM_LIFE: u32 = 44;
const RIPPLE_PERIOD: u32 = 100;
/// In pixels a tick, each tick.
const GRAVITY: f32 = 0.16;
/// In pixels a tick: a slower spirit leaves no wake.
const SLOWEST_SKIM: f32 = 0.6;

pub fn draw(painter: Painter<'_>, layer: &mut Layer) {
    let (world, level) = (painter.world, painter.world.level());
    if !level.has_water {
        return;
    }
    draw_wake(painter, layer);
    let ghost = world.player().centre();
    if let Phase::Dead { respawn_in } = world.phase()
        && water::is_under(level, ghost)
    {
        let age = RESPAWN_TIME.0.saturating_sub(respawn_in.0);
        // Wide enough to show on both sides of the puff that the ghost goes in.
        for (x, delay) in [(0, 0), (-15, 2), (15, 4)] {
            if let Some(age) = age.checked_sub(delay) {
                draw_splash(surface_over(level, ghost).offset(x, 0), age, painter, layer);
            }
        }
    }
    for (id, lantern) in world.state().loose.iter().filter(|(_, it)| it.is_afloat(world.stage())) {
        let at = surface_over(level, lantern.body.aabb().bottom_centre());
        if let Some(age) = painter.animations.since_event(id) {
            draw_splash(at, age, painter, layer);
        }
        let ripple = RIPPLE.played_once(painter.animations.clock.0 % RIPPLE_PERIOD);
        layer.extend(ripple.map(|frame| Sprite::centred(at.offset(0, 7), frame, Ink::Glowing)));
    }
}

/// Straight above a point that is under water.
fn surface_over(level: &Level, point: Vector) -> Pixel {
    let mut cell = point.cell();
    while level.tile(cell.next(Direction::Up)) == Tile::Water {
        cell = cell.next(Direction::Up);
    }
    Pixel::new(point.pixel().x, cell.row * TILE_PIXELS)
}

fn draw_splash(at: Pixel, age: u32, painter: Painter<'_>, layer: &mut Layer) {
    let splash = SPLASH.played_once(age);
    layer.extend(splash.map(|frame| Sprite::standing(at.offset(0, 2), frame, Ink::Glowing)));
    for index in 0..SPLASH_DROPLETS {
        let mut random = HashRng::new("splash").at(Cell::new(index, at.x / TILE_PIXELS));
        let velocity = Point::new(2.6 * random.share() - 1.3, -1.6 - 1.8 * random.share());
        draw_droplet(at, velocity, age, painter, layer);
    }
}

/// Spray, and a line of foam, behind a ghost that has slid along the surface.
fn draw_wake(painter: Painter<'_>, layer: &mut Layer) {
    let (level, clock) = (painter.world.level(), painter.animations.clock.0);
    let to_feet = Point::new(0.0, Point::from(BODY).y / 2.0);
    for sample in painter.animations.wake.samples().take_while(|it| it.age < FOAM_LIFE) {
        let (feet, speed) = ((sample.at + to_feet).round(), sample.speed.x);
        let is_water = |pixel: Pixel| level.tile(pixel.cell()) == Tile::Water;
        if speed.abs() < SLOWEST_SKIM || !is_water(feet) || is_water(feet.offset(0, -1)) {
            continue;
        }
        let tick = clock.wrapping_sub(sample.age) as i32;
        let mut random = HashRng::new("wake").at(Cell::new(tick, 0));
        let gone = sample.age as f32 / FOAM_LIFE as f32;
        let centre = feet.offset(0, (gone * 9.0 * random.share()) as i32);
        let dash = Rect::around(centre, Size::new(2 + speed.abs() as i32 + random.below(3), 1));
        layer.fill(dash, FOAM.faded(1.0 - gone));
        let lift = (0.45 * speed.abs()).min(1.8) + 1.1 * random.share();
        let velocity = Point::new(speed * (0.35 * random.share() - 0.2), -0.5 - lift);
        draw_droplet(feet, velocity, sample.age, painter, layer);
    }
}

/// One that was thrown up from the surface `age` ticks ago, until it falls back.
fn draw_droplet(from: Pixel, velocity: Point, age: u32, painter: Painter<'_>, layer: &mut Layer) {
    let ticks = age as f32 + painter.between;
    let flown = velocity * ticks + Point::new(0.0, GRAVITY / 2.0 * ticks * ticks);
    if age < DROPLET_LIFE && flown.y <= 0.0 {
        let frame = DROPLET.frame(age * DROPLET.frames() / DROPLET_LIFE);
        layer.push(Sprite::centred((Point::from(from) + flown).round(), frame, Ink::Glowing));
    }
}
