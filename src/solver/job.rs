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
        let ((sender, results), cancelled) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&cancelled);
        let run = move || {
            let mut budget = Budget::new(limits);
            budget.cancelled = flag;
            work(&mut budget, &|result| drop(sender.send(result)));
        };
        // If no thread can be spawned, the job finishes with no results.
        thread::Builder::new().name("solver".to_owned()).spawn(run).ok();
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
    use crate::solver::OutOfBudget;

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
