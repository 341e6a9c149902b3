//! The flags that limit the solver, and its progress line.

use std::time::Duration;

use clap::Args;

use super::StatusLine;
use crate::sim::World;
use crate::solver::{Activity, Budget, Limits, SearchStatus, Traps, find_traps};

#[derive(Debug, Args)]
pub struct SolverFlags {
    #[command(flatten)]
    limits: SolverLimits,
    /// Do not look for traps
    #[arg(long)]
    no_traps: bool,
}

#[derive(Debug, Args)]
pub struct SolverLimits {
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    time: Duration,
    /// Give up when the search needs more memory than this, or than the system will give
    #[arg(long, value_name = "MIB", default_value_t = 2048)]
    memory: usize,
    /// Give up after this many states, which happens at the same point on every machine
    #[arg(long, value_name = "COUNT")]
    states: Option<u64>,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 2.5")
}

impl SolverLimits {
    /// Dropping the budget wipes its progress line.
    pub fn budget(&self) -> Budget {
        let memory = self.memory.saturating_mul(1 << 20);
        let limits = Limits { time: self.time, memory, states: self.states.unwrap_or(u64::MAX) };
        let mut budget = Budget::new(limits);
        let mut line = StatusLine::new();
        budget.listener = Box::new(move |status| show_progress(&mut line, status));
        budget
    }
}

impl SolverFlags {
    pub fn budget(&self) -> Budget {
        self.limits.budget()
    }

    pub fn traps(&self, start: &World, budget: &mut Budget) -> Option<Traps> {
        (!self.no_traps).then(|| find_traps(start, budget))
    }
}

fn show_progress(line: &mut StatusLine, SearchStatus { activity, states, elapsed }: SearchStatus) {
    let activity = match activity {
        Activity::Searching => "searching",
        Activity::Proving => "trying a proof",
        Activity::Optimising => "tidying the route",
        Activity::FindingTraps => "looking for traps",
    };
    line.show(format_args!("{activity}: {states} states in {:.1} s", elapsed.as_secs_f32()));
}
