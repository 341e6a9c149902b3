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
    called_off: Arc<AtomicBool>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Poll<T> {
    Working,
    Found(T),
    Finished,
}

impl Limits {
    /// For a search that somebody is waiting on, in a window.
    pub const IN_A_WINDOW: Self =
        Self { time: Duration::from_secs(30), memory: 512 << 20, states: u64::MAX };
}

impl<T: Send + 'static> Job<T> {
    /// `work` hands over each finding as it is made.
    pub fn start(
        limits: Limits,
        work: impl FnOnce(&mut Budget<'_>, &dyn Fn(T)) + Send + 'static,
    ) -> Self {
        let ((sender, findings), called_off) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&called_off);
        let run = move || {
            let mut budget = Budget::new(limits, |_| {});
            budget.called_off = flag;
            work(&mut budget, &|finding| drop(sender.send(finding)));
        };
        // With no thread to be had, the job finishes having found nothing.
        thread::Builder::new().name("solver".to_owned()).spawn(run).ok();
        Self { findings, called_off }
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
        self.called_off.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Shortage;

    #[test]
    fn dropping_a_job_ends_work_that_had_no_limit() {
        let endless = Limits { time: Duration::MAX, memory: usize::MAX, states: u64::MAX };
        let (sender, ending) = mpsc::channel();
        let job = Job::<()>::start(endless, move |budget, _| {
            let shortage = std::iter::repeat_with(|| budget.spend(0)).find_map(Result::err);
            sender.send(shortage).unwrap();
        });
        assert_eq!(job.poll(), Poll::Working);
        drop(job);
        assert_eq!(ending.recv(), Ok(Some(Shortage::Time)));
    }
}
