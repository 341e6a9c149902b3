//! What lamps and blinkers have in common: a cord or a pole, and a ring of embers while they are off.

use std::f32::consts::TAU;

use super::links::draw_gem;
use super::noise::roll;
use super::scenery::Ground;
use super::{Art, Colour, Frame, Ink, Layer, Mapping, Painter, Point, Rect, Size, Sprite};
use crate::level::{Cell, Direction, Level, Lighting};
use crate::sim::{EntityId, Light, Pixel};

/// In cells. A lamp with nothing nearer floats, like a sky lantern.
pub const LONGEST_CORD: i32 = 22;
const TALLEST_POLE: i32 = 6;
/// In pixels, at the tassel.
const SWING: f32 = 1.6;
const EMBER: Colour = Colour::rgb(255, 194, 84);
/// In pixels: an unlit lamp's ring is seen only this near the focus. Whole rings would crowd the picture.
const RING_FOCUS: f32 = 150.0;
/// In pixels, along the ring.
const EMBER_SPACING: f32 = 5.0;

/// `warning` is the size of a whole ring, as a share of the light's radius.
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
    let sprite = Sprite::centred(centre, lamp_frame(art, lamp.cell, painter), Ink::Glowing);
    layer.push(sprite.mapped(Mapping::Bent { top: 0.0, bottom: swing }));
    draw_gem(lamp.link, centre.offset(0, -10), 4, layer);
    let Some(light) = entities.light(id).filter(|_| level.lighting == Lighting::Night) else {
        return;
    };
    if !entities.is_shining(id) {
        draw_ring(light, 1.0, painter.focus, painter, layer);
    }
    if let Some(share) = warning {
        draw_ring(light, share, None, painter, layer);
    }
}

/// The rows of a lamp's sheet are variants.
pub fn lamp_frame(art: Art, cell: Cell, painter: Painter<'_>) -> Frame {
    painter.looping(art, cell).in_row(roll(cell, "lamp"))
}

/// Of twinkling embers, so that it is never taken for the edge of a light that is on.
fn draw_ring(
    light: Light,
    share: f32,
    focus: Option<Pixel>,
    painter: Painter<'_>,
    layer: &mut Layer,
) {
    let radius = share * (light.radius - 2) as f32;
    let embers = (TAU * radius / EMBER_SPACING) as u32;
    for index in 0..embers {
        let out = Point::new(radius, 0.0).turned(TAU * index as f32 / embers as f32);
        let at = Point::from(light.centre) + out;
        let nearness = focus.map_or(1.0, |focus| 1.0 - (at - focus.into()).length() / RING_FOCUS);
        let twinkle = (painter.seconds() * 3.0 + (index * index) as f32).sin();
        let side = 1 + i32::from(index % 3 == 0);
        if nearness > 0.0 && light.reaches(at.floor(), painter.world.level()) {
            let colour = EMBER.faded((1.5 * nearness).min(1.0) * (0.7 + 0.3 * twinkle));
            layer.fill(Rect::around(at.floor(), Size::new(side, side)), colour);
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
