//! Where the ghost can get to, and which wisps it cannot.

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::distances::DistanceMap;
use super::moves::RESOLUTIONS;
use super::proof::{Precision, ReachableSet};
use super::search::Search;
use super::{Task, Verdict};
use crate::level::Cell;
use crate::sim::{Phase, World};

/// The search for ground stops once it has gone this many states without any that is new.
const MAX_STALE_STATES: u32 = 40_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reachability {
    /// Real play has been in each of these. There may be more.
    pub reached: FxHashSet<Cell>,
    /// Proved to be out of reach.
    pub lost_wisps: Vec<Cell>,
    /// Neither reached nor proved to be out of reach.
    pub doubtful_wisps: Vec<Cell>,
}

impl Reachability {
    /// Takes half of the budget that is left, at most. A verdict's route is known ground.
    pub fn of(start: &World, verdict: &Verdict, budget: &mut Budget<'_>) -> Self {
        let mut reachability = Self::default();
        if let Verdict::Beatable(keys) = verdict {
            let mut world = start.clone();
            for buttons in keys.each_tick() {
                world.tick(buttons);
                reachability.reached.extend(world.player().body.aabb().cells());
            }
        }
        budget.share(2, |budget| {
            budget.share(2, |budget| reachability.explore(start, budget));
            reachability.judge_wisps(start, budget);
        });
        reachability
    }

    fn explore(&mut self, start: &World, budget: &mut Budget<'_>) {
        let search = Search { task: Task::ANY_KEYS, resolution: RESOLUTIONS[0], heuristic: None };
        let mut stale = 0;
        let is_done = |world: &World| {
            let known = self.reached.len();
            self.note(world);
            stale = if self.reached.len() > known { 0 } else { stale + 1 };
            stale > MAX_STALE_STATES
        };
        // What was found before the budget ran out still holds.
        search.run(start, budget, is_done).ok();
    }

    fn judge_wisps(&mut self, start: &World, budget: &mut Budget<'_>) {
        let missed = Vec::from_iter(
            start.stage().wisps().map(|(_, cell)| cell).filter(|cell| !self.reached.contains(cell)),
        );
        if missed.is_empty() {
            return;
        }
        let open = DistanceMap::flood(start.level(), [start.level().start]);
        let touches_all = |reach: &ReachableSet<'_>| {
            missed.iter().all(|&cell| open.to(cell).is_none() || reach.touches(cell))
        };
        let reach = budget
            .share(2, |budget| {
                ReachableSet::of_level(start, Precision::ALL[0], budget, touches_all)
            })
            .ok();
        let is_lost = |&cell: &Cell| {
            open.to(cell).is_none() || reach.as_ref().is_some_and(|reach| !reach.touches(cell))
        };
        (self.lost_wisps, self.doubtful_wisps) = missed.iter().copied().partition(is_lost);
        for (left, wisp) in
            (1..=self.doubtful_wisps.len() as u32).rev().zip(self.doubtful_wisps.clone())
        {
            let heuristic = DistanceMap::flood(start.level(), [wisp]);
            let search = Search {
                task: Task::ANY_KEYS,
                resolution: RESOLUTIONS[1],
                heuristic: Some(&heuristic),
            };
            let is_found = |world: &World| {
                self.note(world);
                self.reached.contains(&wisp)
            };
            budget.share(left, |budget| search.run(start, budget, is_found)).ok();
        }
        self.doubtful_wisps.retain(|wisp| !self.reached.contains(wisp));
    }

    fn note(&mut self, world: &World) {
        if world.phase() == Phase::Playing {
            let taken = world.state().wisps.keys().map(|id| world.stage().entity(id).cell);
            self.reached.extend(world.player().body.aabb().cells().chain(taken));
        }
    }
}
