//! Sound proofs that a level cannot be won. Each covers more than real play can do, never less.

mod bound;
mod bucket;
mod model;
mod reach;

use std::fmt;

pub use self::bucket::Precision;
pub use self::reach::ReachableSet;
use super::Goal;
use super::budget::{Activity, Budget, OutOfBudget};
use super::distances::DistanceMap;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoExit,
    ExitWalledOff,
    ExitOutOfReach,
    WispWalledOff(Cell),
    WispOutOfReach(Cell),
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoExit => write!(f, "there is no exit"),
            Self::ExitWalledOff => write!(f, "the exit is walled off"),
            Self::ExitOutOfReach => write!(f, "the exit is out of reach"),
            Self::WispWalledOff(cell) => write!(f, "the wisp at {cell} is walled off"),
            Self::WispOutOfReach(cell) => write!(f, "the wisp at {cell} is out of reach"),
        }
    }
}

/// Lets the ghost go wherever there is no brick. It settles a sealed exit at once.
pub fn by_flooding(start: &World, goal: Goal) -> Option<Proof> {
    let flood = DistanceMap::flood(start.level(), [start.level().start]);
    let missed = first_missed(start, goal, |cell| flood.to(cell).is_some())?;
    let obstacle = match missed {
        MissedTarget::Wisp(cell) => Obstacle::WispWalledOff(cell),
        MissedTarget::Exit => Obstacle::ExitWalledOff,
    };
    Some(Proof::new(start, obstacle, flood.flooded()))
}

/// Lets the ghost do all that the relaxed model allows.
pub fn by_relaxing(
    start: &World,
    goal: Goal,
    precision: Precision,
    budget: &mut Budget<'_>,
) -> Result<Option<Proof>, OutOfBudget> {
    budget.activity = Activity::Proving;
    let reach = ReachableSet::of_level(start, precision, budget, |reach| {
        first_missed(start, goal, |cell| reach.touches(cell)).is_none()
    })?;
    Ok(first_missed(start, goal, |cell| reach.touches(cell)).map(|missed| {
        let obstacle = match missed {
            MissedTarget::Wisp(cell) => Obstacle::WispOutOfReach(cell),
            MissedTarget::Exit => Obstacle::ExitOutOfReach,
        };
        Proof::new(start, obstacle, reach.cells())
    }))
}

enum MissedTarget {
    Exit,
    Wisp(Cell),
}

fn first_missed(
    start: &World,
    goal: Goal,
    is_reached: impl Fn(Cell) -> bool,
) -> Option<MissedTarget> {
    if !start.stage().exits().iter().copied().any(&is_reached) {
        return Some(MissedTarget::Exit);
    }
    let mut wisps = start.stage().wisps().map(|(_, cell)| cell);
    (goal == Goal::ExitWithAllWisps)
        .then(|| wisps.find(|&cell| !is_reached(cell)).map(MissedTarget::Wisp))?
}

impl Proof {
    fn new(start: &World, obstacle: Obstacle, cells: impl Iterator<Item = Cell>) -> Self {
        // A level of exits alone would make the comparison take for ever.
        const MOST_EXITS_COMPARED: usize = 64;
        let targets: Vec<Cell> = match obstacle {
            Obstacle::WispWalledOff(cell) | Obstacle::WispOutOfReach(cell) => vec![cell],
            _ => Some(start.stage().exits())
                .filter(|exits| exits.len() <= MOST_EXITS_COMPARED)
                .unwrap_or_default()
                .to_vec(),
        };
        let [mut first, mut last] = [start.level().start; 2];
        let distances = cells.filter_map(|cell| {
            first = Cell::new(first.column.min(cell.column), first.row.min(cell.row));
            last = Cell::new(last.column.max(cell.column), last.row.max(cell.row));
            let squared = |to: &Cell| (to.column - cell.column).pow(2) + (to.row - cell.row).pow(2);
            Some((targets.iter().map(squared).min()?, cell))
        });
        let nearest = distances.min().map(|(_, cell)| cell);
        Self {
            obstacle: if start.stage().exits().is_empty() { Obstacle::NoExit } else { obstacle },
            bounds: [first, last],
            nearest,
        }
    }
}
