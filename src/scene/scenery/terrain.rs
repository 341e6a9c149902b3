//! Bricks, roofs, ledges and grates: a texture, with strips along its open sides.

use itertools::Itertools;

use super::Ground;
use super::ground::run_frame;
use super::piece::Piece;
use crate::level::{Cell, Direction, Tile};
use crate::scene::noise::roll;
use crate::scene::{Art, Colour, Ink, Layer, PlaceArt, Rect, Shape, Sprite, grates};
use crate::sim::{Aabb, Fixed, Form, Pixel, Side, TILE_PIXELS};

/// In cells: thick ground darkens from the first of these depths to the second.
const SHADED_DEPTHS: [f32; 2] = [0.6, 4.0];
const LAMPLIT_RIM: Colour = Colour::rgb(255, 232, 170);
/// In pixels.
const PALE_TOP: i32 = 3;
/// In cells. A smaller corner is left bare, so that it does not look blocked.
const CORNER_ROOM: i32 = 3;
const SIDES: [(Direction, Side); 2] =
    [(Direction::Left, Side::Right), (Direction::Right, Side::Left)];

/// `inlays` are the pieces that are set into the ground.
pub fn draw<'a>(
    ground: Ground<'_>,
    inlays: impl Iterator<Item = &'a Piece> + Clone,
    layer: &mut Layer,
) {
    let art = PlaceArt::of(ground.0.place);
    // Strips and eaves reach into the cells around them.
    let cells = layer.area.grown(TILE_PIXELS).cells();
    let (roofs, stones): (Vec<_>, Vec<_>) =
        cells.clone().filter(|&it| ground.is_drawn(it)).partition(|&it| ground.is_roof(it));
    for &cell in roofs.iter().chain(&stones) {
        draw_outline(ground, cell, layer);
    }
    for &cell in &stones {
        draw_body(ground, art, cell, layer);
    }
    // Lit windows are not dimmed with the ground around them.
    let is_glowing = |piece: &&Piece| piece.kind.art.sheet().glow.is_some();
    layer.extend(inlays.clone().filter(|piece| !is_glowing(piece)).map(Piece::sprite));
    for &cell in &stones {
        draw_depth(ground, art, cell, layer);
    }
    layer.extend(inlays.filter(is_glowing).map(Piece::sprite));
    for &cell in &stones {
        draw_strips(ground, art, cell, layer);
    }
    layer.extend(cells.filter_map(|cell| ledge_or_grate(ground, cell)));
    for &cell in &roofs {
        layer.push(strip(art.roof, cell, -1, 3));
    }
    for &cell in &stones {
        for (row, face) in [(1, Direction::Down), (0, Direction::Up)] {
            if ground.is_open(cell, face) && !is_under_hazard(ground, cell) {
                draw_ends(ground, art.ground_corner, row, cell, layer);
            }
        }
    }
    for &cell in &roofs {
        draw_ends(ground, art.roof_end, 0, cell, layer);
    }
    layer.extend(roofs.iter().chain(&stones).filter_map(|&cell| rim_light(ground, cell)));
}

/// What the ghost can stand on in `water` must show through it.
pub fn draw_submerged(ground: Ground<'_>, water: Rect, layer: &mut Layer) {
    for cell in water.intersection(layer.area).into_iter().flat_map(Rect::cells) {
        layer.extend(ledge_or_grate(ground, cell));
        layer.extend(rim_light(ground, cell));
    }
}

fn ledge_or_grate(ground: Ground<'_>, cell: Cell) -> Option<Sprite> {
    let joins = |next| ground.tile(next) == ground.tile(cell);
    let frame = match ground.tile(cell) {
        Tile::Ledge => PlaceArt::of(ground.0.place).ledge.frame(run_frame(cell, joins)),
        Tile::Grate => return Some(grates::sprite(ground, cell, Form::Spirit)),
        // These are drawn elsewhere.
        Tile::Brick | Tile::Spikes | Tile::Exit | Tile::Wind(_) | Tile::Water => return None,
        Tile::Empty | Tile::Block | Tile::Door => return None,
    };
    Some(Sprite::centred(Rect::of_cell(cell).centre(), frame, Ink::Solid))
}

/// Moonlight or lamplight along a top that can be stood on.
fn rim_light(ground: Ground<'_>, cell: Cell) -> Option<Sprite> {
    const OPACITY: f32 = 0.7;
    let [.., moonlight] = PlaceArt::of(ground.0.place).settings.moonlit;
    (ground.is_drawn(cell) && is_safe_top(ground, cell)).then(|| Sprite {
        rect: Aabb::of_cell(cell).edge(Direction::Up, Fixed::pixels(2)).into(),
        shape: Shape::Tint { dark: moonlight.faded(OPACITY), lit: LAMPLIT_RIM.faded(OPACITY) },
    })
}

/// Brackets, roots or rubble where a wall meets a ceiling or a floor, so that a room is not a box.
pub fn draw_inner_corners(ground: Ground<'_>, layer: &mut Layer) {
    let cells = layer.area.grown(TILE_PIXELS).cells();
    for cell in cells.filter(|&cell| ground.tile(cell) == Tile::Empty) {
        draw_corners_of(ground, cell, layer);
    }
}

