//! The walls behind rooms, the columns that divide them into bays, and what holds up roofs and ledges.

use super::Ground;
use crate::level::{Cell, Direction, Tile};
use crate::scene::{Art, Ink, Layer, PlaceArt, Rect, Sprite};
use crate::sim::{Pixel, TILE_PIXELS};

/// In cells, from one column to the next.
pub const BAY: i32 = 8;
/// In cells. A shorter floor or ceiling gets no strip, which would look like part of it.
const SHORTEST_STRIP: i32 = 6;
/// In cells. A narrower wall has posts at its ends, and a column keeps this far from an end.
const NARROW_WALL: i32 = 4;
/// In cells. Anything higher stands without a post.
const TALLEST_POST: i32 = 7;
/// In cells. Anything lower hangs without a cord.
const LONGEST_HANGER: i32 = 12;
/// In cells: as far as a column is followed.
const TALLEST_COLUMN: i32 = 32;

const CAPITAL: u32 = 0;
const SHAFT: u32 = 1;
const BASE: u32 = 2;

pub fn draw_walls(ground: Ground<'_>, layer: &mut Layer) {
    let art = PlaceArt::of(ground.0.place);
    for cell in layer.area.cells().filter(|&cell| has_wall(ground, cell)) {
        let rect = Rect::of_cell(cell);
        let mut cover = |sheet: Art, top: i32| {
            layer.push(Sprite::tiled(rect, Pixel::new(0, top), sheet.frame(0), Ink::Scenery));
        };
        cover(art.wall, 0);
        if let Some(rows) = rows_to_strip(ground, cell, 1) {
            cover(art.wall_base, rect.bottom + rows * TILE_PIXELS - art.wall_base.size().height);
        }
        if let Some(rows) = rows_to_strip(ground, cell, -1) {
            cover(art.wall_top, rect.top - rows * TILE_PIXELS);
        }
    }
}

pub fn draw_columns(ground: Ground<'_>, layer: &mut Layer) {
    let art = PlaceArt::of(ground.0.place);
    for cell in layer.area.grown(TILE_PIXELS).cells().filter(|&cell| has_wall(ground, cell)) {
        let sheet = match cells_to_sky(ground, cell) {
            [Some(1), _] | [_, Some(1)] if !is_at_straight_end(ground, cell) => continue,
            [Some(left), Some(right)] if left.min(right) == 1 => art.post,
            [Some(1), _] | [_, Some(1)] => art.column,
            _ if has_inner_column(ground, cell) => art.column,
            _ => continue,
        };
        let is_end = |rows| {
            !ground.is_indoors(cell.offset(0, rows))
                && !is_small_block(ground, cell.offset(0, rows))
        };
        let frame = if is_end(1) {
            BASE
        } else if is_end(-1) {
            CAPITAL
        } else {
            SHAFT
        };
        layer.push(Sprite::in_cell(cell, sheet.frame(frame), Ink::Scenery));
    }
}

/// Under each end of a roof or ledge in the open, if there is ground near enough.
pub fn draw_posts(ground: Ground<'_>, layer: &mut Layer) {
    let post = PlaceArt::of(ground.0.place).post;
    let area = layer.area.grown(TILE_PIXELS);
    for top in (Rect { top: area.top - TALLEST_POST * TILE_PIXELS, ..area }).cells() {
        let is_ledge = ground.tile(top) == Tile::Ledge;
        if !(is_ledge || ground.is_roof(top)) || !is_free_end(ground, top) {
            continue;
        }
        let Some(length) = post_length(ground, top) else { continue };
        // A ledge is thin, so its post starts in its own cell.
        for depth in i32::from(!is_ledge)..=length {
            let frame = match depth {
                _ if depth == length => BASE,
                1 if !is_ledge => CAPITAL,
                _ => SHAFT,
            };
            layer.push(Sprite::in_cell(top.offset(0, depth), post.frame(frame), Ink::Scenery));
        }
    }
}

