//! Chooses a cell for the exit of a level that has none: the floor with the longest way to it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::distances::manhattan;
use super::moves::{RESOLUTIONS, standing_in};
use super::{Budget, Search};
use crate::level::{Cell, Direction, Tile};
use crate::sim::{Aabb, Phase, Stage, World};

/// A bound in states, and not in time, so that every machine chooses the same cell.
const MAX_STATES: u64 = 60_000;

/// The floor that real play reaches by the longest way, or with no floor, the farthest cell. The
/// level can be won with an exit there. `None` if the ghost reaches no cell that could hold one.
pub fn farthest_floor(start: &World) -> Option<Cell> {
    farthest_within(start, MAX_STATES)
}

fn farthest_within(start: &World, states: u64) -> Option<Cell> {
    let graph = MoveGraph::explore(start, states);
    let spawn = start.player().body.aabb();
    let mut ranked = Vec::from_iter(graph.distances_from(spawn.centre().cell()));
    ranked.sort_unstable_by_key(|&(cell, way)| Reverse((graph.floors.contains(&cell), way, cell)));
    let mut cells = ranked.into_iter().map(|(cell, _)| cell);
    cells.find(|&cell| !Aabb::of_cell(cell).overlaps(spawn) && is_vacant(start.stage(), cell))
}

/// Whether an exit here would leave the rest of the level as it is. It would replace whatever is in
/// the cell, and shorten a default path that runs through it. Water is no place for a door.
fn is_vacant(stage: &Stage, cell: Cell) -> bool {
    let is_in_the_way = stage.entities_in(Aabb::of_cell(cell)).any(|(_, entity)| {
        let ends = entity.path.iter().map(|&end| entity.region.shifted(end));
        entity.cell == cell || ends.map(|end| end.union(entity.region)).any(|it| it.contains(cell))
    });
    let is_on_water = stage.level.tile(cell.next(Direction::Down)) == Tile::Water;
    stage.level.tiles.get(cell) == Some(&Tile::Empty) && !is_in_the_way && !is_on_water
}

/// The moves from cell to cell that real play has made. They go one way, so a ledge just above the
/// start is far off if the way up is long, however short the drop from it.
#[derive(Default)]
struct MoveGraph {
    moves: FxHashMap<Cell, Vec<Cell>>,
    floors: FxHashSet<Cell>,
}

impl MoveGraph {
    fn explore(start: &World, states: u64) -> Self {
        let mut graph = Self::default();
        let record = |parent: &World, world: &World| {
            let [from, to] = [parent, world].map(|world| world.player().centre().cell());
            let known = graph.moves.entry(from).or_default();
            if world.phase() == Phase::Playing && !known.contains(&to) {
                known.push(to);
            }
            graph.floors.extend(standing_in(world));
            false
        };
        // What was found before the budget ran out still holds.
        let mut budget = Budget::of_states(states);
        Search::new(RESOLUTIONS[0], None).run_with_parents(start, &mut budget, record).ok();
        graph
    }

    /// In cells, by Dijkstra's algorithm.
    fn distances_from(&self, start: Cell) -> FxHashMap<Cell, u32> {
        let mut distances = FxHashMap::default();
        let mut queue = BinaryHeap::from([Reverse((0, start))]);
        while let Some(Reverse((distance, cell))) = queue.pop() {
            if let Entry::Vacant(entry) = distances.entry(cell) {
                entry.insert(distance);
                let onward = self.moves.get(&cell).into_iter().flatten();
                queue.extend(onward.map(|&next| Reverse((distance + manhattan(cell, next), next))));
            }
        }
        distances
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, level, seeded};
    use crate::level::{Kind, LevelData, LevelText, Overrides};
    use crate::solver::{Task, Verdict, solve};

    fn farthest(text: &str) -> Option<[i32; 2]> {
        farthest_floor(&World::new(level(text))).map(Cell::into)
    }

    #[test]
    fn a_floor_that_cannot_be_reached_is_passed_over() {
        assert_eq!(farthest("......#...\n..P...#...\n##########"), Some([5, 1]));
        assert_eq!(farthest(".\nP.............\n###..........#"), Some([2, 1]));
    }

    #[test]
    fn distance_is_the_length_of_the_way_there() {
        let round_a_wall = "..........\n########..\nP.........\n##########";
        assert_eq!(farthest(round_a_wall), Some([0, 0]));
    }

    #[test]
    fn a_short_drop_back_does_not_make_a_ledge_near() {
        let text = ".\n.\n.########...\n.\n..........##\n.\n.\n........==\nP\n############";
        assert_eq!(farthest(text), Some([1, 1]));
    }

    #[test]
    fn with_no_other_floor_it_is_the_farthest_cell() {
        assert_eq!(farthest("#.#\n#.#\n#P#\n###"), Some([1, 0]));
        assert_eq!(farthest("P\n.\n."), Some([0, 2]));
        assert_eq!(farthest("P#\n##"), None);
    }

    #[test]
    fn the_exit_is_never_on_water() {
        assert_eq!(farthest("light: night\nP.......\n###OOOOO\n########"), Some([2, 0]));
    }

    #[test]
    fn the_exit_replaces_nothing_and_cuts_no_path_short() {
        assert_eq!(farthest("P..*\n####"), Some([2, 0]));
        assert_eq!(farthest("P........W\n##########"), Some([2, 0]));
    }

    proptest! {
        #![proptest_config(seeded(16))]

        #[test]
        fn the_level_can_be_won_with_an_exit_there(text in any_level()) {
            let text = text.replace('E', ".");
            let cell = farthest_within(&World::new(level(&text)), 1000);
            prop_assume!(cell.is_some());
            let mut edited = LevelText::from_text(&text).unwrap().to_editable().unwrap();
            edited.paint(cell.unwrap(), &Kind::Exit.into());
            let edited = LevelData::Editable(edited).check(Overrides::default()).unwrap().level;
            let verdict = solve(&World::new(edited), Task::ANY_KEYS, &mut Budget::of_states(500_000));
            prop_assert!(matches!(verdict, Verdict::Beatable(_)), "{cell:?} {verdict:?}\n{text}");
        }
    }
}
