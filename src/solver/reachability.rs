//! Where the ghost can get to, and which wisps it cannot.

use rustc_hash::FxHashSet;

use super::moves::RESOLUTIONS;
use super::proof::{Precision, ReachableSet};
use super::{Budget, DistanceMap, Search, Verdict};
use crate::level::Cell;
use crate::sim::{Phase, World};

/// Exploring stops after this many states in a row that reach no new cell.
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
    /// Takes half of the budget that is left, at most. A winning route's cells count as reached.
    pub fn of(start: &World, verdict: &Verdict, budget: &mut Budget) -> Self {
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
            reachability.classify_wisps(start, budget);
        });
        reachability
    }

    fn explore(&mut self, start: &World, budget: &mut Budget) {
        let mut stale = 0;
        let is_done = |world: &World| {
            let known = self.reached.len();
            self.record(world);
            stale = if self.reached.len() > known { 0 } else { stale + 1 };
            stale > MAX_STALE_STATES
        };
        // What was found before the budget ran out still holds.
        Search::new(RESOLUTIONS[0], None).run(start, budget, is_done).ok();
    }

    fn classify_wisps(&mut self, start: &World, budget: &mut Budget) {
        let wisps = start.stage().wisps().map(|(_, cell)| cell);
        let missed = Vec::from_iter(wisps.filter(|cell| !self.reached.contains(cell)));
        if missed.is_empty() {
            return;
        }
        let Ok(open) = DistanceMap::flood(start.level(), [start.level().start]) else {
            self.doubtful_wisps = missed;
            return;
        };
        let touches_all = |reach: &ReachableSet<'_>| {
            missed.iter().all(|&cell| open.to(cell).is_none() || reach.touches(cell))
        };
        let prove =
            |budget: &mut _| ReachableSet::of_level(start, Precision::ALL[0], budget, touches_all);
        let reach = budget.share(2, prove).ok();
        let is_lost = |&cell: &Cell| {
            open.to(cell).is_none() || reach.as_ref().is_some_and(|reach| !reach.touches(cell))
        };
        (self.lost_wisps, self.doubtful_wisps) = missed.iter().copied().partition(is_lost);
        let wisps_left = (1..=self.doubtful_wisps.len() as u32).rev();
        for (left, wisp) in wisps_left.zip(self.doubtful_wisps.clone()) {
            let Ok(to_wisp) = DistanceMap::flood(start.level(), [wisp]) else { break };
            let search = Search::new(RESOLUTIONS[1], Some(&to_wisp));
            let is_found = |world: &World| {
                self.record(world);
                self.reached.contains(&wisp)
            };
            budget.share(left, |budget| search.run(start, budget, is_found)).ok();
        }
        self.doubtful_wisps.retain(|wisp| !self.reached.contains(wisp));
    }

    fn record(&mut self, world: &World) {
        if world.phase() == Phase::Playing {
            let taken = world.state().wisps.keys().map(|id| world.stage().entity(id).cell);
            self.reached.extend(world.player().body.aabb().cells().chain(taken));
        }
    }
}
