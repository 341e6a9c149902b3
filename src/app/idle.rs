//! Lets the loop rest while the window has no focus. With it, answering the player comes first.
//!
//! The window library can block until its next event, but then a level that was saved again could
//! not wake it. So the loop sleeps between frames.

use std::time::Duration;

/// Without the focus, any input or a run.
const REST_AFTER: Duration = Duration::from_secs(1);
/// Between frames. It lets a level reload within a second.
pub const REST: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct IdleThrottle {
    idle_for: Duration,
}

impl IdleThrottle {
    pub fn update(&mut self, frame: Duration, is_wanted: bool) {
        self.idle_for = if is_wanted { Duration::ZERO } else { self.idle_for + frame };
    }

    /// Then the sound stops too.
    pub fn is_resting(&self) -> bool {
        self.idle_for > REST_AFTER
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_loop_rests_only_after_a_while_of_not_being_wanted_and_wakes_at_once() {
        let mut idle = IdleThrottle::default();
        let rests = [(600, true), (1, false), (1, false), (0, true)].map(|(seconds, is_wanted)| {
            idle.update(Duration::from_secs(seconds), is_wanted);
            idle.is_resting()
        });
        assert_eq!(rests, [false, false, true, false]);
    }
}
