//! Scenery that no author has to place: grass, vines, props, and posts under what would float.

use super::art::PlaceArt::{Prop, Tuft, Vine};
use super::noise::{one_in, roll};
use super::terrain::{is_roof, is_stone, shown_tile};
use super::{Art, Ink, Layer, Rect, Sprite};
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::{Pixel, Side, Stage, TILE_PIXELS};

/// In cells. Anything higher stands without a post.
const TALLEST_POST: i32 = 7;
/// The props' sheet has this many low ones, then as many tall ones.
const LOW_PROPS: u32 = 4;

pub fn draw(stage: &Stage, layer: &mut Layer) {
    let level = &stage.level;
    let is_vacant = |cell| stage.entities_at(cell).next().is_none();
    let area = layer.area.grown(TALLEST_POST * TILE_PIXELS);
    let cells = area.cells().filter(|&cell| level.tiles.contains(cell));
    for cell in cells.clone() {
        draw_post(level, cell, layer);
    }
    let [props, tufts, vines] = [Prop, Tuft, Vine].map(|part| Art::of(level.place, part));
    for cell in cells.filter(|&cell| level.tile(cell) == Tile::Empty) {
        let side = if one_in(2, cell, "side") { Side::Left } else { Side::Right };
        if is_stone(level, cell.next(Direction::Down)) {
            let prop = prop_at(stage, cell).map(|prop| props.frame(prop));
            let has_tuft = one_in(2, cell, "tuft") && is_vacant(cell);
            for frame in prop.into_iter().chain(has_tuft.then(|| tufts.frame(roll(cell, "kind")))) {
                layer.push(Sprite::in_cell(cell, frame, Ink::Shaded).facing(side));
            }
        }
        let under_brick = level.tiles.get(cell.next(Direction::Up)) == Some(&Tile::Brick);
        let has_room = || is_clear(level, cell, cell.offset(0, 2)) && is_vacant(cell.offset(0, 1));
        if under_brick && one_in(5, cell, "vine") && is_vacant(cell) && has_room() {
            let vine = vines.frame(roll(cell, "kind"));
            layer.push(Sprite::at(Pixel::corner_of(cell), vine, Ink::Shaded).facing(side));
        }
    }
}

fn prop_at(stage: &Stage, cell: Cell) -> Option<u32> {
    let level = &stage.level;
    let is_chosen = |cell| one_in(4, cell, "prop");
    let fits = |rows: i32| is_clear(level, cell.offset(-1, 1 - rows), cell.offset(1, 0));
    let on_wide_floor = [-1, 1].into_iter().all(|x| is_stone(level, cell.offset(x, 1)));
    if !is_chosen(cell) || is_chosen(cell.offset(-1, 0)) || !on_wide_floor || !fits(2) {
        return None;
    }
    // A prop must not hide anything that matters.
    let space = Rect::of_cell(cell).grown(TILE_PIXELS);
    let is_in_space = |cell| space.contains(Pixel::corner_of(cell));
    let mut entities = stage.touching(space.into());
    if is_in_space(level.start) || entities.any(|id| is_in_space(stage.entity(id).cell)) {
        return None;
    }
    Some(roll(cell, "which") % if fits(4) { 2 * LOW_PROPS } else { LOW_PROPS })
}

/// Under each end of a roof or ledge, if there is ground near enough.
fn draw_post(level: &Level, top: Cell, layer: &mut Layer) {
    const BRACKET: u32 = 0;
    const SHAFT: u32 = 1;
    const FOOT: u32 = 2;
    let tile = level.tile(top);
    if tile != Tile::Ledge && !is_roof(level, top) {
        return;
    }
    let is_end = [-1, 1].into_iter().any(|x| level.tile(top.offset(x, 0)) == Tile::Empty);
    let Some(length) = clear_run(level, top, Direction::Down, TALLEST_POST).filter(|_| is_end)
    else {
        return;
    };
    // A ledge is thin, so its post starts in its own cell.
    for depth in i32::from(tile != Tile::Ledge)..=length {
        let frame = match depth {
            _ if depth == length => FOOT,
            1 if tile != Tile::Ledge => BRACKET,
            _ => SHAFT,
        };
        layer.push(Sprite::in_cell(top.offset(0, depth), Art::POST.frame(frame), Ink::Shaded));
    }
}

/// How many open cells lie between `from` and the first firm one, if that is within `most`.
pub fn clear_run(level: &Level, from: Cell, direction: Direction, most: i32) -> Option<i32> {
    let (x, y) = direction.step();
    (0..=most).find(|open| {
        let tile = shown_tile(level, from.offset(x * (open + 1), y * (open + 1)));
        matches!(tile, Tile::Brick | Tile::Grate)
            || tile == Tile::Ledge && direction == Direction::Down
    })
}

fn is_clear(level: &Level, first: Cell, last: Cell) -> bool {
    first.through(last).all(|cell| level.tile(cell) == Tile::Empty)
}
