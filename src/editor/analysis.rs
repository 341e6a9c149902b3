//! Runs the solver on the document in the background, and collects its results as they arrive.

use super::{Document, Revision};
use crate::level::{Cause, Cell, Level, Problem};
use crate::sim::{Pose, World, spawn_warnings};
use crate::solver::{Job, Limits, Poll, Reachability, Task, Verdict, find_traps, solve};

/// In states: enough for the verdict on a level of a screen or two, before reachability is searched.
const QUICK_SEARCH: u64 = 60_000;

enum AnalysisResult {
    Verdict(Verdict, Vec<Pose>),
    Reachability(Reachability),
    Traps(Vec<Cell>),
    BadSpawns(Vec<Cell>),
}

#[derive(Default)]
pub struct Analysis {
    revision: Option<Revision>,
    world: Option<World>,
    job: Option<Job<AnalysisResult>>,
    /// `None` while the solver is still working, or while there is no start.
    pub verdict: Option<Verdict>,
    pub route: Vec<Pose>,
    pub reachability: Reachability,
    pub traps: Vec<Cell>,
    /// The start and the checkpoints that can kill or trap the ghost.
    pub bad_spawns: Vec<Cell>,
}

impl Analysis {
    /// Call every tick. Work on an older revision is dropped.
    pub fn update(&mut self, document: &Document) {
        if !self.is_up_to_date(document) {
            let world = document.start().map(|_| document.world().clone());
            let levels = world.as_ref().zip(self.world.as_ref());
            if !levels.is_some_and(|(new, old)| plays_the_same(new.level(), old.level())) {
                *self = Self { job: world.clone().map(start_job), world, ..Self::default() };
            }
            self.revision = Some(document.revision());
        }
        while let Some(job) = &self.job {
            match job.poll() {
                Poll::Working => return,
                Poll::Found(AnalysisResult::Verdict(verdict, route)) => {
                    (self.verdict, self.route) = (Some(verdict), route)
                }
                Poll::Found(AnalysisResult::Reachability(reachability)) => {
                    self.reachability = reachability
                }
                Poll::Found(AnalysisResult::Traps(traps)) => self.traps = traps,
                Poll::Found(AnalysisResult::BadSpawns(cells)) => self.bad_spawns = cells,
                Poll::Finished => self.job = None,
            }
        }
    }

    pub fn is_up_to_date(&self, document: &Document) -> bool {
        self.revision == Some(document.revision())
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

/// To the solver, which heeds waypoints.
fn plays_the_same(one: &Level, other: &Level) -> bool {
    (one.start, one.lighting, one.abilities, &one.tiles, &one.entities)
        == (other.start, other.lighting, other.abilities, &other.tiles, &other.entities)
        && one.waypoints == other.waypoints
}

fn start_job(world: World) -> Job<AnalysisResult> {
    Job::start(Limits::INTERACTIVE, move |budget, send| {
        send(AnalysisResult::BadSpawns(bad_spawns(&world)));
        let send_verdict =
            |it: &Verdict| send(AnalysisResult::Verdict(it.clone(), route(&world, it)));
        let send_reachability = |found| send(AnalysisResult::Reachability(found));
        let quick = budget.within(QUICK_SEARCH, |budget| solve(&world, Task::ANY_KEYS, budget));
        let is_decided = !matches!(quick, Verdict::Undecided(_));
        if is_decided {
            send_verdict(&quick);
        }
        send_reachability(budget.share(3, |budget| Reachability::of(&world, &quick, budget)));
        if !is_decided {
            let full = solve(&world, Task::ANY_KEYS, budget);
            send_verdict(&full);
            budget.restart_clock();
            send_reachability(Reachability::of(&world, &full, budget));
        }
        send(AnalysisResult::Traps(find_traps(&world, budget).cells));
    })
}

fn bad_spawns(world: &World) -> Vec<Cell> {
    let cell =
        |it: Problem| if let Cause::BadSpawn(_, cell, _) = it.cause { Some(cell) } else { None };
    spawn_warnings(world).into_iter().filter_map(cell).collect()
}

fn route(start: &World, verdict: &Verdict) -> Vec<Pose> {
    let (mut world, Verdict::Beatable(keys)) = (start.clone(), verdict) else { return Vec::new() };
    let step = |buttons| {
        world.tick(buttons);
        world.pose()
    };
    keys.each_tick().map(step).collect()
}
