//! What lamps and blinkers have in common: a cord or a pole, and a dotted ring while they are off.

use std::f32::consts::TAU;

use super::links::draw_gem;
use super::noise::roll;
use super::scenery::Ground;
use super::{Art, Colour, Ink, Layer, Mapping, Painter, Point, Rect, Size, Sprite};
use crate::level::{Cell, Direction, Level, Lighting};
use crate::sim::{EntityId, Light};

/// In cells. A lamp with nothing nearer floats, like a sky lantern.
pub const LONGEST_CORD: i32 = 22;
const TALLEST_POLE: i32 = 6;
/// In pixels, at the tassel.
const SWING: f32 = 1.6;
const EMBER: Colour = Colour::rgb(255, 194, 84);
/// In pixels: the dotted ring fades with the distance from the ghost, over about half of this.
const RING_FOCUS: f32 = 260.0;
/// In pixels, along the dotted ring.
const DOT_SPACING: f32 = 6.0;

/// `warning` is the size of a bright ring, as a share of the light's radius.
pub fn draw_lamp(
    id: EntityId,
    art: Art,
    warning: Option<f32>,
    painter: Painter<'_>,
    layer: &mut Layer,
) {
    let (entities, level, lamp) =
        (painter.world.entities(), painter.world.level(), painter.world.stage().entity(id));
    let centre = Rect::of_cell(lamp.cell).centre();
    // It swings from its top, and by so little that it stays at the middle of its light.
    let swing = SWING * painter.sway(Rect::of_cell(lamp.cell), roll(lamp.cell, "swing"));
    let sprite = Sprite::centred(centre, painter.looping(art, lamp.cell), Ink::Glowing);
    layer.push(sprite.mapped(Mapping::Bent { top: 0.0, bottom: swing }));
    draw_gem(lamp.link, centre.offset(0, -10), 4, layer);
    let Some(light) = entities.light(id).filter(|_| level.lighting == Lighting::Night) else {
        return;
    };
    if let Some(share) = warning {
        draw_ring(light, share, |_| EMBER, level, layer);
    }
    if !entities.is_shining(id) {
        let ghost = Point::from(painter.world.player().centre());
        let colour =
            |dot: Point| EMBER.faded((0.75 - (dot - ghost).length() / RING_FOCUS).max(0.2));
        draw_ring(light, 1.0, colour, level, layer);
    }
}

/// Dotted, so that it is never taken for the edge of a light that is on.
fn draw_ring(
    light: Light,
    share: f32,
    colour: impl Fn(Point) -> Colour,
    level: &Level,
    layer: &mut Layer,
) {
    let dots = (TAU * share * light.radius as f32 / DOT_SPACING) as u32;
    for angle in (0..dots).map(|dot| TAU * dot as f32 / dots as f32) {
        let out = Point::new(angle.cos(), angle.sin()) * (share * (light.radius - 2) as f32);
        let dot = (Point::from(light.centre) + out).floor();
        if layer.area.grown(2).contains(dot) && light.reaches(dot, level) {
            layer.fill(Rect::around(dot, Size::new(2, 2)), colour(dot.into()));
        }
    }
}

/// A cord from the ceiling or a pole from the ground, whichever is shorter.
pub fn draw_support(level: &Level, lamp: Cell, layer: &mut Layer) {
    let cord = Ground(level).clear_run(lamp, Direction::Up, LONGEST_CORD);
    let pole = Ground(level).clear_run(lamp, Direction::Down, TALLEST_POLE);
    let mut put =
        |rows, frame| layer.push(Sprite::in_cell(lamp.offset(0, rows), frame, Ink::Solid));
    match (cord, pole) {
        (_, Some(pole)) if cord.is_none_or(|cord| pole < cord) => {
            for rows in 1..=pole {
                put(rows, Art::POLE.frame(u32::from(rows == pole)));
            }
        }
        (Some(cord), _) => {
            for rows in 1..=cord {
                put(-rows, Art::CORD.frame(0));
            }
        }
        _ => {}
    }
}
