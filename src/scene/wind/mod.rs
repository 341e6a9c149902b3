//! Shows where the wind blows, and which way: ribbons that scroll, leaves, and its edge.

mod draught;
mod leaves;

use super::{Art, Colour, Ink, Layer, Painter, Point, Rect, Size, Sprite, art};
use crate::level::{Cell, Direction, Level, Lighting, Tile};
use crate::sim::{Pixel, Side, TILE_PIXELS};

const VEIL: Colour = Colour::rgb(190, 206, 236).faded(0.07);
/// In pixels: the veil and the edge are seen only this near the focus.
const EDGE_FOCUS: f32 = 130.0;
/// Of darts, and the tails of leaves.
const LINE: Colour = Colour::rgb(214, 236, 255);
const EDGE_TOP: Art = art!("wind/edge_top");
const EDGE_BOTTOM: Art = art!("wind/edge_bottom");
const EDGE_SIDE: Art = art!("wind/edge_side");
/// In the cells where a stream starts and stops, so that its strokes are not cut off bluntly.
const END_OPACITY: f32 = 0.5;

/// A texture that scrolls with the wind.
struct Strokes {
    right: Art,
    up: Art,
    down: Art,
    /// In pixels a tick.
    speed: u32,
    /// Away from the banks. Dense strokes make a narrow stream show, but would make a gale wallpaper.
    inner_opacity: f32,
}

const STROKES: [Strokes; 2] = [
    Strokes {
        right: art!("wind/streaks_right"),
        up: art!("wind/streaks_up"),
        down: art!("wind/streaks_down"),
        speed: 2,
        inner_opacity: 0.35,
    },
    Strokes {
        right: art!("wind/gusts_right"),
        up: art!("wind/gusts_up"),
        down: art!("wind/gusts_down"),
        speed: 3,
        inner_opacity: 1.0,
    },
];

impl Strokes {
    fn draw(&self, painter: Painter<'_>, layer: &mut Layer) {
        let (level, clock) = (painter.world.level(), painter.animations.clock);
        for (rect, (direction, opacity)) in runs(level, layer.area, self) {
            let (art, facing) = self.toward(direction);
            let ((x, y), Size { width, height }) = (direction.step(), art.size());
            let travel = (clock.0.wrapping_mul(self.speed) % (width * height) as u32) as i32;
            let origin = Pixel::new(x * travel, y * travel);
            let sprite = Sprite::tiled(rect, origin, art.frame(0), ink(level));
            layer.push(sprite.facing(facing).faded(opacity));
        }
    }

    fn toward(&self, direction: Direction) -> (Art, Side) {
        match direction {
            Direction::Up => (self.up, Side::Right),
            Direction::Down => (self.down, Side::Right),
            Direction::Left => (self.right, Side::Left),
            Direction::Right => (self.right, Side::Right),
        }
    }
}

/// The large sheets that the wind in `area` is drawn with.
pub fn sheets_in(level: &Level, area: Rect) -> impl Iterator<Item = (Art, Ink)> {
    let blows = move |direction: &Direction| {
        area.cells().any(|it| level.tile(it) == Tile::Wind(*direction))
    };
    let strokes = |direction| STROKES.map(|strokes| strokes.toward(direction).0);
    let sheets = Direction::ALL.into_iter().filter(blows).flat_map(strokes);
    sheets.map(|art| (art, ink(level)))
}

pub fn draw(painter: Painter<'_>, layer: &mut Layer) {
    let (level, clock) = (painter.world.level(), painter.animations.clock);
    draw_edges(painter, layer);
    for strokes in STROKES {
        strokes.draw(painter, layer);
    }
    let line = if level.lighting == Lighting::Day { Colour::WIND_BY_DAY } else { LINE };
    draught::draw(level, clock, line, layer);
    leaves::draw(level, clock, line, layer);
}

/// A veil over the wind, and a line where it meets calm air or another wind. Like the light's edge
/// they show only near the ghost, since from afar they would make the wind a box.
fn draw_edges(painter: Painter<'_>, layer: &mut Layer) {
    let level = painter.world.level();
    let focus = painter.edge_focus();
    for cell in layer.area.grown(TILE_PIXELS).cells() {
        let (wind @ Tile::Wind(_), rect) = (level.tile(cell), Rect::of_cell(cell)) else {
            continue;
        };
        let distance = focus.map_or(0.0, |it| (Point::from(rect.centre()) - it.into()).length());
        let strength = 1.0 - (distance / EDGE_FOCUS).powi(2);
        if strength <= 0.0 {
            continue;
        }
        layer.fill(rect, VEIL.faded(strength));
        let borders = Direction::ALL.into_iter().filter(|&side| {
            match level.tiles.get(cell.next(side)) {
                Some(Tile::Empty) => true,
                // Each seam is drawn once.
                Some(&next @ Tile::Wind(_)) => {
                    next != wind && matches!(side, Direction::Up | Direction::Left)
                }
                _ => false,
            }
        });
        layer.extend(borders.map(|side| edge(cell, side, ink(level)).faded(strength)));
    }
}

fn ink(level: &Level) -> Ink {
    if level.is_all_lit() { Ink::Flat(Colour::WIND_BY_DAY) } else { Ink::Wind }
}

fn edge(cell: Cell, side: Direction, ink: Ink) -> Sprite {
    let rect = Rect::of_cell(cell).union(Rect::of_cell(cell.next(side)));
    let (art, facing, origin) = match side {
        Direction::Up => (EDGE_TOP, Side::Right, Pixel::new(0, rect.top)),
        Direction::Down => (EDGE_BOTTOM, Side::Right, Pixel::new(0, rect.top)),
        Direction::Left => (EDGE_SIDE, Side::Right, Pixel::new(rect.left, 0)),
        Direction::Right => (EDGE_SIDE, Side::Left, Pixel::new(rect.left, 0)),
    };
    Sprite::tiled(rect, origin, art.frame(0), ink).facing(facing)
}

/// The windy cells, joined side by side where their direction and opacity are the same.
fn runs(level: &Level, area: Rect, strokes: &Strokes) -> Vec<(Rect, (Direction, f32))> {
    let mut runs = Vec::<(Rect, _)>::new();
    for cell in area.cells() {
        let (wind @ Tile::Wind(direction), rect) = (level.tile(cell), Rect::of_cell(cell)) else {
            continue;
        };
        let (x, y) = direction.step();
        let is_at_bank =
            [1, -1].iter().any(|side| level.tile(cell.offset(side * y, side * x)) != wind);
        let is_at_end =
            [1, -1].iter().any(|end| level.tile(cell.offset(end * x, end * y)) == Tile::Empty);
        let opacity = if is_at_bank { 1.0 } else { strokes.inner_opacity };
        let look = (direction, if is_at_end { opacity * END_OPACITY } else { opacity });
        match runs.last_mut() {
            Some((run, same)) if (*same, run.right, run.top) == (look, rect.left, rect.top) => {
                run.right = rect.right
            }
            _ => runs.push((rect, look)),
        }
    }
    runs
}
