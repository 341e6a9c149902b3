//! Ctrl+C, `kill` and a closed terminal end the game as closing its window does: with all saved.

use std::ffi::c_int;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[derive(Clone, Default)]
pub struct Signals {
    /// The signal's number, or zero.
    received: Arc<AtomicUsize>,
}

impl Signals {
    pub fn listen() -> Self {
        let (signals, is_closing) = (Self::default(), Arc::new(AtomicBool::new(false)));
        // A second Ctrl+C ends a game that hangs. Other signals often come in pairs.
        flag::register_conditional_default(SIGINT, Arc::clone(&is_closing)).ok();
        flag::register(SIGINT, is_closing).ok();
        for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
            flag::register_usize(signal, Arc::clone(&signals.received), signal as usize).ok();
        }
        signals
    }

    pub fn received(&self) -> Option<c_int> {
        Some(self.received.load(Ordering::Relaxed) as c_int).filter(|&signal| signal != 0)
    }

    /// Ends the process by the signal that came, if one did, so that a shell sees why it ended.
    pub fn pass_on(&self) {
        if let Some(signal) = self.received() {
            low_level::emulate_default_handler(signal).ok();
        }
    }
}

/// `None` under `nohup`, which asks for it to be ignored.
#[cfg(unix)]
fn hang_up() -> Option<c_int> {
    let signal = signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    (mask & 1 << (signal - 1) == 0).then_some(signal)
}

#[cfg(not(unix))]
fn hang_up() -> Option<c_int> {
    None
}
