//! Lets the loop sleep while nothing moves, or nobody is looking.
//!
//! The window library can block until its next event, but then neither a pad nor a level that was
//! saved again could wake it. So the loop sleeps between frames, for longer and longer.

use std::time::Duration;

use crate::screens::Animation;

/// The time without input, and the sleep after it. The longest lets a level reload within a second.
const STAGES: [(Duration, Duration); 3] = [
    (Duration::from_secs(1), Duration::from_millis(80)),
    (Duration::from_secs(10), Duration::from_millis(250)),
    (Duration::from_secs(30), Duration::from_millis(750)),
];

#[derive(Default)]
pub struct IdleThrottle {
    idle_for: Duration,
    /// To be taken after this frame. Zero while awake.
    pub sleep: Duration,
}

impl IdleThrottle {
    pub fn update(&mut self, frame: Duration, has_input: bool, has_focus: bool, moving: Animation) {
        self.idle_for = if has_input { Duration::ZERO } else { self.idle_for + frame };
        let idle = match moving {
            Animation::Run => Duration::ZERO,
            Animation::None if has_focus => self.idle_for,
            _ if !has_focus && self.idle_for > STAGES[0].0 => Duration::MAX,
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
    fn a_still_or_unfocused_screen_sleeps_until_there_is_input_but_a_run_never_does() {
        let sleep = |seconds, has_focus, animation| {
            let mut idle = IdleThrottle::default();
            idle.update(Duration::from_secs(seconds), false, has_focus, animation);
            let sleep = idle.sleep.as_millis();
            idle.update(Duration::ZERO, true, has_focus, animation);
            assert_eq!(idle.sleep, Duration::ZERO);
            sleep
        };
        let still = [0, 2, 20, 40].map(|seconds| sleep(seconds, true, Animation::None));
        let scenery = [true, false].map(|has_focus| sleep(2, has_focus, Animation::Scenery));
        assert_eq!((still, scenery), ([0, 80, 250, 750], [0, 750]));
        assert_eq!(sleep(20, false, Animation::Run), 0);
    }
}
