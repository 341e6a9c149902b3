//! What lamps and shades have in common: a cord, a pole or a mast, and a ring of embers while they
//! are off.

use std::f32::consts::TAU;

use super::links::draw_gem;
use super::noise::roll;
use super::scenery::Ground;
use super::{
    Art, Colour, Frame, Ink, Layer, Mapping, Painter, PlaceArt, Point, Rect, Size, Sprite, art,
};
use crate::level::{Cell, Direction, Glow, Level};
use crate::sim::{EntityId, EntityRef, Light, Rules, TILE_PIXELS};

pub const SHADE: Art = art!("things/shade");
pub const SHADE_OFF: Art = art!("things/shade_off");
const DARK_LANTERN: Art = art!("things/dark_lantern");

/// In cells. A lamp with nothing nearer floats, like a sky lantern.
pub const LONGEST_CORD: i32 = 22;
const TALLEST_POLE: i32 = 6;
/// In pixels, at the tassel.
const SWING: f32 = 1.6;
const EMBER: Colour = Colour::rgb(255, 194, 84);
const SHADE_EMBER: Colour = Colour::rgb(146, 96, 255);
/// In pixels: an unlit lamp's ring is seen only this near the focus. Whole rings would crowd the picture.
const RING_FOCUS: f32 = 150.0;
/// In pixels, along the ring.
const EMBER_SPACING: f32 = 5.0;

/// How a thing that moves carries its lamp.
#[derive(Clone, Copy)]
pub enum Mount {
    /// The place's lamp, on a pole that stands on the top of the thing's cell.
    Mast,
    /// A lantern.
    Hand,
}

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
    let is_outshone = level.is_all_lit() && lamp.glow == Glow::Light;
    let Some(light) = entities.light(id).filter(|_| !is_outshone) else { return };
    let colour = if lamp.glow == Glow::Shade { SHADE_EMBER } else { EMBER };
    if !entities.is_shining(id) {
        draw_ring(light, 1.0, colour, painter, layer);
    }
    if let Some(share) = warning {
        draw_ring(light, share, colour, Painter { focus: None, ..painter }, layer);
    }
}

/// The lamp or shade of a thing that follows a path, if it has one, at the middle of its reach.
pub fn draw_carried<M: Rules>(
    me: EntityRef<'_, M>,
    mount: Mount,
    painter: Painter<'_>,
    layer: &mut Layer,
) {
    if me.light.is_none() {
        return;
    }
    let (corner, origin) = (painter.corner(me.id), (M::light_origin(me) - me.cell.into()).pixel());
    let frame = match mount {
        Mount::Hand => painter.looping(lantern_art(me.glow), me.cell),
        Mount::Mast => {
            for (rise, frame) in [(0, 1), (TILE_PIXELS, 0)] {
                let feet = corner.offset(origin.x, -rise);
                layer.push(Sprite::standing(feet, Art::POLE.frame(frame), Ink::Glowing));
            }
            let lamp = PlaceArt::of(painter.world.level().place).lamp;
            lamp_frame(if me.glow == Glow::Shade { SHADE } else { lamp }, me.cell, painter)
        }
    };
    layer.push(Sprite::centred(corner.offset(origin.x, origin.y), frame, Ink::Glowing));
}

pub fn lantern_art(glow: Glow) -> Art {
    match glow {
        Glow::Light => Art::LANTERN,
        Glow::Shade => DARK_LANTERN,
    }
}

/// The rows of a lamp's sheet are variants.
pub fn lamp_frame(art: Art, cell: Cell, painter: Painter<'_>) -> Frame {
    painter.looping(art, cell).in_row(roll(cell, "lamp"))
}

/// Of twinkling embers, so that it is never taken for the edge of a light that is on.
fn draw_ring(light: Light, share: f32, colour: Colour, painter: Painter<'_>, layer: &mut Layer) {
    let radius = share * (light.radius - 2) as f32;
    let embers = (TAU * radius / EMBER_SPACING) as u32;
    for index in 0..embers {
        let out = Point::new(radius, 0.0).turned(TAU * index as f32 / embers as f32);
        let at = Point::from(light.centre) + out;
        let nearness = painter.focus.map_or(1.0, |it| 1.0 - (at - it.into()).length() / RING_FOCUS);
        let twinkle = (painter.seconds() * 3.0 + (index * index) as f32).sin();
        let side = 1 + i32::from(index % 3 == 0);
        if nearness > 0.0 && light.reaches(at.floor(), painter.world.level()) {
            let colour = colour.faded((1.5 * nearness).min(1.0) * (0.7 + 0.3 * twinkle));
            layer.fill(Rect::around(at.floor(), Size::new(side, side)), colour);
        }
    }
}

/// What holds a thing up, with the open cells that it crosses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Support {
    Cord(i32),
    Pole(i32),
}

impl Support {
    /// Whichever is shorter, if either can reach.
    pub fn of(level: &Level, cell: Cell) -> Option<Self> {
        let cord = Ground(level).clear_run(cell, Direction::Up, LONGEST_CORD);
        let pole = Ground(level).clear_run(cell, Direction::Down, TALLEST_POLE);
        let pole = pole.filter(|&pole| cord.is_none_or(|cord| pole < cord));
        pole.map(Self::Pole).or(cord.map(Self::Cord))
    }
}

pub fn draw_support(level: &Level, lamp: Cell, layer: &mut Layer) {
    let mut put =
        |rows, frame| layer.push(Sprite::in_cell(lamp.offset(0, rows), frame, Ink::Solid));
    match Support::of(level, lamp) {
        Some(Support::Pole(length)) => {
            for rows in 1..=length {
                put(rows, Art::POLE.frame(u32::from(rows == length)));
            }
        }
        Some(Support::Cord(length)) => {
            for rows in 1..=length {
                put(-rows, Art::CORD.frame(0));
            }
        }
        None => {}
    }
}
