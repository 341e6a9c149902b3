//! A level that is known to be playable.

use super::grid::{Cell, Direction, Grid};
use super::role::{Entity, Seconds};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: Option<String>,
    pub author: Option<String>,
    pub lighting: Lighting,
    pub place: Place,
    /// A good time, in the author's view.
    pub par: Option<Seconds>,
    pub tiles: Grid<Tile>,
    /// Where a wall is drawn behind the tiles.
    pub indoors: Grid<bool>,
    pub start: Cell,
    /// In reading order.
    pub entities: Vec<Entity>,
    /// The author's hints to the solver, in order. They change nothing in play.
    pub waypoints: Vec<Waypoint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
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
    Wind(Direction),
    /// These two are things as well, which say whether they are there just now.
    Gate,
    Crumble,
}

impl Tile {
    /// Whether a ghost can ever stand on it.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Brick | Self::Grate | Self::Ledge | Self::Gate | Self::Crumble)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub kind: WaypointKind,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaypointKind {
    /// The ghost touches the cell.
    Visit,
    /// The same, with a lantern in hand.
    Carry,
    /// A lantern lies still in the cell.
    Leave,
}

/// Which art a level is drawn with. It changes nothing in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Place {
    #[default]
    Courtyard,
    Cellar,
    Street,
    Roofs,
    Pagoda,
    /// The pagoda, with the moon itself for an exit.
    Moon,
}

impl Place {
    pub const NAMES: [(&str, Self); 6] = [
        ("courtyard", Self::Courtyard),
        ("cellar", Self::Cellar),
        ("street", Self::Street),
        ("roofs", Self::Roofs),
        ("pagoda", Self::Pagoda),
        ("moon", Self::Moon),
    ];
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
                (None | Some(Tile::Ledge | Tile::Grate | Tile::Crumble), _) => Some(Direction::Up),
                (_, None | Some(Tile::Grate)) => Some(Direction::Down),
                _ => None,
            })
    }
}
