//! Whether a level can be won: a search of the real [`World`] for a win, and a proof for a loss.
//! `docs/solver.md` explains the method.

mod arrivals;
mod budget;
#[cfg(test)]
mod campaign_tests;
mod distances;
mod drift;
mod farthest;
#[cfg(test)]
mod feature_tests;
mod frontier;
mod job;
mod memory;
mod moves;
mod optimise;
mod proof;
mod race;
mod reachability;
mod rollout;
mod search;
mod segmented;
mod similarity;
mod take_off;
#[cfg(test)]
mod tests;
mod traps;
mod tree;

use std::collections::VecDeque;
use std::num::NonZeroU32;

use self::budget::Budgeted;
pub use self::budget::{Activity, Budget, Limits, OutOfBudget, SearchStatus};
use self::distances::DistanceMap;
pub use self::farthest::farthest_floor;
use self::frontier::{BucketKey, Frontier, Priority};
pub use self::job::{Job, Poll};
pub use self::moves::is_floor;
pub use self::proof::Obstacle;
use self::proof::{Precision, Proof};
pub use self::reachability::Reachability;
use self::search::{BYTES_PER_STATE, Search, SearchHit};
use self::segmented::{SegmentResult, SegmentedSearch};
pub use self::take_off::{TakeOff, take_offs};
pub use self::traps::{Traps, find_traps};
use self::tree::{NodeId, SearchTree};
use crate::level::{Cell, EntityKind, Level, Waypoint};
use crate::sim::{Keys, Phase, World};

/// What counts as a win, and how it may be played.
#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub goal: Goal,
    /// The fewest ticks between two changes of the keys.
    pub hold: NonZeroU32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Exit,
    ExitWithAllWisps,
    /// Restarting at each checkpoint on the way, which shows that the level can be won from all.
    ExitFromEveryCheckpoint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These keys have been played again from the start, and win on their last tick.
    Beatable(Keys),
    Unbeatable(Proof),
    Undecided(Stall),
}

/// Why the solver gave up, and where.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stall {
    /// `None` means that even the finest search ran out of states, which proves nothing.
    pub limit: Option<OutOfBudget>,
    /// The first that was not reached.
    pub waypoint: Option<Waypoint>,
}

impl Task {
    /// A win by any keys at all.
    pub const ANY_KEYS: Self = Self { goal: Goal::Exit, hold: NonZeroU32::MIN };
    /// A win with keys changed about as quickly as fingers can.
    pub const HUMAN: Self = Self { goal: Goal::Exit, hold: NonZeroU32::new(6).expect("not zero") };
}

impl Goal {
    pub fn is_met(self, world: &World) -> bool {
        world.phase() == Phase::Won && self.wisps_missing(world) == 0
    }

    fn wisps_missing(self, world: &World) -> usize {
        match self {
            Self::Exit | Self::ExitFromEveryCheckpoint => 0,
            Self::ExitWithAllWisps => world.stage().wisp_count() - world.state().wisps.len(),
        }
    }
}

pub fn solve(start: &World, task: Task, budget: &mut Budget) -> Verdict {
    let mut segmented = SegmentedSearch::new(start, task);
    match proof::by_flooding(start, task.goal) {
        Ok(Some(proof)) => return Verdict::Unbeatable(proof),
        Ok(None) => {}
        Err(limit) => return give_up(&segmented, Some(limit)),
    }
    // Most levels are won at the first try, so each proof waits until a search has failed.
    let mut precisions = VecDeque::from(Precision::ALL);
    loop {
        let stuck = match segmented.next_segment(budget) {
            Ok(SegmentResult::Won(keys)) => return finish(start, task, keys, budget),
            Ok(SegmentResult::Advanced) => continue,
            Ok(SegmentResult::Failed) => None,
            Ok(SegmentResult::NoneLeft) => Some(None),
            Err(limit) => Some(Some(limit)),
        };
        if let Some(precision) = precisions.pop_front() {
            let prove = |budget: &mut _| proof::by_relaxing(start, task.goal, precision, budget);
            match budget.share(2, prove) {
                Ok(Some(proof)) => return Verdict::Unbeatable(proof),
                Ok(None) => {}
                // A finer proof would only run out of budget sooner.
                Err(_) => precisions.clear(),
            }
        }
        if let Some(limit) = stuck {
            let memory = budget.lacked_memory.then_some(OutOfBudget::Memory);
            return give_up(&segmented, limit.or(memory));
        }
    }
}

fn give_up(search: &SegmentedSearch, limit: Option<OutOfBudget>) -> Verdict {
    Verdict::Undecided(Stall { limit, waypoint: search.unreached_waypoint() })
}

/// Optimises a winning route, and checks it by playing it again from the start.
fn finish(start: &World, task: Task, mut keys: Keys, budget: &mut Budget) -> Verdict {
    // Optimising would take the restarts out.
    if task.goal != Goal::ExitFromEveryCheckpoint {
        keys = optimise::optimise(start, task, keys, budget);
    }
    let mut world = start.clone();
    for buttons in keys.each_tick() {
        world.tick(buttons);
    }
    if task.goal.is_met(&world) {
        Verdict::Beatable(keys)
    } else {
        Verdict::Undecided(Stall::default())
    }
}

fn checkpoints(level: &Level) -> impl Iterator<Item = Cell> {
    let checkpoints = level.entities.iter().filter(|entity| entity.is(EntityKind::Checkpoint));
    checkpoints.map(|entity| entity.cell)
}
