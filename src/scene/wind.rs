//! Shows where the wind blows, and which way.

use super::art::Art;
use super::chance::roll;
use super::geometry::Rect;
use super::sprite::{Colour, Ink, Layer, Sprite};
use crate::level::{Direction, Level, Tile};
use crate::sim::{Aabb, Fixed, Side, TILE_PIXELS, Ticks};

/// Faint, but it shows the wind's exact extent between gusts.
const AIR: Colour = Colour::rgb(156, 230, 246).faded(0.1);
const GUST: Ink = Ink::Translucent(165);
const TICKS_PER_FRAME: u32 = 4;
/// In frames of the animation: each cell has a gust for some of them, and is calm for the rest.
const GUST_PERIOD: u32 = 34;
/// Thicker where the wind meets calm air, so that a narrow stream shows and a gale is not a blizzard.
const EDGE_GUST_PERIOD: u32 = 11;

pub fn draw(level: &Level, clock: Ticks, layer: &mut Layer) {
    for cell in layer.area.grown(TILE_PIXELS).cells() {
        let Tile::Wind(direction) = level.tile(cell) else { continue };
        layer.fill(Rect::of_cell(cell), AIR);
        for side in Direction::ALL {
            if matches!(level.tile(cell.next(side)), Tile::Wind(other) if other != direction) {
                layer.fill(Aabb::of_cell(cell).edge(side, Fixed::PIXEL).into(), AIR);
            }
        }
        let art = match direction {
            Direction::Up => Art::WindUp,
            Direction::Down => Art::WindDown,
            Direction::Left | Direction::Right => Art::WindRight,
        };
        let is_at_edge =
            Direction::ALL.iter().any(|&side| matches!(level.tile(cell.next(side)), Tile::Empty));
        let period = if is_at_edge { EDGE_GUST_PERIOD } else { GUST_PERIOD };
        let age = (clock.0 + roll(cell, "gust") % 1000) % (period * TICKS_PER_FRAME);
        let life = art.sheet().frames * TICKS_PER_FRAME;
        if age < life {
            let ((x, y), travel) = (direction.step(), age as i32 - life as i32 / 2);
            let gust = Sprite::centred(
                Rect::of_cell(cell).centre().offset(x * travel, y * travel),
                art.frame(age / TICKS_PER_FRAME),
                GUST,
            );
            layer.push(gust.facing(if direction == Direction::Left {
                Side::Left
            } else {
                Side::Right
            }));
        }
    }
}