/// Above each end of a ledge that has no post or wall, if there is a ceiling.
pub fn draw_hangers(ground: Ground<'_>, layer: &mut Layer) {
    let area = Rect { bottom: layer.area.bottom + LONGEST_HANGER * TILE_PIXELS, ..layer.area };
    for cell in area.cells().filter(|&cell| ground.tile(cell) == Tile::Ledge) {
        let is_loose = is_free_end(ground, cell) && post_length(ground, cell).is_none();
        let is_on_wall = [-1, 1].into_iter().any(|sign| {
            let mut along = (1..=BAY).map(|x| ground.tile(cell.offset(sign * x, 0)));
            along.find(|&tile| tile != Tile::Ledge) == Some(Tile::Brick)
        });
        let length = ground.clear_run(cell, Direction::Up, LONGEST_HANGER);
        for rows in 1..=length.filter(|_| is_loose && !is_on_wall).unwrap_or(0) {
            layer.push(Sprite::in_cell(cell.offset(0, -rows), Art::CORD.frame(0), Ink::Scenery));
        }
    }
}

fn is_free_end(ground: Ground<'_>, cell: Cell) -> bool {
    [-1, 1].into_iter().any(|x| ground.tile(cell.offset(x, 0)) == Tile::Empty)
}

/// In cells, if a post can stand under `top`.
fn post_length(ground: Ground<'_>, top: Cell) -> Option<i32> {
    let length = ground.clear_run(top, Direction::Down, TALLEST_POST);
    length.filter(|_| !ground.is_indoors(top.offset(0, 1)))
}

fn has_wall(ground: Ground<'_>, cell: Cell) -> bool {
    ground.0.tiles.contains(cell) && ground.is_indoors(cell)
}

/// How many cells of wall lie between this one and a floor or ceiling whose strip reaches it.
fn rows_to_strip(ground: Ground<'_>, cell: Cell, sign: i32) -> Option<i32> {
    let rows = (0..2).find(|rows| !ground.is_indoors(cell.offset(0, sign * (rows + 1))))?;
    (!is_small_block(ground, cell.offset(0, sign * (rows + 1)))).then_some(rows)
}

/// Bricks that stand in front of a wall, rather than ending it.
fn is_small_block(ground: Ground<'_>, cell: Cell) -> bool {
    let to_wall =
        |sign: i32| (1..SHORTEST_STRIP).find(|x| ground.is_indoors(cell.offset(sign * x, 0)));
    ground.is_brick(cell)
        && to_wall(-1).zip(to_wall(1)).is_some_and(|(left, right)| left + right <= SHORTEST_STRIP)
}

/// There is none right beside a brick wall, which it would look like part of.
pub fn has_inner_column(ground: Ground<'_>, cell: Cell) -> bool {
    let is_wall = |x| {
        (-3..=3)
            .all(|y| ground.is_brick(cell.offset(x, y)) || !ground.is_indoors(cell.offset(0, y)))
    };
    cell.column % BAY == 0
        && !is_wall(-1)
        && !is_wall(1)
        && shaft(ground, cell).all(|it| cells_to_sky(ground, it) == [None; 2])
}

/// Whether the wall ends beside this cell all the way up and down, and not in steps.
fn is_at_straight_end(ground: Ground<'_>, cell: Cell) -> bool {
    shaft(ground, cell).all(|it| [-1, 1].into_iter().any(|x| !ground.is_indoors(it.offset(x, 0))))
}

/// The cells of a column through `cell`. It runs from floor to ceiling or not at all.
fn shaft(ground: Ground<'_>, cell: Cell) -> impl Iterator<Item = Cell> {
    [-1, 1].into_iter().flat_map(move |sign| {
        let cells = (0..TALLEST_COLUMN).map(move |rows| cell.offset(0, sign * rows));
        cells.take_while(move |&it| ground.is_indoors(it))
    })
}

/// To the left and right, if the wall ends nearby.
fn cells_to_sky(ground: Ground<'_>, cell: Cell) -> [Option<i32>; 2] {
    [-1, 1].map(|sign| {
        let end = (1..=NARROW_WALL).find(|x| !ground.is_indoors(cell.offset(sign * x, 0)));
        end.filter(|x| !ground.is_brick(cell.offset(sign * x, 0)))
    })
}
