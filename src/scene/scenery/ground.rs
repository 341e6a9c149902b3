//! The shape of a level's bricks, as they are drawn.

use crate::level::{Cell, Direction, Level, Tile};
use crate::scene::CANVAS;
use crate::sim::TILE_PIXELS;

#[derive(Clone, Copy)]
pub struct Ground<'a>(pub &'a Level);

impl Ground<'_> {
    /// What a cell looks like. A level smaller than the view stands on the ground: its last row
    /// carries on down, and a wall of its own along an edge is a cell thicker, unless that would
    /// seem to block the sun. Where it is open, nothing is added.
    pub fn tile(self, cell: Cell) -> Tile {
        let level = self.0;
        if let Some(&tile) = level.tiles.get(cell) {
            return tile;
        }
        let is_beside = !(0..level.width()).contains(&cell.column);
        let is_brick = if is_beside && !self.is_narrow() || cell.row < 0 && !self.is_low() {
            false
        } else if cell.row >= level.height() {
            level.tile(Cell::new(cell.column, level.height() - 1)) == Tile::Brick
        } else {
            let nearest = Cell::new(cell.column.clamp(0, level.width() - 1), cell.row.max(0));
            let is_next = (-1..=level.width()).contains(&cell.column) && cell.row >= -1;
            is_next && !level.has_sun && level.tile(nearest) == Tile::Brick
        };
        if is_brick { Tile::Brick } else { Tile::Empty }
    }

    pub fn is_drawn(self, cell: Cell) -> bool {
        self.tile(cell) == Tile::Brick
    }

    /// For joining up with. What touches the edge of the view seems to carry on past it.
    pub fn is_brick(self, cell: Cell) -> bool {
        self.is_drawn(self.within_view(cell))
    }

    /// Bricks in a slab one cell thick are drawn as a tiled roof.
    pub fn is_roof(self, cell: Cell) -> bool {
        self.is_brick(cell)
            && self.is_open(cell, Direction::Up)
            && self.is_open(cell, Direction::Down)
    }

    pub fn is_stone(self, cell: Cell) -> bool {
        self.is_brick(cell) && !self.is_roof(cell)
    }

    pub fn is_open(self, cell: Cell, side: Direction) -> bool {
        !self.is_brick(cell.next(side))
    }

    /// Whether a back wall shows there.
    pub fn is_indoors(self, cell: Cell) -> bool {
        self.0.indoors.get(self.within_view(cell)) == Some(&true) && !self.is_brick(cell)
    }

    /// How many open cells lie between `from` and the first firm one, if that is within `most`.
    pub fn clear_run(self, from: Cell, direction: Direction, most: i32) -> Option<i32> {
        let (x, y) = direction.step();
        (0..=most).find(|open| {
            let tile = self.tile(from.offset(x * (open + 1), y * (open + 1)));
            matches!(tile, Tile::Brick | Tile::Grate)
                || tile == Tile::Ledge && direction == Direction::Down
        })
    }

    pub fn is_low(self) -> bool {
        self.0.height() * TILE_PIXELS < CANVAS.height
    }

    pub fn is_narrow(self) -> bool {
        self.0.width() * TILE_PIXELS < CANVAS.width
    }

    /// The nearest cell that the camera can show.
    fn within_view(self, Cell { column, row }: Cell) -> Cell {
        Cell::new(
            if self.is_narrow() { column } else { column.clamp(0, self.0.width() - 1) },
            if self.is_low() { row } else { row.max(0) },
        )
    }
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

/// Sheets for a block of like tiles have one for each sum of joined sides: up 1, right 2, down 4, left 8.
pub fn block_frame(cell: Cell, joins: impl Fn(Cell) -> bool) -> u32 {
    Direction::ALL
        .into_iter()
        .filter(|&side| joins(cell.next(side)))
        .map(|side| 1 << side as u32)
        .sum()
}
