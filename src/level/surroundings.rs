//! A cell holds one character, so a wisp hides the wind or wall around it. This fills them back in.

use super::grid::{Cell, Direction, Grid};
use super::model::Tile;

/// What the text says is behind a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behind {
    Sky,
    Wall,
    Unsaid,
}

/// A thing between two cells of one wind stands in that wind.
pub fn spread_wind(tiles: &mut Grid<Tile>, entities: impl Iterator<Item = Cell>) {
    for cell in entities {
        let wind = |side: Direction| {
            tiles.get(cell.next(side)).copied().filter(|tile| matches!(tile, Tile::Wind(_)))
        };
        let across =
            |side: Direction| wind(side).filter(|&tile| wind(side.opposite()) == Some(tile));
        if let (Some(Tile::Empty), Some(wind)) =
            (tiles.get(cell), across(Direction::Left).or(across(Direction::Up)))
        {
            tiles.set(cell, wind);
        }
    }
}

/// Which cells have a wall behind them. One that does not say takes after the nearest cells in its
/// row that do, short of a brick; the sky wins a tie, and with none it takes after the cell above.
pub fn indoors(tiles: &Grid<Tile>, said: &Grid<Behind>) -> Grid<bool> {
    let mut walled = Grid::filled(tiles.width(), tiles.height(), false);
    let is_unsaid =
        |cell| said.get(cell) == Some(&Behind::Unsaid) && tiles.get(cell) != Some(&Tile::Brick);
    for (cell, &behind) in said.iter() {
        if !is_unsaid(cell) {
            walled.set(cell, behind == Behind::Wall);
        } else if !is_unsaid(cell.offset(-1, 0)) {
            let length =
                (0..).take_while(|&columns| is_unsaid(cell.offset(columns, 0))).count() as i32;
            let ends = [-1, length].map(|columns| said.get(cell.offset(columns, 0)).copied());
            for cell in cell.through(cell.offset(length - 1, 0)) {
                let above = walled.get(cell.next(Direction::Up)) == Some(&true);
                walled.set(
                    cell,
                    !ends.contains(&Some(Behind::Sky))
                        && (above || ends.contains(&Some(Behind::Wall))),
                );
            }
        }
    }
    walled
}
