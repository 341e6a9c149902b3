//! How much work the solver may do, and word of how it is going.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use thiserror::Error;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// In bytes.
    pub memory: usize,
    /// Unlike time, this limit gives the same answer on every machine.
    pub states: u64,
}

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

pub struct Budget<'a> {
    limits: Limits,
    started: Instant,
    states: u64,
    pub(super) activity: Activity,
    listener: Box<dyn FnMut(SearchStatus) + 'a>,
    /// Set from another thread, it ends the time at once.
    pub(super) cancelled: Arc<AtomicBool>,
}

impl<'a> Budget<'a> {
    /// The clock starts now. The listener is called for every state.
    pub fn new(limits: Limits, listener: impl FnMut(SearchStatus) + 'a) -> Self {
        Self {
            limits,
            started: Instant::now(),
            states: 0,
            activity: Activity::Searching,
            listener: Box::new(listener),
            cancelled: Arc::default(),
        }
    }

    pub fn report(&self) -> SearchStatus {
        SearchStatus {
            activity: self.activity,
            states: self.states,
            elapsed: self.started.elapsed(),
        }
    }

    /// Pays for one state, while holding this many bytes.
    pub(super) fn spend(&mut self, memory: usize) -> Result<(), OutOfBudget> {
        if self.states >= self.limits.states {
            return Err(OutOfBudget::States);
        }
        if memory > self.limits.memory {
            return Err(OutOfBudget::Memory);
        }
        let report = self.report();
        (self.listener)(report);
        if report.elapsed >= self.limits.time || self.cancelled.load(Ordering::Relaxed) {
            return Err(OutOfBudget::Time);
        }
        self.states += 1;
        Ok(())
    }

    /// Stops `work` after so many states, as if it had run out of states to try.
    pub(super) fn cap<T>(
        &mut self,
        states: u64,
        work: impl FnOnce(&mut Self) -> Result<Option<T>, OutOfBudget>,
    ) -> Result<Option<T>, OutOfBudget> {
        match self.within(states, work) {
            Err(OutOfBudget::States) if self.states < self.limits.states => Ok(None),
            result => result,
        }
    }

    /// Lets `work` use so many states at most.
    pub fn within<T>(&mut self, states: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.limits.states;
        self.limits.states = whole.min(self.states.saturating_add(states));
        let result = work(self);
        self.limits.states = whole;
        result
    }

    /// Starts the clock again.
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
