//! Runs the solver on another thread, so that a window need not wait for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;
use std::time::Duration;

use super::budget::{Budget, Limits};

/// Dropping it calls the work off.
pub struct Job<T> {
    findings: Receiver<T>,
    cancelled: Arc<AtomicBool>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Poll<T> {
    Working,
    Found(T),
    Finished,
}

impl Limits {
    /// For a search that somebody is waiting on, in a window.
    pub const INTERACTIVE: Self =
        Self { time: Duration::from_secs(30), memory: 512 << 20, states: u64::MAX };
}

impl<T: Send + 'static> Job<T> {
    /// `work` hands over each finding as it is made.
    pub fn start(
        limits: Limits,
        work: impl FnOnce(&mut Budget<'_>, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let ((sender, findings), cancelled) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&cancelled);
        let run = move || {
            let mut budget = Budget::new(limits, |_| {});
            budget.cancelled = flag;
            work(&mut budget, &|finding| drop(sender.send(finding)));
        };
        // With no thread to be had, the job finishes having found nothing.
        thread::Builder::new().name("solver".to_owned()).spawn(run).ok();
        Self { findings, cancelled }
    }

    pub fn poll(&self) -> Poll<T> {
        match self.findings.try_recv() {
            Ok(finding) => Poll::Found(finding),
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
        let endless = Limits { time: Duration::MAX, memory: usize::MAX, states: u64::MAX };
        let (sender, ending) = mpsc::channel();
        let job = Job::<()>::start(endless, move |budget, _| {
            let limit = std::iter::repeat_with(|| budget.spend(0)).find_map(Result::err);
            sender.send(limit).unwrap();
        });
        assert_eq!(job.poll(), Poll::Working);
        drop(job);
        assert_eq!(ending.recv(), Ok(Some(OutOfBudget::Time)));
    }
}
