//! A wind that is too short to hold a ribbon shows as a curtain of darts instead.

use crate::level::{Cell, Direction, Level, Tile};
use crate::scene::noise::roll;
use crate::scene::{Colour, Layer, Rect, Size};
use crate::sim::{Pixel, TILE_PIXELS, Ticks};

/// In cells, along the wind.
const LONGEST: i32 = 4;
// All in pixels.
/// Across a cell.
const LANES: [i32; 2] = [-4, 4];
const DART_LENGTH: i32 = 22;
/// The curl at a dart's head, along the wind and across it.
const CURL: [(i32, i32); 7] = [(1, -1), (2, -2), (2, -3), (1, -4), (0, -4), (-1, -3), (0, -2)];
/// A dart fades in and out over this distance.
const FADE: f32 = 6.0;
/// In a tick.
const SPEED: u32 = 1;

pub fn draw(level: &Level, clock: Ticks, colour: Colour, layer: &mut Layer) {
    for cell in layer.area.grown(LONGEST * TILE_PIXELS).cells() {
        let Some((direction, cells)) = beginning_at(cell, level) else { continue };
        let ((x, y), length) = (direction.step(), cells * TILE_PIXELS);
        let mouth = Rect::of_cell(cell).centre().offset(-x * TILE_PIXELS / 2, -y * TILE_PIXELS / 2);
        for lane in LANES {
            let start = roll(cell.offset(lane, lane), "dart");
            let travel =
                clock.0.wrapping_mul(SPEED).wrapping_add(start) % (length + DART_LENGTH / 2) as u32;
            let mut dot = |along: i32, across: i32, strength: f32| {
                let at: Pixel = mouth.offset(x * along + y * across, y * along + x * across);
                let inside = (along.min(length - along) as f32 / FADE).clamp(0.0, 1.0);
                layer.fill(Rect::new(at, Size::new(1, 1)), colour.faded(strength * inside));
            };
            for back in 0..DART_LENGTH {
                let along = travel as i32 - back;
                dot(along, lane, 0.9 * (1.0 - back as f32 / DART_LENGTH as f32));
            }
            for (ahead, aside) in CURL {
                dot(travel as i32 + ahead, lane + aside, 0.85);
            }
        }
    }
}

/// The way that it blows and its length in cells, if a short wind with calm at both ends begins here.
fn beginning_at(cell: Cell, level: &Level) -> Option<(Direction, i32)> {
    let wind @ Tile::Wind(direction) = level.tile(cell) else { return None };
    let (x, y) = direction.step();
    let tile = |steps: i32| level.tile(cell.offset(x * steps, y * steps));
    let cells = (1..=LONGEST).find(|&steps| tile(steps) != wind)?;
    let is_calm = |steps| !matches!(tile(steps), Tile::Wind(_));
    (is_calm(-1) && is_calm(cells)).then_some((direction, cells))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn only_a_short_wind_between_calms_is_a_draught() {
        let found = |row: &str| {
            let level = level(&format!("P{row}E"));
            Vec::from_iter((0..9).filter_map(|column| beginning_at(Cell::new(column, 0), &level)))
        };
        assert_eq!(found(".<<<."), [(Direction::Left, 3)]);
        assert_eq!([found(".>>>>>."), found(".>><<.")], [[], []]);
    }
}
