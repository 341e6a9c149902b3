//! A level that is known to be playable.

use super::grid::{Cell, Direction, Grid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: Option<String>,
    pub author: Option<String>,
    pub lighting: Lighting,
    pub tiles: Grid<Tile>,
    pub start: Cell,
    /// In reading order.
    pub things: Vec<Thing>,
    /// The author's hints to the solver, in order. They change nothing in play.
    pub waypoints: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lighting {
    /// Every point is lit.
    #[default]
    Day,
    /// Only lamps give light.
    Night,
}

/// The part of a cell that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Empty,
    Brick,
    Grate,
    Ledge,
    Spikes,
    Exit,
}

/// A length in whole tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tiles(pub i32);

/// Things that were given the same `link` word have the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Link(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub cell: Cell,
    pub role: Role,
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Wisp,
    Checkpoint,
    Lamp { radius: Tiles },
    Sign { text: String },
}

impl Level {
    pub fn width(&self) -> i32 {
        self.tiles.width()
    }

    pub fn height(&self) -> i32 {
        self.tiles.height()
    }

    /// Beyond the top, left and right edges is wall. Below the bottom is nothing.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.tiles.get(cell) {
            Some(&tile) => tile,
            None if cell.row >= 0 && (0..self.width()).contains(&cell.column) => Tile::Empty,
            None => Tile::Brick,
        }
    }

    pub fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.tiles.iter().filter(move |&(_, &tile)| tile == wanted).map(|(cell, _)| cell)
    }

    pub fn count(&self, wanted: Tile) -> usize {
        self.cells_of(wanted).count()
    }

    /// Which way the spikes in `cell` point: away from what they touch, a floor before a ceiling
    /// before a wall. With nothing to grow from they are a ball of thorns.
    pub fn spikes_direction(&self, cell: Cell) -> Option<Direction> {
        let base = |direction: Direction| self.tiles.get(cell.next(direction.opposite())).copied();
        [Direction::Up, Direction::Down, Direction::Right, Direction::Left]
            .into_iter()
            .find(|&direction| base(direction) == Some(Tile::Brick))
            .or(match (base(Direction::Up), base(Direction::Down)) {
                (None | Some(Tile::Ledge | Tile::Grate), _) => Some(Direction::Up),
                (_, None | Some(Tile::Grate)) => Some(Direction::Down),
                _ => None,
            })
    }
}
