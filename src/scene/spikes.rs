//! Spikes: thorns on the surface that they grow from, or a thicket where they hang in the air.

use super::noise::HashRng;
use super::scenery::block_frame;
use super::{Art, Frame, Ink, Layer, Rect, Sprite};
use crate::level::{Cell, Level, Tile};
use crate::sim::TILE_PIXELS;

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
    let swell = 0.57 + 0.26 * (along * 0.83).sin() + 0.16 * (along * 0.31).sin();
    let chance = HashRng::new("thorns").at(cell).share();
    let rows = art.frames() / art.columns();
    (rows as f32 * (swell + CHANCE * (chance - swell))) as u32
}

/// A thicket does not join thorns on a wall, since a spirit can slip between the two.
fn frame(level: &Level, cell: Cell) -> Frame {
    let is_thicket = |it| level.tile(it) == Tile::Spikes && level.spikes_direction(it).is_none();
    match level.spikes_direction(cell) {
        Some(direction) => Art::SPIKES.frame(direction as u32),
        None => Art::THICKET.frame(block_frame(cell, is_thicket)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn spikes_in_the_air_join_each_other_but_not_those_on_a_wall() {
        let level = level("#....\n#^^^.\n#....\n#P...\n#####");
        let frames = [1, 2, 3].map(|column| frame(&level, Cell::new(column, 1)));
        let (right, left) = (2, 8);
        assert_eq!(
            frames,
            [Art::SPIKES.frame(1), Art::THICKET.frame(right), Art::THICKET.frame(left)]
        );
    }
}
