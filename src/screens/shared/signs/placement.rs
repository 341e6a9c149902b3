//! Chooses where a sign's words go, by adding up a cost for everything that they would hide.

use itertools::{Itertools, iproduct};
use rustc_hash::FxHashSet;

use super::*;
use crate::level::{Entity, Grid, Level, Region, Tile};

// The cost of hiding one cell. Bricks that are buried cost nothing.
const SPIKES: i32 = 1_000_000;
/// Any other hazard, a mechanic or its path.
const VITAL: i32 = 100_000;
/// Sprites are larger than their cells.
const BESIDE_VITAL: i32 = 200;
/// A well, a pit or a shaft.
const SHAFT: i32 = 300;
const FLOOR: i32 = 150;
const WALL: i32 = 25;
/// Where the ghost is likely to go while it reads.
const NEAR_POST: i32 = 120;
const WIND: i32 = 30;
const AIR: i32 = 10;

// The cost of one pixel.
const DISTANCE: i32 = 6;
/// Beyond the part of the level that stays in view while the sign is read.
const OUT_OF_VIEW: i32 = 40;
/// More than any cells can cost.
const FORBIDDEN: i32 = 1_000_000_000;

/// In cells: the widest gap between walls that counts as a shaft.
const SHAFT_WIDTH: i32 = 4;
// All in pixels.
const STEP: usize = 8;
/// How far the camera's centre strays from a sign that is being read.
const CAMERA_RANGE: Size = Size::new(150, 70);
/// Kept between the ghost and a new place, so that a step does not move the words again.
const GHOST_ROOM: i32 = 16;
/// The words may scroll this far out of their room before they fade. It is the brush's margin.
const SLACK: i32 = 4;

/// Both rectangles are in the level's pixels.
pub struct Surroundings<'a> {
    pub world: &'a World,
    /// The part of the view that the words may be in.
    pub room: Rect,
    pub ghost: Rect,
}

impl Surroundings<'_> {
    pub fn allows(&self, rect: Rect) -> bool {
        overhang(rect, self.room.grown(SLACK)) == 0 && rect.intersection(self.ghost).is_none()
    }

    /// Where the view's edge pushes the words to, unless they would hide something there.
    pub fn pushed_into_view(&self, rect: Rect) -> Option<Rect> {
        let room = self.room.grown(SLACK);
        let x = (room.left - rect.left).max(0) + (room.right - rect.right).min(0);
        let y = (room.top - rect.top).max(0) + (room.bottom - rect.bottom).min(0);
        let pushed = Some(rect.moved(x, y)).filter(|&it| it != rect && self.allows(it))?;
        let vital = self.vital_cells(pushed);
        pushed.cells().all(|cell| !vital.contains(&cell)).then_some(pushed)
    }

    /// The best of the sizes, and where to put it.
    pub fn best_place(&self, post: Cell, sizes: &[Size]) -> (usize, Rect) {
        let (room, post_centre) = (self.room, Rect::of_cell(post).centre());
        let (costs, steady) = (self.cell_costs(post), self.steady_view(post_centre));
        let first = self.first_cell();
        let cost = |rect: Rect| {
            let hidden: i32 = rect.cells().filter_map(|cell| costs.get(cell.minus(first))).sum();
            let distance = (Point::from(rect.centre()) - post_centre.into()).length() as i32;
            let is_on_ghost = rect.intersection(self.ghost.grown(GHOST_ROOM)).is_some();
            hidden
                + DISTANCE * distance
                + OUT_OF_VIEW * overhang(rect, steady)
                + FORBIDDEN * i32::from(is_on_ghost)
        };
        // On the level's own grid, so that the choice does not depend on the camera's last pixel.
        let steps =
            |from: i32, to: i32| (from + (-from).rem_euclid(STEP as i32)..=to).step_by(STEP);
        let places = sizes.iter().enumerate().flat_map(|(index, &size)| {
            let columns = steps(room.left, room.right - size.width);
            iproduct!(columns, steps(room.top, room.bottom - size.height))
                .map(move |(x, y)| (index, Rect::new(Pixel::new(x, y), size)))
        });
        let best = places.min_by_key(|&(_, rect)| cost(rect));
        best.unwrap_or((0, Rect::around(room.centre(), sizes[0])))
    }

    fn vital_cells(&self, area: Rect) -> FxHashSet<Cell> {
        let level = self.world.level();
        let entities = self.world.stage().entities_in(area.into());
        let mut vital = FxHashSet::from_iter(area.cells().filter(|&it| is_vital(level.tile(it))));
        for region in entities.flat_map(|(_, entity)| swept_regions(entity)) {
            vital.extend(region.cells());
        }
        vital
    }

    /// From the cell at the room's top left corner.
    fn cell_costs(&self, post: Cell) -> Grid<i32> {
        let (level, vital) = (self.world.level(), self.vital_cells(self.room.grown(TILE_PIXELS)));
        let cost = |cell: Cell| {
            let mut around = cell.offset(-1, -1).through(cell.offset(1, 1));
            match terrain_cost(level, cell, post) {
                _ if level.tile(cell) == Tile::Spikes => SPIKES,
                _ if vital.contains(&cell) => VITAL,
                cost if around.any(|near| vital.contains(&near)) => cost + BESIDE_VITAL,
                cost => cost,
            }
        };
        let size = self.room.size();
        let mut costs =
            Grid::filled(size.width / TILE_PIXELS + 2, size.height / TILE_PIXELS + 2, 0);
        for cell in self.room.cells() {
            costs.set(cell.minus(self.first_cell()), cost(cell));
        }
        costs
    }

    /// What is in view, and clear of the HUD, wherever the camera is while a sign is read.
    fn steady_view(&self, post: Pixel) -> Rect {
        let (level, mut steady) = (self.world.level(), self.room);
        let spare = Size::new(
            level.width() * TILE_PIXELS - CANVAS.width,
            level.height() * TILE_PIXELS - CANVAS.height,
        );
        let (corner, room) = (Rect::around(post, CANVAS).corner(), LevelDisplay::SIGN_ROOM);
        // The camera moves only in a level that is larger than the view.
        if spare.width > 0 {
            steady.left = (corner.x + CAMERA_RANGE.width).clamp(0, spare.width) + room.left;
            steady.right = (corner.x - CAMERA_RANGE.width).clamp(0, spare.width) + room.right;
        }
        if spare.height > 0 {
            steady.top = (corner.y + CAMERA_RANGE.height).clamp(0, spare.height) + room.top;
            steady.bottom = (corner.y - CAMERA_RANGE.height).clamp(0, spare.height) + room.bottom;
        }
        steady
    }

    fn first_cell(&self) -> Cell {
        Vector::from(self.room.corner()).cell()
    }
}

