//! A line on the terminal that says how far some slow work has come.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// Also before the first showing, so that quick work shows nothing.
const INTERVAL: Duration = Duration::from_millis(200);

/// Dropping it wipes the line.
pub struct StatusLine {
    /// `None` if standard error is not a terminal.
    shown_at: Option<Instant>,
    width: usize,
}

impl StatusLine {
    pub fn new() -> Self {
        Self { shown_at: io::stderr().is_terminal().then(Instant::now), width: 0 }
    }

    /// It may be called as often as is convenient.
    pub fn show(&mut self, text: impl Display) {
        if self.shown_at.is_some_and(|shown_at| shown_at.elapsed() >= INTERVAL) {
            self.shown_at = Some(Instant::now());
            self.write(&text.to_string());
        }
    }

    fn write(&mut self, text: &str) {
        write!(io::stderr(), "{text:<0$}\r", self.width).ok();
        self.width = text.len();
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if self.width > 0 {
            self.write("");
        }
    }
}
