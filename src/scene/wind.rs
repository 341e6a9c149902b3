//! Shows where the wind blows, and which way.

use super::noise::roll;
use super::{Art, Colour, Ink, Layer, Rect, Sprite};
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::{Aabb, Fixed, Side, TILE_PIXELS, Ticks};

/// Faint, and with no green in it to sour the lamplight.
const AIR: Colour = Colour::rgb(200, 150, 255).faded(0.04);
/// The line where the wind meets calm air or another wind.
const BORDER: Colour = Colour::rgb(156, 230, 246).faded(0.25);

/// The sheets hold an arrow, then a gust's pieces from its tail, with a choice of two heads.
const ARROW: u32 = 0;
const GUSTS: [[u32; 4]; 2] = [[1, 2, 3, 4], [1, 2, 3, 5]];
const ARROW_INK: Ink = Ink::Translucent(110);
const GUST_INK: Ink = Ink::Translucent(140);
/// In cells: each stretch of a lane this long has one gust or none.
const STRETCH: i32 = 12;

/// A cell's place in its wind, which blows along lanes one cell wide.
#[derive(Clone, Copy)]
struct WindCell {
    cell: Cell,
    direction: Direction,
    lane: i32,
    /// In cells, growing downwind.
    along: i32,
}

pub fn draw(level: &Level, clock: Ticks, layer: &mut Layer) {
    for cell in layer.area.grown(TILE_PIXELS).cells() {
        let Tile::Wind(direction) = level.tile(cell) else { continue };
        layer.fill(Rect::of_cell(cell), AIR);
        for side in Direction::ALL {
            let next = level.tile(cell.next(side));
            if matches!(next, Tile::Empty | Tile::Wind(_)) && next != Tile::Wind(direction) {
                layer.fill(Aabb::of_cell(cell).edge(side, Fixed::PIXEL).into(), BORDER);
            }
        }
        let wind_cell = WindCell::new(cell, direction);
        // Arrows keep to the banks, so that a narrow stream shows and a gale is not a blizzard.
        let arrow = wind_cell.arrow(clock).filter(|_| wind_cell.is_at_bank(level));
        for sprite in arrow.into_iter().chain(wind_cell.gust(clock)) {
            layer.push(sprite);
        }
    }
}

impl WindCell {
    fn new(cell: Cell, direction: Direction) -> Self {
        let (x, y) = direction.step();
        let lane = if x == 0 { cell.column } else { cell.row };
        Self { cell, direction, lane, along: cell.column * x + cell.row * y }
    }

    fn is_at_bank(self, level: &Level) -> bool {
        let (x, y) = self.direction.step();
        let flanks = [self.cell.offset(y, x), self.cell.offset(-y, -x)];
        flanks.into_iter().any(|flank| level.tile(flank) != Tile::Wind(self.direction))
    }

    fn arrow(self, clock: Ticks) -> Option<Sprite> {
        let (slot, shift) = self.passing(clock, 1);
        (slot % 2 == 0).then(|| self.sprite(ARROW, shift, ARROW_INK))
    }

    fn gust(self, clock: Ticks) -> Option<Sprite> {
        let lane = Cell::new(self.lane, 0);
        let (slot, shift) = self.passing(clock, 2 + roll(lane, "speed") % 2);
        let slot = slot + roll(lane, "stagger") as i32 % STRETCH;
        let stretch = Cell::new(self.lane, slot.div_euclid(STRETCH));
        let pieces = GUSTS.get(roll(stretch, "gust") as usize % (2 * GUSTS.len()))?;
        let tail = roll(stretch, "tail") as usize % (STRETCH as usize - pieces.len());
        let piece = pieces.get((slot.rem_euclid(STRETCH) as usize).checked_sub(tail)?)?;
        Some(self.sprite(*piece, shift, GUST_INK))
    }

    /// Of a train of cell-sized slots that moves `speed` pixels a tick: which one is passing, and
    /// how many pixels past this cell's centre it is.
    fn passing(self, clock: Ticks, speed: u32) -> (i32, i32) {
        let (travel, tile) = (clock.0.wrapping_mul(speed), TILE_PIXELS as u32);
        (self.along - (travel / tile) as i32, (travel % tile) as i32 - TILE_PIXELS / 2)
    }

    fn sprite(self, frame: u32, shift: i32, ink: Ink) -> Sprite {
        let (art, facing) = match self.direction {
            Direction::Up => (Art::WIND_UP, Side::Right),
            Direction::Down => (Art::WIND_DOWN, Side::Right),
            Direction::Left => (Art::WIND_RIGHT, Side::Left),
            Direction::Right => (Art::WIND_RIGHT, Side::Right),
        };
        let (x, y) = self.direction.step();
        let centre = Rect::of_cell(self.cell).centre().offset(x * shift, y * shift);
        Sprite::centred(centre, art.frame(frame), ink).facing(facing)
    }
}