fn is_vital(tile: Tile) -> bool {
    match tile {
        Tile::Spikes | Tile::Exit | Tile::Grate | Tile::Block | Tile::Door => true,
        Tile::Empty | Tile::Brick | Tile::Ledge | Tile::Wind(_) | Tile::Water => false,
    }
}

/// Where an entity stands, and all that it passes over on each leg of its path.
fn swept_regions(entity: &Entity) -> impl Iterator<Item = Region> {
    let stops = [Cell::default(); 2].into_iter().chain(entity.path.iter().copied());
    let legs = stops.map(|offset| entity.region.shifted(offset)).tuple_windows();
    legs.map(|(from, to)| from.union(to))
}

fn terrain_cost(level: &Level, cell: Cell, post: Cell) -> i32 {
    let is_brick = |cell: Cell| level.tile(cell) == Tile::Brick;
    let wall_distance = |way: i32| {
        let is_wall = |cell: Cell| (0..level.width()).contains(&cell.column) && is_brick(cell);
        (1..=SHAFT_WIDTH).find(|&steps| is_wall(cell.offset(way * steps, 0)))
    };
    let gap = wall_distance(-1).zip(wall_distance(1)).map(|(left, right)| left + right - 1);
    let from_post = cell.minus(post);
    match level.tile(cell) {
        Tile::Ledge => FLOOR,
        Tile::Brick if !is_brick(cell.next(Direction::Up)) => FLOOR,
        Tile::Brick if Direction::ALL.iter().all(|&way| is_brick(cell.next(way))) => 0,
        Tile::Brick => WALL,
        _ if gap.is_some_and(|gap| gap <= SHAFT_WIDTH) => SHAFT,
        _ if from_post.column.abs().max(from_post.row.abs()) <= REACH + 2 => NEAR_POST,
        _ if level.tile(cell.next(Direction::Down)).is_floor() => FLOOR,
        Tile::Wind(_) => WIND,
        _ => AIR,
    }
}

/// How many pixels `rect` sticks out of `bounds`, over all four sides.
fn overhang(rect: Rect, bounds: Rect) -> i32 {
    let across = [bounds.left - rect.left, rect.right - bounds.right];
    let down = [bounds.top - rect.top, rect.bottom - bounds.bottom];
    across.into_iter().chain(down).map(|pixels| pixels.max(0)).sum()
}
