//! Whether a map from another game is any fun as it stands, and where else it could start.

use crate::level::{Cause, Cell, Direction, Grid, Spawn, Tile};
use crate::sim::{World, spawn_warnings};
use crate::solver::{Budget, Task, Verdict, is_floor, solve};

/// About half a second. It is a count, so that every machine gives the same answer.
const QUICK_SEARCH: u64 = 150_000;
/// A start with fewer open cells round it than this is in a pocket, if there is a larger space.
const POCKET: usize = 24;

/// False does not prove that there is no way.
pub fn is_quickly_won(start: &World) -> bool {
    let mut budget = Budget::of_states(QUICK_SEARCH);
    matches!(solve(start, Task::ANY_KEYS, &mut budget), Verdict::Beatable(_))
}

/// The nearest floor with room round it, if the start kills or is shut in.
pub fn better_start(start: &World) -> Option<Cell> {
    let (level, warnings) = (start.level(), spawn_warnings(start));
    let kills = warnings.iter().any(|it| matches!(it.cause, Cause::BadSpawn(Spawn::Start, ..)));
    if !kills && has_room(&level.tiles, level.start) {
        return None;
    }
    let is_free = |&cell: &Cell| cell != level.start && is_floor(level, cell);
    let mut floors = Vec::from_iter(level.cells_of(Tile::Empty).filter(is_free));
    floors.sort_by_key(|&cell| cell.steps_to(level.start));
    floors.into_iter().find(|&cell| has_room(&level.tiles, cell))
}

fn has_room(tiles: &Grid<Tile>, from: Cell) -> bool {
    let (mut seen, mut done) = (vec![from], 0);
    while let Some(&cell) = seen.get(done).filter(|_| seen.len() < POCKET) {
        for next in Direction::ALL.map(|way| cell.next(way)) {
            if tiles.get(next).is_some_and(|tile| !tile.is_obstacle()) && !seen.contains(&next) {
                seen.push(next);
            }
        }
        done += 1;
    }
    seen.len() >= POCKET
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    #[test]
    fn a_start_in_a_pocket_or_over_a_pit_moves_to_the_nearest_open_floor() {
        let better = |text| better_start(&World::new(level(text))).map(<[i32; 2]>::from);
        assert_eq!(better(".#.........\n.#.........\nP#.........\n###########"), Some([2, 2]));
        assert_eq!(better("P..........\n...........\n...........\n...########"), Some([3, 2]));
        assert_eq!(better("P..........\n...........\n...........\n###########"), None);
        assert_eq!(better("P..\n###"), None);
    }
}
