//! A cell of the grid holds one kind, so a wisp hides the wind, water or wall around it. This fills them
//! back in.

use crate::level::description::Placement;
use crate::level::editable::EditableLevel;
use crate::level::grid::{Cell, Direction, Grid};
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

/// Which cells have a wall behind them. One that does not say takes after the nearest cells in its
/// row that do, short of a brick; the sky wins a tie, and with none it takes after the cell above.
pub fn indoors(grid: &Grid<Kind>) -> Grid<bool> {
    let mut walled = grid.map(|&kind| kind == Kind::Indoors);
    let is_unsaid = |cell: Cell| {
        !matches!(grid.get(cell), None | Some(Kind::Empty | Kind::Indoors | Kind::Brick))
    };
    let starts_a_run = |cell: &Cell| is_unsaid(*cell) && !is_unsaid(cell.offset(-1, 0));
    for first in grid.iter().map(|(cell, _)| cell).filter(starts_a_run) {
        let length = (0..).take_while(|&x| is_unsaid(first.offset(x, 0))).count() as i32;
        let ends_in =
            |kind| [-1, length].iter().any(|&x| grid.get(first.offset(x, 0)) == Some(&kind));
        for cell in first.through(first.offset(length - 1, 0)) {
            let above = walled.get(cell.next(Direction::Up)) == Some(&true);
            walled.set(cell, !ends_in(Kind::Empty) && (above || ends_in(Kind::Indoors)));
        }
    }
    walled
}
