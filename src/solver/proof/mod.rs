//! Sound proofs that a level cannot be won. Each covers more than real play can do, never less.

mod bound;
mod bucket;
mod model;
mod reach;
#[cfg(test)]
mod tests;

use thiserror::Error;

pub use self::bucket::Precision;
pub use self::reach::ReachableSet;
use super::{Activity, Budget, Budgeted, DistanceMap, Goal};
use crate::level::Cell;
use crate::sim::World;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub obstacle: Obstacle,
    /// The top left and bottom right of all the cells that the ghost could get to.
    pub bounds: [Cell; 2],
    /// Of those cells, the nearest to what cannot be reached.
    pub nearest: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Obstacle {
    #[error("there is no exit")]
    NoExit,
    #[error("the exit is walled off")]
    ExitWalledOff,
    #[error("the exit is out of reach")]
    ExitOutOfReach,
    #[error("the wisp at {0} is walled off")]
    WispWalledOff(Cell),
    #[error("the wisp at {0} is out of reach")]
    WispOutOfReach(Cell),
}

/// Lets the ghost go wherever there is no brick, which detects a sealed exit at once.
pub fn by_flooding(start: &World, goal: Goal) -> Budgeted<Option<Proof>> {
    let flood = DistanceMap::flood(start.level(), [start.level().start])?;
    let obstacle = match first_missed(start, goal, |cell| flood.to(cell).is_some()) {
        None => return Ok(None),
        Some(Obstacle::WispOutOfReach(cell)) => Obstacle::WispWalledOff(cell),
        Some(_) => Obstacle::ExitWalledOff,
    };
    Ok(Some(Proof::new(start, obstacle, flood.flooded())))
}

/// Lets the ghost do all that the relaxed model allows.
pub fn by_relaxing(
    start: &World,
    goal: Goal,
    precision: Precision,
    budget: &mut Budget,
) -> Budgeted<Option<Proof>> {
    budget.activity = Activity::Proving;
    let missed = |reach: &ReachableSet<'_>| first_missed(start, goal, |cell| reach.touches(cell));
    let reach = ReachableSet::of_level(start, precision, budget, |reach| missed(reach).is_none())?;
    Ok(missed(&reach).map(|obstacle| Proof::new(start, obstacle, reach.cells())))
}

/// The exit, or else the first wisp that the goal needs, if it is not reached.
fn first_missed(start: &World, goal: Goal, is_reached: impl Fn(Cell) -> bool) -> Option<Obstacle> {
    if !start.stage().exits().iter().copied().any(&is_reached) {
        return Some(Obstacle::ExitOutOfReach);
    }
    let wisps = start.stage().wisps().filter(|&(id, _)| !start.state().wisps.contains(id));
    let mut wisps = wisps.map(|(_, cell)| cell);
    let missed = wisps.find(|&cell| goal == Goal::ExitWithAllWisps && !is_reached(cell));
    missed.map(Obstacle::WispOutOfReach)
}

impl Proof {
    fn new(start: &World, obstacle: Obstacle, cells: impl Iterator<Item = Cell>) -> Self {
        // A level of exits alone would make the comparison take for ever.
        const MOST_EXITS_COMPARED: usize = 64;
        let exits = start.stage().exits();
        let targets = match &obstacle {
            Obstacle::WispWalledOff(cell) | Obstacle::WispOutOfReach(cell) => &[*cell],
            _ if exits.len() <= MOST_EXITS_COMPARED => exits,
            _ => &[],
        };
        let [mut first, mut last] = [start.player().centre().cell(); 2];
        let distances = cells.filter_map(|cell| {
            first = Cell::new(first.column.min(cell.column), first.row.min(cell.row));
            last = Cell::new(last.column.max(cell.column), last.row.max(cell.row));
            let squared = |to: &Cell| (to.column - cell.column).pow(2) + (to.row - cell.row).pow(2);
            Some((targets.iter().map(squared).min()?, cell))
        });
        let nearest = distances.min().map(|(_, cell)| cell);
        let obstacle = if exits.is_empty() { Obstacle::NoExit } else { obstacle };
        Self { obstacle, bounds: [first, last], nearest }
    }
}
