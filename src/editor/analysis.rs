//! What the solver makes of the document, worked out in the background and shown as it comes.

use super::document::{Document, Revision};
use crate::level::{Cell, Level};
use crate::sim::{Pose, World};
use crate::solver::{Job, Limits, Poll, Reachability, Task, Verdict, find_traps, solve};

/// In states: enough for the verdict on a level of a screen or two, before the ground is surveyed.
const FIRST_LOOK: u64 = 60_000;

enum AnalysisResult {
    Verdict(Verdict, Vec<Pose>),
    Reachability(Reachability),
    Traps(Vec<Cell>),
}

#[derive(Default)]
pub struct Analysis {
    of: Option<Revision>,
    world: Option<World>,
    job: Option<Job<AnalysisResult>>,
    /// `None` while it is still thinking, or while there is no start.
    pub verdict: Option<Verdict>,
    pub route: Vec<Pose>,
    pub survey: Reachability,
    pub traps: Vec<Cell>,
}

impl Analysis {
    /// Call every tick. Work on an older revision is dropped.
    pub fn follow(&mut self, document: &Document) {
        if !self.is_of(document) {
            let world = document.start().map(|_| document.world().clone());
            if !world
                .as_ref()
                .zip(self.world.as_ref())
                .is_some_and(|(new, old)| plays_the_same(new.level(), old.level()))
            {
                *self = Self { job: world.clone().map(start), world, ..Self::default() };
            }
            self.of = Some(document.revision());
        }
        while let Some(job) = &self.job {
            match job.poll() {
                Poll::Working => return,
                Poll::Found(AnalysisResult::Verdict(verdict, route)) => {
                    (self.verdict, self.route) = (Some(verdict), route)
                }
                Poll::Found(AnalysisResult::Reachability(survey)) => self.survey = survey,
                Poll::Found(AnalysisResult::Traps(traps)) => self.traps = traps,
                Poll::Finished => self.job = None,
            }
        }
    }

    pub fn is_of(&self, document: &Document) -> bool {
        self.of == Some(document.revision())
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

fn plays_the_same(one: &Level, other: &Level) -> bool {
    (one.start, one.lighting, &one.tiles, &one.entities)
        == (other.start, other.lighting, &other.tiles, &other.entities)
}

fn start(world: World) -> Job<AnalysisResult> {
    Job::start(Limits::INTERACTIVE, move |budget, found| {
        let verdict =
            |verdict: Verdict| AnalysisResult::Verdict(verdict.clone(), route(&world, &verdict));
        let quick = budget.within(FIRST_LOOK, |budget| solve(&world, Task::ANY_KEYS, budget));
        let is_settled = !matches!(quick, Verdict::Undecided(_));
        if is_settled {
            found(verdict(quick.clone()));
        }
        found(AnalysisResult::Reachability(
            budget.share(3, |budget| Reachability::of(&world, &quick, budget)),
        ));
        if !is_settled {
            let slow = solve(&world, Task::ANY_KEYS, budget);
            found(verdict(slow.clone()));
            budget.restart_clock();
            found(AnalysisResult::Reachability(Reachability::of(&world, &slow, budget)));
        }
        found(AnalysisResult::Traps(find_traps(&world, budget).cells));
    })
}

fn route(start: &World, verdict: &Verdict) -> Vec<Pose> {
    let (mut world, Verdict::Beatable(keys)) = (start.clone(), verdict) else { return Vec::new() };
    let step = |buttons| {
        world.tick(buttons);
        world.pose()
    };
    keys.each_tick().map(step).collect()
}
