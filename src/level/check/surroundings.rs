//! A cell of the grid holds one kind, so a wisp hides the wind or water around it. This fills them back in.

use crate::level::description::Placement;
use crate::level::editable::EditableLevel;
use crate::level::grid::{Direction, Grid};
use crate::level::legend::Kind;
use crate::level::tile::Tile;

/// The start or an entity between two cells of one wind stands in that wind.
pub fn spread_wind(tiles: &mut Grid<Tile>, level: &EditableLevel) {
    let entities = level.entities.iter().filter(|entity| level.is_in_grid(entity));
    for cell in entities.map(|entity| entity.cell).chain(level.start()) {
        let wind = |side: Direction| {
            tiles.get(cell.next(side)).copied().filter(|tile| matches!(tile, Tile::Wind(_)))
        };
        let across =
            |side: Direction| wind(side).filter(|&tile| wind(side.opposite()) == Some(tile));
        let between = across(Direction::Left).or(across(Direction::Up));
        if let (Some(Tile::Empty), Some(wind)) = (tiles.get(cell), between) {
            tiles.set(cell, wind);
        }
    }
}

/// A platform or ferry with water beside it lies in that water.
pub fn spread_water(tiles: &mut Grid<Tile>, level: &EditableLevel) {
    for entity in level.entities.iter().filter(|entity| level.is_in_grid(entity)) {
        let ends = [entity.cell.offset(-1, 0), entity.far_corner.offset(1, 0)];
        let is_wet = |&cell| level.grid.get(cell) == Some(&Kind::Water);
        if entity.brush.kind.placement() == Placement::Row && ends.iter().any(is_wet) {
            for cell in entity.region().cells() {
                tiles.set(cell, Tile::Water);
            }
        }
    }
}