fn draw_corners_of(ground: Ground<'_>, cell: Cell, layer: &mut Layer) {
    let art = PlaceArt::of(ground.0.place);
    let ends = [Direction::Up, Direction::Down].into_iter().zip(0..);
    for ((end, column), (side, facing)) in ends.cartesian_product(SIDES) {
        let runs_along = |wall: Direction, away: Direction| {
            let (x, y) = away.step();
            let mut cells = (0..CORNER_ROOM).map(|step| cell.offset(x * step, y * step));
            cells.all(|it| ground.tile(it) == Tile::Empty && ground.is_drawn(it.next(wall)))
        };
        if ground.is_drawn(cell.next(end).next(side))
            && runs_along(end, side.opposite())
            && runs_along(side, end.opposite())
        {
            let frame = art.inner_corner.frame(column).in_row(roll(cell, "corner"));
            let sprite = Sprite::centred(Rect::of_cell(cell).centre(), frame, Ink::Solid);
            layer.push(sprite.facing(facing));
        }
    }
}

fn is_safe_top(ground: Ground<'_>, cell: Cell) -> bool {
    ground.is_open(cell, Direction::Up) && !is_under_hazard(ground, cell)
}

fn draw_outline(ground: Ground<'_>, cell: Cell, layer: &mut Layer) {
    for (x, y) in
        Direction::ALL.into_iter().filter(|&it| ground.is_open(cell, it)).map(Direction::step)
    {
        layer.fill(Rect::of_cell(cell).moved(x, y), Colour::INK);
    }
}

fn draw_body(ground: Ground<'_>, art: &PlaceArt, cell: Cell, layer: &mut Layer) {
    let mut cover = |sheet: Art, facing| {
        let sprite =
            Sprite::tiled(Rect::of_cell(cell), Pixel::default(), sheet.frame(0), Ink::Solid);
        layer.push(sprite.facing(facing));
    };
    // A roof that only passes through a pillar leaves it a pillar.
    if SIDES.iter().all(|side| !ground.is_stone(cell.next(side.0))) {
        return cover(art.pillar, Side::Right);
    }
    cover(art.ground, Side::Right);
    for (_, facing) in SIDES.into_iter().filter(|side| !ground.is_stone(cell.next(side.0))) {
        cover(art.ground_side, facing);
    }
}

fn draw_depth(ground: Ground<'_>, art: &PlaceArt, cell: Cell, layer: &mut Layer) {
    let rect = Rect::of_cell(cell);
    if !rect.overlaps(layer.area) {
        return;
    }
    let [shallow, deep] = SHADED_DEPTHS;
    let reach = deep as i32;
    let mut squared_depths = [reach * reach; 4];
    let around = cell.offset(-reach, -reach).through(cell.offset(reach, reach));
    for open in around.filter(|&near| !ground.is_brick(near)).map(|near| near.minus(cell)) {
        for (depth, (x, y)) in squared_depths.iter_mut().zip([(0, 0), (1, 0), (0, 1), (1, 1)]) {
            let gap = |corner: i32, open: i32| (open - corner).max(corner - open - 1);
            *depth = (*depth).min(gap(x, open.column).pow(2) + gap(y, open.row).pow(2));
        }
    }
    let shade = |squared: i32| ((squared as f32).sqrt() - shallow) / (deep - shallow);
    let amounts = squared_depths.map(|it| (shade(it) * art.settings.depth_shade * 255.0) as u8);
    if amounts != [0; 4] {
        layer.push(Sprite { rect, shape: Shape::Gradient(amounts) });
    }
}

fn draw_strips(ground: Ground<'_>, art: &PlaceArt, cell: Cell, layer: &mut Layer) {
    if ground.is_open(cell, Direction::Down) {
        layer.push(strip(art.ground_bottom, cell, 0, 2));
    }
    let above = cell.next(Direction::Up);
    let is_under_pillar = !ground.is_open(cell, Direction::Up)
        && SIDES.iter().all(|side| ground.is_open(above, side.0) && !ground.is_open(cell, side.0));
    let is_dry_top = ground.is_open(cell, Direction::Up) && ground.tile(above) != Tile::Water;
    if is_under_pillar || is_dry_top {
        let mut top = strip(art.ground_top, cell, -1, 3);
        // A pale top says that it is safe to stand there.
        if is_under_pillar || is_under_hazard(ground, cell) {
            top.rect.top = Rect::of_cell(cell).top + PALE_TOP;
        }
        layer.push(top);
    }
}

fn is_under_hazard(ground: Ground<'_>, cell: Cell) -> bool {
    matches!(ground.tile(cell.next(Direction::Up)), Tile::Spikes | Tile::Water)
}

/// One column of a strip that begins `first_row` rows below the cell.
fn strip(art: Art, cell: Cell, first_row: i32, rows: i32) -> Sprite {
    let top = Rect::of_cell(cell.offset(0, first_row));
    let rect = Rect { bottom: top.top + rows * TILE_PIXELS, ..top };
    // Each row of the level starts the strip elsewhere, so that floors do not match in a stack.
    Sprite::tiled(rect, Pixel::new(cell.row * 7 * TILE_PIXELS, rect.top), art.frame(0), Ink::Solid)
}

fn draw_ends(ground: Ground<'_>, art: Art, frame: u32, cell: Cell, layer: &mut Layer) {
    // An eave that curled up over the next foothold would look like a step.
    let is_free = |side| {
        matches!(
            ground.tile(cell.next(side)),
            Tile::Empty | Tile::Wind(_) | Tile::Spikes | Tile::Exit
        )
    };
    for (_, facing) in SIDES.into_iter().filter(|it| ground.is_open(cell, it.0) && is_free(it.0)) {
        let sprite = Sprite::centred(Rect::of_cell(cell).centre(), art.frame(frame), Ink::Solid);
        layer.push(sprite.facing(facing));
    }
}
