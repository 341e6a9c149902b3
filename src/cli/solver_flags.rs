//! The flags that limit the solver, and its progress line.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use clap::Args;

use crate::sim::World;
use crate::solver::{Activity, Budget, Limits, SearchStatus, Traps, find_traps};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

#[derive(Debug, Args)]
pub struct SolverFlags {
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = parse_seconds)]
    time: Duration,
    /// Give up when the search needs more memory than this, or than the system will give
    #[arg(long, value_name = "MIB", default_value_t = 2048)]
    memory: usize,
    /// Give up after this many states, which happens at the same point on every machine
    #[arg(long, value_name = "COUNT")]
    states: Option<u64>,
    /// Do not look for traps
    #[arg(long)]
    no_traps: bool,
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 2.5")
}

impl SolverFlags {
    /// Dropping the budget wipes its progress line.
    pub fn budget(&self) -> Budget {
        let memory = self.memory.saturating_mul(1 << 20);
        let limits = Limits { time: self.time, memory, states: self.states.unwrap_or(u64::MAX) };
        let mut budget = Budget::new(limits);
        if io::stderr().is_terminal() {
            let mut line = ProgressLine::default();
            budget.listener = Box::new(move |status| line.show(status));
        }
        budget
    }

    pub fn traps(&self, start: &World, budget: &mut Budget) -> Option<Traps> {
        (!self.no_traps).then(|| find_traps(start, budget))
    }
}

#[derive(Default)]
struct ProgressLine {
    shown_at: Duration,
    width: usize,
}

impl ProgressLine {
    fn show(&mut self, SearchStatus { activity, states, elapsed }: SearchStatus) {
        if elapsed < self.shown_at + PROGRESS_INTERVAL {
            return;
        }
        let activity = match activity {
            Activity::Searching => "searching",
            Activity::Proving => "trying a proof",
            Activity::Optimising => "tidying the route",
            Activity::FindingTraps => "looking for traps",
        };
        self.shown_at = elapsed;
        self.write(&format!("{activity}: {states} states in {:.1} s", elapsed.as_secs_f32()));
    }

    fn write(&mut self, text: &str) {
        write!(io::stderr(), "{text:<0$}\r", self.width).ok();
        self.width = text.len();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.width > 0 {
            self.write("");
        }
    }
}
