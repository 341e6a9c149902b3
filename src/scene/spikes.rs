//! Spikes: thorns on the surface that they grow from, or a thicket where they hang in the air.

use super::noise::HashRng;
use super::scenery::block_frame;
use super::{Art, Frame, Ink, Layer, Rect, Sprite, art};
use crate::level::{Cell, Level, Tile};
use crate::sim::TILE_PIXELS;

/// A column for each way of joining its neighbours, and a row for each variant.
const THICKET: Art = art!("terrain/thicket");
/// How much of a thorn's height is left to chance, so that no two neighbours match.
const CHANCE: f32 = 0.3;

pub fn draw(level: &Level, layer: &mut Layer) {
    let cells = layer.area.grown(2 * TILE_PIXELS).cells();
    for cell in cells.filter(|&cell| level.tile(cell) == Tile::Spikes) {
        let frame = frame(level, cell);
        let frame = frame.in_row(row(frame.art, cell));
        layer.push(Sprite::centred(Rect::of_cell(cell).centre(), frame, Ink::Glowing));
    }
}

/// A sheet's rows run from low thorns to tall ones, so a strip rises and falls like a hedge.
fn row(art: Art, cell: Cell) -> u32 {
    let along = (cell.column + cell.row) as f32;
    let swell = 0.65 + 0.21 * (along * 0.83).sin() + 0.13 * (along * 0.31).sin();
    let chance = HashRng::new("thorns").at(cell).share();
    let rows = art.frames() / art.columns();
    (rows as f32 * (swell + CHANCE * (chance - swell))) as u32
}

fn frame(level: &Level, cell: Cell) -> Frame {
    let is_spikes = |cell| level.tile(cell) == Tile::Spikes;
    // Thorns that point into more thorns are the root of a thicket.
    let direction = level.spikes_direction(cell);
    match direction.filter(|&direction| !is_spikes(cell.next(direction))) {
        Some(direction) => Art::SPIKES.frame(direction as u32),
        None => {
            let base = direction.map(|direction| cell.next(direction.opposite()));
            THICKET.frame(block_frame(cell, |next| is_spikes(next) || Some(next) == base))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn a_bar_of_spikes_is_one_thicket_from_its_wall_to_its_tip() {
        let level = level("#....\n#^^^.\n#....\n#P.^.\n#####");
        let frames = [(1, 1), (2, 1), (3, 1), (3, 3)].map(|(x, y)| frame(&level, Cell::new(x, y)));
        let (left, right) = (8, 2);
        let [middle, tip] = [left + right, left].map(|sides| THICKET.frame(sides));
        assert_eq!(frames, [middle, middle, tip, Art::SPIKES.frame(0)]);
    }
}
