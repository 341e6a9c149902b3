//! Picks each tile's frame from its neighbours, so that bricks join up.

use super::noise::roll;
use super::{Art, Ink, Layer, PlaceArt, Sprite};
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::TILE_PIXELS;

/// What a cell looks like. A level smaller than the view stands as a house on the ground: a wall
/// runs round it, and its last row carries on down.
pub fn shown_tile(level: &Level, cell: Cell) -> Tile {
    let within_walls = (-1..=level.width()).contains(&cell.column) && cell.row >= -1;
    if cell.row < level.height() {
        return if within_walls { level.tile(cell) } else { Tile::Empty };
    }
    match level.tile(Cell::new(cell.column, level.height() - 1)) {
        Tile::Brick => Tile::Brick,
        _ => Tile::Empty,
    }
}

/// Bricks in a slab one tile thick are drawn as a tiled roof.
pub fn is_roof(level: &Level, cell: Cell) -> bool {
    let is_brick = |cell| shown_tile(level, cell) == Tile::Brick;
    is_brick(cell) && !is_brick(cell.next(Direction::Up)) && !is_brick(cell.next(Direction::Down))
}

pub fn is_stone(level: &Level, cell: Cell) -> bool {
    shown_tile(level, cell) == Tile::Brick && !is_roof(level, cell)
}

pub fn draw(level: &Level, layer: &mut Layer) {
    // Eaves reach into the cells around them.
    let cells = layer.area.grown(TILE_PIXELS).cells();
    for cell in cells.clone() {
        let mut put = |frame| layer.push(Sprite::in_cell(cell, frame, Ink::Shaded));
        match shown_tile(level, cell) {
            Tile::Brick if !is_roof(level, cell) => {
                put(Art::of(level.place, PlaceArt::Stone).frame(stone_frame(level, cell)));
                for corner in inner_corners(level, cell) {
                    put(Art::of(level.place, PlaceArt::StoneCorner).frame(corner));
                }
            }
            Tile::Ledge => {
                put(Art::LEDGE.frame(run_frame(cell, |next| level.tile(next) == Tile::Ledge)))
            }
            Tile::Grate => put(Art::GRATE.frame(0)),
            // These two are drawn below, over their neighbours.
            Tile::Brick | Tile::Spikes => {}
            Tile::Empty | Tile::Exit | Tile::Wind(_) | Tile::Block | Tile::Door => {}
        }
    }
    for cell in cells.clone().filter(|&cell| is_roof(level, cell)) {
        let frame = run_frame(cell, |next| shown_tile(level, next) == Tile::Brick);
        let frame = Art::of(level.place, PlaceArt::Roof).frame(frame);
        layer.push(Sprite::in_cell(cell, frame, Ink::Shaded));
    }
    for cell in cells.filter(|&cell| level.tile(cell) == Tile::Spikes) {
        const THORN_BALL: u32 = 4;
        let frame = level.spikes_direction(cell).map_or(THORN_BALL, |direction| direction as u32);
        layer.push(Sprite::in_cell(cell, Art::SPIKES.frame(frame), Ink::Shaded));
    }
}

/// The sheet has a column for each set of open sides, and a row for each variant.
fn stone_frame(level: &Level, cell: Cell) -> u32 {
    const COLUMNS: u32 = 16;
    const VARIANTS: [u32; 10] = [0, 0, 0, 1, 1, 2, 2, 2, 2, 3];
    let open = Direction::ALL.into_iter().filter(|&side| !is_stone(level, cell.next(side)));
    let column: u32 = open.map(|side| 1 << side as u32).sum();
    VARIANTS[roll(cell, "stone") as usize % VARIANTS.len()] * COLUMNS + column
}

/// Clockwise from the top left: the corners where only the diagonal neighbour is open.
fn inner_corners(level: &Level, cell: Cell) -> impl Iterator<Item = u32> {
    (0..).zip([(-1, -1), (1, -1), (1, 1), (-1, 1)]).filter_map(move |(corner, (x, y))| {
        let stone = |x, y| is_stone(level, cell.offset(x, y));
        (!stone(x, y) && stone(x, 0) && stone(0, y)).then_some(corner)
    })
}

/// Sheets for a row of like tiles hold a single one, a left end, a middle and a right end.
pub fn run_frame(cell: Cell, joins: impl Fn(Cell) -> bool) -> u32 {
    match (joins(cell.next(Direction::Left)), joins(cell.next(Direction::Right))) {
        (false, false) => 0,
        (false, true) => 1,
        (true, true) => 2,
        (true, false) => 3,
    }
}
