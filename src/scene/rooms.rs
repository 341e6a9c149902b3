//! The walls behind rooms, with their trim and what hangs on them.

use super::noise::{one_in, roll};
use super::{Art, Ink, Layer, PlaceArt, Sprite};
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::{Pixel, TILE_PIXELS};

/// The sheet has this many plain frames, then a trim for each of these sides.
const VARIANTS: u32 = 4;
const TRIMS: [Direction; 3] = [Direction::Left, Direction::Right, Direction::Up];
/// In cells: decorations keep to a lattice, so that they line up and never overlap.
const DECOR_SPACING: Cell = Cell::new(5, 3);

pub fn draw(level: &Level, layer: &mut Layer) {
    let is_wall = |cell| level.indoors.get(cell) == Some(&true);
    let wall = Art::of(level.place, PlaceArt::Wall);
    let cells = layer.area.grown(2 * TILE_PIXELS).cells().filter(|&cell| is_wall(cell));
    for cell in cells.clone() {
        layer.push(Sprite::in_cell(cell, wall.frame(roll(cell, "wall") % VARIANTS), Ink::Recessed));
        for (frame, side) in (VARIANTS..).zip(TRIMS) {
            if !is_wall(cell.next(side)) && level.tile(cell.next(side)) != Tile::Brick {
                layer.push(Sprite::in_cell(cell, wall.frame(frame), Ink::Recessed));
            }
        }
    }
    // Every other column of the lattice is half a step lower.
    let Cell { column: across, row: down } = DECOR_SPACING;
    let is_on_lattice = |cell: &Cell| {
        cell.column % across == 1 && cell.row % (2 * down) == cell.column / across % 2 * down
    };
    let is_bare = |cell| is_wall(cell) && level.tile(cell) == Tile::Empty;
    for cell in cells.filter(is_on_lattice) {
        if cell.offset(-1, 0).through(cell.offset(2, 2)).all(is_bare) && !one_in(3, cell, "decor") {
            let decor = Art::of(level.place, PlaceArt::WallDecor).frame(roll(cell, "kind"));
            layer.push(Sprite::at(Pixel::corner_of(cell).offset(0, 4), decor, Ink::Recessed));
        }
    }
}
