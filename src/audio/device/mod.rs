//! The mixer's back end on each system.

#[cfg(not(any(windows, target_os = "macos")))]
mod pulse;
#[cfg(not(any(windows, target_os = "macos")))]
pub use pulse::{SystemBackend, is_lost};

#[cfg(any(windows, target_os = "macos"))]
mod cpal;
#[cfg(any(windows, target_os = "macos"))]
pub use cpal::{SystemBackend, is_lost};
