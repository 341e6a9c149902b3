//! Lets the loop sleep while nothing moves, or nobody is looking.
//!
//! The window library can block until its next event, but then neither a pad nor a level that was
//! saved again could wake it. So the loop takes naps, which lengthen.

use std::time::Duration;

use crate::screens::Animation;

/// After so long untouched, frames are so far apart. The longest still lets a level reload within a second.
const STAGES: [(Duration, Duration); 3] = [
    (Duration::from_secs(1), Duration::from_millis(80)),
    (Duration::from_secs(10), Duration::from_millis(250)),
    (Duration::from_secs(30), Duration::from_millis(750)),
];

#[derive(Default)]
pub struct IdleThrottle {
    untouched_for: Duration,
    /// To be taken after this frame. Zero while awake.
    pub sleep: Duration,
}

impl IdleThrottle {
    pub fn follow(
        &mut self,
        frame: Duration,
        is_touched: bool,
        has_focus: bool,
        animation: Animation,
    ) {
        self.untouched_for = if is_touched { Duration::ZERO } else { self.untouched_for + frame };
        let idle = match animation {
            Animation::None if has_focus => self.untouched_for,
            Animation::None | Animation::Scenery
                if !has_focus && self.untouched_for > STAGES[0].0 =>
            {
                Duration::MAX
            }
            _ => Duration::ZERO,
        };
        self.sleep =
            STAGES.iter().rfind(|stage| idle >= stage.0).map_or(Duration::ZERO, |stage| stage.1);
    }

    /// Then the music stops too.
    pub fn is_deep(&self) -> bool {
        self.sleep > STAGES[0].1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_or_unwatched_screen_dozes_until_it_is_touched_but_a_run_never_does() {
        let sleep = |seconds, has_focus, animation| {
            let mut idle = IdleThrottle::default();
            idle.follow(Duration::from_secs(seconds), false, has_focus, animation);
            let sleep = idle.sleep.as_millis();
            idle.follow(Duration::ZERO, true, has_focus, animation);
            assert_eq!(idle.sleep, Duration::ZERO);
            sleep
        };
        assert_eq!(
            [0, 2, 20, 40].map(|seconds| sleep(seconds, true, Animation::None)),
            [0, 80, 250, 750]
        );
        assert_eq!(
            [true, false].map(|has_focus| sleep(2, has_focus, Animation::Scenery)),
            [0, 750]
        );
        assert_eq!(sleep(20, false, Animation::Run), 0);
    }
}
