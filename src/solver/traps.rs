//! Finds cells where the ghost can stand, and then neither win nor die.
//!
//! A quick search clears the many cells that have a way out. Of the rest, a cell is a trap only if
//! the relaxed model shows that nothing gets out, and real play gets there.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::Task;
use super::budget::{Activity, Budget, OutOfBudget};
use super::distances::DistanceMap;
use super::moves::RESOLUTIONS;
use super::proof::ReachableSet;
use super::search::Search;
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::{JumpState, Phase, World};

/// In states. A search that takes longer to find a way out leaves the question to the proof.
const QUICK_SEARCH: u32 = 4000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traps {
    /// Each is confirmed. There may be others, even when the search was finished.
    pub cells: Vec<Cell>,
    pub cut_short: Option<OutOfBudget>,
}

pub fn find(start: &World, task: Task, budget: &mut Budget<'_>) -> Traps {
    budget.activity = Activity::FindingTraps;
    let mut cells = Vec::new();
    let mut search = || {
        let suspects = suspects(start, task, budget)?;
        let mut arrivals = BTreeMap::new();
        // What is reached before the time is up is still worth confirming.
        let exploring =
            budget.share(2, |budget| explore(start, task, &suspects, &mut arrivals, budget));
        confirm(arrivals, &mut cells, budget).and(exploring)
    };
    let cut_short = search().err();
    cells.sort_by_key(|cell| (cell.row, cell.column));
    Traps { cells, cut_short }
}

fn is_floor(level: &Level, cell: Cell) -> bool {
    level.tile(cell.next(Direction::Down)).is_floor()
}

fn standing_in(world: &World) -> Option<Cell> {
    let cell = world.player().centre().cell();
    let standing =
        world.phase() == Phase::Playing && world.player().jump.state == JumpState::Grounded;
    (standing && is_floor(world.level(), cell)).then_some(cell)
}

/// The floor cells that would be traps, if the ghost could get to them.
fn suspects(
    start: &World,
    task: Task,
    budget: &mut Budget<'_>,
) -> Result<BTreeSet<Cell>, OutOfBudget> {
    let level = start.level();
    let to_exit = DistanceMap::flood(level, start.stage().exits().iter().copied());
    let open = DistanceMap::flood(level, [level.start]);
    let mut floors: Vec<Cell> = open.flooded().filter(|&cell| is_floor(level, cell)).collect();
    // Nearest the exit first, so that each search soon comes to a cell that is already cleared.
    floors.sort_by_key(|&cell| to_exit.to(cell));
    let search = Search { task, resolution: RESOLUTIONS[0], heuristic: Some(&to_exit) };
    let (mut cleared, mut suspects) = (FxHashSet::default(), BTreeSet::new());
    for cell in floors {
        let Some(from) = start.placed_at(cell).filter(|_| !suspects.contains(&cell)) else {
            continue;
        };
        let mut tried = 0;
        let found = search.run(&from, budget, |world| {
            tried += 1;
            tried == QUICK_SEARCH
                || world.phase() != Phase::Playing
                || standing_in(world).is_some_and(|cell| cleared.contains(&cell))
        })?;
        let reach = if found.is_some() && tried < QUICK_SEARCH {
            None
        } else {
            ReachableSet::closed_from(&from, budget)?
        };
        match reach {
            Some(reach) => suspects.extend(reach.cells().filter(|&cell| {
                is_floor(level, cell)
                    && start.placed_at(cell).is_some_and(|world| reach.covers(world.player()))
            })),
            None => _ = cleared.insert(cell),
        }
    }
    Ok(suspects)
}

/// Plays from the start, and keeps a world in which the ghost stands in each suspect that it reaches.
fn explore(
    start: &World,
    task: Task,
    suspects: &BTreeSet<Cell>,
    arrivals: &mut BTreeMap<Cell, World>,
    budget: &mut Budget<'_>,
) -> Result<(), OutOfBudget> {
    if suspects.is_empty() {
        return Ok(());
    }
    let heuristic = DistanceMap::flood(start.level(), suspects.iter().copied());
    let search = Search { task, resolution: RESOLUTIONS[0], heuristic: Some(&heuristic) };
    let all_reached = search.run(start, budget, |world| {
        if let Some(cell) = standing_in(world).filter(|cell| suspects.contains(cell)) {
            arrivals.entry(cell).or_insert_with(|| world.clone());
        }
        arrivals.len() == suspects.len()
    });
    all_reached.map(drop)
}

fn confirm(
    arrivals: BTreeMap<Cell, World>,
    traps: &mut Vec<Cell>,
    budget: &mut Budget<'_>,
) -> Result<(), OutOfBudget> {
    let mut left: Vec<(Cell, World)> = arrivals.into_iter().collect();
    while let Some((cell, world)) = left.pop() {
        match ReachableSet::closed_from(&world, budget)? {
            // All that a closed reach covers is as trapped as where it began.
            Some(reach) => {
                traps.push(cell);
                traps.extend(
                    left.extract_if(.., |(_, other)| reach.covers(other.player()))
                        .map(|(cell, _)| cell),
                );
            }
            // The cells along the same floor would fail in the same way.
            None => {
                let floor: Vec<Cell> = [-1, 1]
                    .into_iter()
                    .flat_map(|step| floor_beside(world.level(), cell, step))
                    .collect();
                left.retain(|(other, _)| !floor.contains(other));
            }
        }
    }
    Ok(())
}

fn floor_beside(level: &Level, cell: Cell, step: i32) -> impl Iterator<Item = Cell> {
    let cells = (1..).map(move |steps| cell.offset(steps * step, 0));
    cells.take_while(|&cell| level.tile(cell) == Tile::Empty && is_floor(level, cell))
}
