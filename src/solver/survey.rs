//! Where the ghost can get to, and which wisps it cannot.

use rustc_hash::FxHashSet;

use super::budget::Budget;
use super::distances::Distances;
use super::moves::GRAINS;
use super::proof::{Precision, Reach};
use super::search::Search;
use super::{Task, Verdict};
use crate::level::Cell;
use crate::sim::{Phase, World};

/// The search for ground stops once it has gone this many states without any that is new.
const BARREN_STATES: u32 = 40_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// Real play has been in each of these. There may be more.
    pub reached: FxHashSet<Cell>,
    /// Proved to be out of reach.
    pub lost_wisps: Vec<Cell>,
    /// Neither reached nor proved to be out of reach.
    pub doubtful_wisps: Vec<Cell>,
}

impl Survey {
    /// Takes half of the budget that is left, at most. A verdict's route is known ground.
    pub fn of(start: &World, verdict: &Verdict, budget: &mut Budget<'_>) -> Self {
        let mut survey = Self::default();
        if let Verdict::Beatable(keys) = verdict {
            let mut world = start.clone();
            for buttons in keys.each_tick() {
                world.tick(buttons);
                survey.reached.extend(world.player().body.aabb().cells());
            }
        }
        budget.share(2, |budget| {
            budget.share(2, |budget| survey.explore(start, budget));
            survey.judge_wisps(start, budget);
        });
        survey
    }

    fn explore(&mut self, start: &World, budget: &mut Budget<'_>) {
        let search = Search { task: Task::ANYHOW, grain: GRAINS[0], guide: None };
        let mut barren = 0;
        let is_done = |world: &World| {
            let known = self.reached.len();
            self.note(world);
            barren = if self.reached.len() > known { 0 } else { barren + 1 };
            barren > BARREN_STATES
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
        let open = Distances::flood(start.level(), [start.level().start]);
        let touches_all = |reach: &Reach<'_>| {
            missed.iter().all(|&cell| open.to(cell).is_none() || reach.touches(cell))
        };
        let reach = budget
            .share(2, |budget| Reach::of_level(start, Precision::ALL[0], budget, touches_all))
            .ok();
        let is_lost = |&cell: &Cell| {
            open.to(cell).is_none() || reach.as_ref().is_some_and(|reach| !reach.touches(cell))
        };
        (self.lost_wisps, self.doubtful_wisps) = missed.iter().copied().partition(is_lost);
        for (left, wisp) in
            (1..=self.doubtful_wisps.len() as u32).rev().zip(self.doubtful_wisps.clone())
        {
            let guide = Distances::flood(start.level(), [wisp]);
            let search = Search { task: Task::ANYHOW, grain: GRAINS[1], guide: Some(&guide) };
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
