//! Limits on the solver's work, and reports of its progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use thiserror::Error;

use super::memory::ensure_room;

/// Between two questions to the system about memory.
const STATES_PER_MEMORY_CHECK: u64 = 128;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: usize,
    /// Unlike time, this limit gives the same answer on every machine.
    pub states: u64,
}

impl Limits {
    pub const NONE: Self = Self { time: Duration::MAX, memory: usize::MAX, states: u64::MAX };
    /// For a search that a player is waiting for.
    pub const INTERACTIVE: Self =
        Self { time: Duration::from_secs(30), memory: 512 << 20, ..Self::NONE };
}

pub type Budgeted<T> = Result<T, OutOfBudget>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OutOfBudget {
    #[error("time ran out")]
    Time,
    #[error("memory ran out")]
    Memory,
    #[error("the limit on states was reached")]
    States,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Searching,
    Proving,
    Optimising,
    FindingTraps,
}

#[derive(Clone, Copy, Debug)]
pub struct SearchStatus {
    pub activity: Activity,
    pub states: u64,
    pub elapsed: Duration,
}

pub struct Budget {
    limits: Limits,
    started: Instant,
    states: u64,
    /// Whether any of the work has been cut short for lack of memory.
    pub(super) lacked_memory: bool,
    pub(super) activity: Activity,
    /// Called for every state.
    pub listener: Box<dyn FnMut(SearchStatus)>,
    /// Set from another thread, to make time run out at once.
    pub(super) cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// The clock starts now.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            started: Instant::now(),
            states: 0,
            lacked_memory: false,
            activity: Activity::Searching,
            listener: Box::new(|_| {}),
            cancelled: Arc::default(),
        }
    }

    /// Limited by states alone, so that a search ends the same way on every machine.
    pub fn of_states(states: u64) -> Self {
        Self::new(Limits { states, ..Limits::NONE })
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    pub fn status(&self) -> SearchStatus {
        let elapsed = self.started.elapsed();
        SearchStatus { activity: self.activity, states: self.states, elapsed }
    }

    /// Counts one more state. `memory` is the bytes that the search now holds.
    pub(super) fn spend(&mut self, memory: usize) -> Budgeted<()> {
        if !self.has_states_left() {
            return Err(OutOfBudget::States);
        }
        // A table that grows is copied, so there must be room for as much again.
        let is_check_due = (self.states + 1).is_multiple_of(STATES_PER_MEMORY_CHECK);
        if memory > self.limits.memory || is_check_due && ensure_room(memory).is_err() {
            self.lacked_memory = true;
            return Err(OutOfBudget::Memory);
        }
        let status = self.status();
        (self.listener)(status);
        if status.elapsed >= self.limits.time || self.is_cancelled() {
            return Err(OutOfBudget::Time);
        }
        self.states += 1;
        Ok(())
    }

    pub(super) fn has_states_left(&self) -> bool {
        self.states < self.limits.states
    }

    /// Lets `work` use at most this many states.
    pub fn within<T>(&mut self, states: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limits.states;
        self.limits.states = whole.min(self.states.saturating_add(states));
        let result = work(self);
        self.limits.states = whole;
        result
    }

    pub fn restart_clock(&mut self) {
        self.started = Instant::now();
    }

    /// Lets `work` use one part in `parts` of the time and states that are left.
    pub fn share<T>(&mut self, parts: u32, work: impl FnOnce(&mut Self) -> T) -> T {
        let (whole, elapsed) = (self.limits, self.started.elapsed());
        self.limits.time = elapsed + whole.time.saturating_sub(elapsed) / parts;
        self.limits.states =
            self.states + whole.states.saturating_sub(self.states) / u64::from(parts);
        let result = work(self);
        self.limits = whole;
        result
    }
}
