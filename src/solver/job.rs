//! Runs the solver on another thread, so that a window need not wait for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use super::budget::{Budget, Limits};

/// Dropping it cancels the work.
pub struct Job<T> {
    results: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Poll<T> {
    Working,
    Found(T),
    Finished,
}

impl<T: Send + 'static> Job<T> {
    /// `work` is given a function that sends each result to [`Job::poll`].
    pub fn start(
        limits: Limits,
        work: impl FnOnce(&mut Budget, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        Self::start_on(thread::Builder::new().name("solver".to_owned()), limits, work)
    }

    fn start_on(
        thread: thread::Builder,
        limits: Limits,
        work: impl FnOnce(&mut Budget, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let ((sender, results), cancelled) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&cancelled);
        let run = move |limits| {
            let mut budget = Budget::new(limits);
            budget.cancelled = flag;
            work(&mut budget, &|result| drop(sender.send(result)));
        };
        // The work is handed over afterwards, because a spawn that fails drops what it was given.
        let (hand_over, inbox) = mpsc::channel::<Box<dyn FnOnce(Limits) + Send>>();
        match thread.spawn(move || inbox.recv().map(|run| run(limits))) {
            Ok(_) => drop(hand_over.send(Box::new(run))),
            // With no memory to use, it ends at once and says why.
            Err(_) => run(Limits { memory: 0, ..limits }),
        }
        Self { results, cancelled }
    }

    pub fn poll(&self) -> Poll<T> {
        match self.results.try_recv() {
            Ok(result) => Poll::Found(result),
            Err(TryRecvError::Empty) => Poll::Working,
            Err(TryRecvError::Disconnected) => Poll::Finished,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;
    use crate::sim::World;
    use crate::solver::{OutOfBudget, Task, Verdict, solve};

    #[test]
    fn a_job_that_gets_no_thread_says_that_memory_ran_out() {
        let impossible = thread::Builder::new().stack_size(isize::MAX as usize);
        let job = Job::start_on(impossible, Limits::NONE, |budget, send| {
            send(solve(&World::new(level("P.....E\n#######")), Task::ANY_KEYS, budget));
        });
        let stall = crate::solver::Stall { limit: Some(OutOfBudget::Memory), waypoint: None };
        assert_eq!(job.poll(), Poll::Found(Verdict::Undecided(stall)));
        assert_eq!(job.poll(), Poll::Finished);
    }

    #[test]
    fn dropping_a_job_ends_work_that_had_no_limit() {
        let (sender, ending) = mpsc::channel();
        let job = Job::<()>::start(Limits::NONE, move |budget, _| {
            let limit = std::iter::repeat_with(|| budget.spend(0)).find_map(Result::err);
            sender.send(limit).unwrap();
        });
        assert_eq!(job.poll(), Poll::Working);
        drop(job);
        assert_eq!(ending.recv(), Ok(Some(OutOfBudget::Time)));
    }
}
