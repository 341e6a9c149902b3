//! Leaves tumble down a wind, thickest where ribbons would be missed: in a narrow one, and by day.

use crate::level::{Cell, Direction, Level, Lighting, Tile};
use crate::scene::noise::HashRng;
use crate::scene::{Art, Colour, Ink, Layer, Rect, Size, Sprite, art};
use crate::sim::{Pixel, TILE_PIXELS, Ticks};

const LEAF: Art = art!("wind/leaf");
/// In cells, across the wind.
const NARROW: i32 = 5;
/// The share of its leaves that a broad wind has.
const BROAD_BY_DAY: f32 = 0.25;
const BROAD_BY_NIGHT: f32 = 0.08;
// All in pixels.
/// Along a line of cells, from one leaf to the next.
const SPACING: i32 = 7 * TILE_PIXELS;
/// In a tick.
const SPEED: u32 = 3;
const TAIL_LENGTH: i32 = 26;
/// To each side, and along the wind for each radian of that swing.
const FLUTTER: f32 = 3.0;
const FLUTTER_LENGTH: f32 = 19.0;
/// A leaf fades in and out over this distance from the wind's ends.
const FADE: f32 = 12.0;

pub fn draw(level: &Level, clock: Ticks, tail: Colour, layer: &mut Layer) {
    for cell in layer.area.grown(TAIL_LENGTH + TILE_PIXELS).cells() {
        let Some(leaf) = Leaf::in_cell(cell, level, clock) else { continue };
        for back in 3..TAIL_LENGTH {
            let at = leaf.behind(back);
            let strength = (1.0 - back as f32 / TAIL_LENGTH as f32) * leaf.opacity(at, level);
            layer.fill(Rect::new(at, Size::new(1, 1)), tail.faded(0.8 * strength));
        }
        let (at, frame) = (leaf.behind(0), LEAF.frame_at(clock.0.wrapping_add(leaf.seed)));
        let sprite = Sprite::centred(at, frame.in_row(leaf.seed), Ink::Glowing);
        layer.push(sprite.faded(leaf.opacity(at, level)));
    }
}

struct Leaf {
    direction: Direction,
    /// Before it flutters.
    centre: Pixel,
    /// It keeps this as it goes from cell to cell.
    seed: u32,
}

impl Leaf {
    /// No leaf is stored. Each line of cells is cut into stretches that slide with the wind, with
    /// one leaf at a random place in each. This is that leaf, if it is in `cell` just now.
    fn in_cell(cell: Cell, level: &Level, clock: Ticks) -> Option<Self> {
        let Tile::Wind(direction) = level.tile(cell) else { return None };
        let ((x, y), middle) = (direction.step(), Rect::of_cell(cell).centre());
        let line = HashRng::new("leaf").at(Cell::new(cell.column * y, cell.row * x));
        let travelled = clock.0.wrapping_mul(SPEED) as i32;
        let upwind = (middle.x * x + middle.y * y).wrapping_sub(travelled);
        let mut random = line.at(Cell::new(upwind.div_euclid(SPACING), 0));
        let offset = (1 + random.below(SPACING / TILE_PIXELS - 2)) * TILE_PIXELS;
        let ahead =
            offset + line.at(Cell::default()).below(TILE_PIXELS) - upwind.rem_euclid(SPACING);
        let centre = middle.offset(x * ahead, y * ahead);
        let is_there = centre.cell() == cell && random.share() < density(cell, direction, level);
        is_there.then(|| Self { direction, centre, seed: random.next() })
    }

    /// Where it was, so many pixels ago.
    fn behind(&self, back: i32) -> Pixel {
        let (x, y) = self.direction.step();
        let at = self.centre.offset(-x * back, -y * back);
        let phase = (at.x * x + at.y * y) as f32 / FLUTTER_LENGTH + (self.seed % 100) as f32;
        let aside = (FLUTTER * phase.sin()).round() as i32;
        at.offset(y * aside, x * aside)
    }

    fn opacity(&self, at: Pixel, level: &Level) -> f32 {
        let (x, y) = self.direction.step();
        let is_calm = |cell: &Cell| level.tile(*cell) != Tile::Wind(self.direction);
        let calm = (-1..=1).map(|step| at.cell().offset(x * step, y * step)).filter(is_calm);
        calm.map(|cell| Rect::of_cell(cell).distance_to(at.into()) / FADE).fold(1.0, f32::min)
    }
}

/// From 0 to 1.
fn density(cell: Cell, direction: Direction, level: &Level) -> f32 {
    let (x, y) = direction.step();
    let beside = |side: i32| {
        let cells = (1..=NARROW).map(|step| cell.offset(side * step * y, side * step * x));
        cells.take_while(|&it| level.tile(it) == Tile::Wind(direction)).count() as i32
    };
    match level.lighting {
        _ if beside(1) + beside(-1) < NARROW => 1.0,
        Lighting::Day => BROAD_BY_DAY,
        Lighting::Night => BROAD_BY_NIGHT,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn a_leaf_goes_steadily_downwind_and_fades_at_the_end() {
        let level = level(&format!("P{}E", "<".repeat(30)));
        let leaves = |tick| {
            let cells = (0..32).map(|column| Cell::new(column, 0));
            Vec::from_iter(cells.filter_map(|cell| Leaf::in_cell(cell, &level, Ticks(tick))))
        };
        for tick in 0..200 {
            let (now, next) = (leaves(tick), leaves(tick + 1));
            assert!(now.len() >= 3);
            for leaf in now {
                let to = leaf.centre.offset(-(SPEED as i32), 0);
                let goes_on = next.iter().any(|it| (it.seed, it.centre) == (leaf.seed, to));
                assert!(goes_on || leaf.opacity(leaf.centre, &level) < 0.3, "tick {tick}");
            }
        }
    }
}
