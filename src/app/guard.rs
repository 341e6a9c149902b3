//! Turns a panic into a log, a replay, and a screen that says where they are.

use std::backtrace::Backtrace;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};

use crate::profile::{CrashReport, escaped_path};
use crate::screens::ScreenStack;

/// More than this in a row, and even the screen that tells of the crash cannot be shown.
const MOST_IN_A_ROW: u32 = 2;

pub struct CrashGuard {
    report: CrashReport,
    in_a_row: u32,
    pub has_crashed: bool,
}

impl CrashGuard {
    pub fn new(stack: &ScreenStack) -> Self {
        let report = CrashReport::new(&stack.context.profile.home);
        Self { report, in_a_row: 0, has_crashed: false }
    }

    /// For a panic on any thread. The usual message is still printed.
    pub fn log_panics(&self) {
        let (usual, report) = (panic::take_hook(), self.report.clone());
        panic::set_hook(Box::new(move |panic| {
            usual(panic);
            let folder = escaped_path(&report.folder);
            let message = match report.log(&format!("{panic}\n{}", Backtrace::force_capture())) {
                Ok(()) => format!("Piao has crashed. There is a report in {folder}"),
                Err(error) => format!("Piao has crashed, and cannot write to {folder}: {error}"),
            };
            writeln!(io::stderr(), "{message}").ok();
        }));
    }

    /// A panic must not unwind into the window library, which on some systems would abort at once.
    pub fn frame(&mut self, stack: &mut ScreenStack, frame: impl FnOnce(&mut ScreenStack)) {
        if panic::catch_unwind(AssertUnwindSafe(|| frame(stack))).is_ok() {
            self.in_a_row = 0;
            return;
        }
        (self.in_a_row, self.has_crashed) = (self.in_a_row + 1, true);
        if let Some(Err(error)) = stack.run().map(|run| self.report.save_replay(run)) {
            self.report.log(&format!("The run could not be saved: {error}")).ok();
        }
        stack.show_crash(&self.report.folder);
    }

    pub fn has_given_up(&self) -> bool {
        self.in_a_row > MOST_IN_A_ROW
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Action, Control, Mode};
    use crate::profile::{Home, Profile};
    use crate::replay::Replay;
    use crate::screens::{Context, Destination};
    use crate::ui::Language;

    #[test]
    fn a_crash_leaves_a_log_and_the_run_and_the_game_can_go_on() {
        let folder = tempfile::tempdir().unwrap();
        let context = Context::new(Profile::open(Home::at(folder.path())), Language::ENGLISH);
        let mut stack = ScreenStack::new(context, Destination::Title, None);
        let mut guard = CrashGuard::new(&stack);
        guard.log_panics();
        guard.frame(&mut stack, |stack| {
            stack.handle(Action::Confirm);
            for _ in 0..9 {
                stack.tick(Control::Right.into());
            }
            panic!("a fault");
        });
        drop(panic::take_hook());
        let report = &guard.report.folder;
        assert!(std::fs::read_to_string(report.join("log.txt")).unwrap().contains("a fault"));
        let run = Replay::open(&report.join("run-1.replay")).unwrap();
        assert_eq!(run.keys().to_string(), "right:9");
        stack.handle(Action::Confirm);
        stack.handle(Action::Confirm);
        assert!(guard.has_crashed && stack.mode() == Mode::Play);
    }
}
