//! Lets the loop rest while the window has no focus. With it, answering the player comes first.
//!
//! The window library can block until its next event, but then a level that was saved again could
//! not wake it. So the loop sleeps between frames.

use std::time::Duration;

use crate::screens::Animation;

/// Without the focus or any input.
const REST_AFTER: Duration = Duration::from_secs(1);
/// Between frames. It lets a level reload within a second.
pub const REST: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct IdleThrottle {
    idle_for: Duration,
}

impl IdleThrottle {
    pub fn update(&mut self, frame: Duration, has_input: bool, has_focus: bool, moving: Animation) {
        let is_wanted = has_input || has_focus || moving == Animation::Run;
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
    fn only_a_window_without_the_focus_rests_and_never_during_a_run() {
        let rests = |has_focus, animation| {
            let mut idle = IdleThrottle::default();
            idle.update(Duration::from_secs(600), false, has_focus, animation);
            let rests = idle.is_resting();
            idle.update(Duration::ZERO, false, true, animation);
            assert!(!idle.is_resting());
            rests
        };
        assert_eq!([true, false].map(|focus| rests(focus, Animation::None)), [false, true]);
        assert!(!rests(false, Animation::Run));
    }
}
