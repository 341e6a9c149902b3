//! Finds cells where the ghost can stand, and then neither win nor die.
//!
//! A quick search clears the many cells that have a way out. Of the rest, a cell is a trap only if
//! the relaxed model shows that nothing gets out, and real play gets there.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::memory::ensure_room;
use super::moves::{RESOLUTIONS, is_floor, standing_in};
use super::proof::ReachableSet;
use super::{Activity, Budget, Budgeted, DistanceMap, OutOfBudget, Search};
use crate::level::{Ability, Cell, Level, Tile};
use crate::sim::{Phase, World};

/// In states. A search that takes longer to find a way out leaves the question to the proof.
const QUICK_SEARCH: u32 = 4000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traps {
    /// Each is confirmed. There may be others, even when the search was finished.
    pub cells: Vec<Cell>,
    pub cut_short: Option<OutOfBudget>,
}

/// Takes at most a third of the budget that is left, since traps matter less than the verdict.
pub fn find_traps(start: &World, budget: &mut Budget) -> Traps {
    budget.activity = Activity::FindingTraps;
    let mut cells = Vec::new();
    let result = budget.share(3, |budget| confirm(start, &mut cells, budget));
    cells.sort_by_key(|cell| (cell.row, cell.column));
    Traps { cells, cut_short: result.err() }
}

/// The floor cells that are not walled off from the start.
fn open_floors(level: &Level) -> Budgeted<Vec<Cell>> {
    let open = DistanceMap::flood(level, [level.start])?;
    let floors = || open.flooded().filter(|&cell| is_floor(level, cell));
    // A list that is collected may take twice the room that it needs.
    ensure_room(2 * floors().count() * size_of::<Cell>())?;
    Ok(floors().collect())
}

/// The floor cells that would be traps, if the ghost could get to them.
fn suspects(start: &World, budget: &mut Budget) -> Budgeted<BTreeSet<Cell>> {
    let level = start.level();
    let to_exit = DistanceMap::flood(level, start.stage().exits().iter().copied())?;
    let mut floors = open_floors(level)?;
    if level.abilities.contains(Ability::Umbrella) {
        // The proof's ghost can then fly anywhere, so it could confirm only a sealed exit.
        floors.retain(|&cell| to_exit.to(cell).is_none());
    }
    // Nearest the exit first, so that each search soon comes to a cell that is already cleared.
    floors.sort_unstable_by_key(|&cell| (to_exit.to(cell), cell.reading_order()));
    let search = Search::new(RESOLUTIONS[0], Some(&to_exit));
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
        if (found.is_none() || tried >= QUICK_SEARCH)
            && let Some(reach) = ReachableSet::closed_short_of(&cleared, &from, budget)?
        {
            let is_covered = |&cell: &Cell| {
                start.placed_at(cell).is_some_and(|world| reach.covers(world.player()))
            };
            suspects.extend(reach.cells().filter(|&cell| is_floor(level, cell)).filter(is_covered));
        } else {
            cleared.insert(cell);
        }
    }
    Ok(suspects)
}

/// Adds to `traps` the suspects that real play reaches, in a state that nothing gets out of.
fn confirm(start: &World, traps: &mut Vec<Cell>, budget: &mut Budget) -> Budgeted<()> {
    let suspects = suspects(start, budget)?;
    if suspects.is_empty() {
        return Ok(());
    }
    let to_suspects = DistanceMap::flood(start.level(), suspects.iter().copied())?;
    let mut arrivals = BTreeMap::new();
    let all_reached = |world: &World| {
        if let Some(cell) = standing_in(world).filter(|cell| suspects.contains(cell)) {
            arrivals.entry(cell).or_insert_with(|| world.clone());
        }
        arrivals.len() == suspects.len()
    };
    let search = Search::new(RESOLUTIONS[0], Some(&to_suspects));
    let explored = budget.share(2, |budget| search.run(start, budget, all_reached));

    // What was reached before the budget ran out is still worth confirming.
    let mut left = Vec::from_iter(arrivals);
    while let Some((cell, world)) = left.pop() {
        if let Some(reach) = ReachableSet::closed_from(&world, budget)? {
            // Every state that a closed set covers is trapped too.
            let covered = left.extract_if(.., |(_, other)| reach.covers(other.player()));
            traps.extend(covered.map(|(cell, _)| cell).chain([cell]));
        } else {
            // The cells along the same floor would fail in the same way.
            let beside = |step| floor_beside(world.level(), cell, step);
            let floor = Vec::from_iter(beside(-1).chain(beside(1)));
            left.retain(|(other, _)| !floor.contains(other));
        }
    }
    explored.map(drop)
}

fn floor_beside(level: &Level, cell: Cell, step: i32) -> impl Iterator<Item = Cell> {
    let cells = (1..).map(move |steps| cell.offset(steps * step, 0));
    cells.take_while(|&cell| level.tile(cell) == Tile::Empty && is_floor(level, cell))
}
