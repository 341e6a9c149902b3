//! A level that is known to be playable.

use super::decoration::Decoration;
use super::description::LintContext;
use super::entity::Entity;
use super::grid::{Cell, Direction, Grid};
use super::info::{Abilities, Lighting, Place, Waypoint};
use super::problem::Lint;
use super::setting::{Glow, path_length};
use super::tile::Tile;
use super::units::Seconds;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub name: Option<String>,
    pub author: Option<String>,
    pub lighting: Lighting,
    pub abilities: Abilities,
    pub has_sun: bool,
    pub has_water: bool,
    pub place: Place,
    pub par: Option<Seconds>,
    pub tiles: Grid<Tile>,
    /// Where a wall is drawn behind the tiles.
    pub indoors: Grid<bool>,
    pub start: Cell,
    /// In reading order. Replays depend on it.
    pub entities: Vec<Entity>,
    pub waypoints: Vec<Waypoint>,
    pub decorations: Vec<Decoration>,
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

    /// Whether every point is lit, but for shade.
    pub fn is_all_lit(&self) -> bool {
        self.lighting == Lighting::Day && !self.has_sun
    }

    pub fn lint(&self, entity: &Entity) -> Option<Lint> {
        let context = LintContext {
            is_outshone: self.is_all_lit() && entity.glow == Glow::Light,
            is_linked: entity.link.is_some(),
            has_path: path_length(&entity.path) > 0,
        };
        let casts_nothing = entity.glow == Glow::Shade && entity.light.is_none();
        entity.mechanic.lint(context).or(casts_nothing.then_some(Lint::DarkWithoutRadius))
    }

    /// Which way the spikes in `cell` point: away from what they touch, a floor before a ceiling
    /// before a wall. With nothing to grow from they are a thicket in the air.
    pub fn spikes_direction(&self, cell: Cell) -> Option<Direction> {
        let base = |direction: Direction| self.tiles.get(cell.next(direction.opposite())).copied();
        [Direction::Up, Direction::Down, Direction::Right, Direction::Left]
            .into_iter()
            .find(|&direction| base(direction) == Some(Tile::Brick))
            .or(match (base(Direction::Up), base(Direction::Down)) {
                (None | Some(Tile::Ledge | Tile::Grate | Tile::Block), _) => Some(Direction::Up),
                (_, None | Some(Tile::Grate)) => Some(Direction::Down),
                _ => None,
            })
    }
}
