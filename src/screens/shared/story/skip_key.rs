//! Use, in a cutscene: a tap asks for the next line, and holding it skips the scene.
//!
//! Only a press that begins once the scene is under way counts, and the ghost never gets that press.

use super::*;

pub const SKIP_KEY: Control = Control::Use;
const HOLD_TIME: Ticks = Ticks(36);
const LONGEST_TAP: Ticks = Ticks(15);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SkipKey {
    #[default]
    Up,
    /// It is down, and was pressed for the ghost.
    Playing,
    /// It was pressed in a scene, this long ago.
    Held(Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    NextLine,
    Skip,
}

impl SkipKey {
    /// `is_offered` says whether a scene is taking requests.
    pub fn tick(&mut self, held: HeldControls, is_offered: bool) -> Option<Request> {
        let (next, request) = match (*self, held.contains(SKIP_KEY)) {
            (Self::Up, true) if is_offered => (Self::Held(Ticks(1)), None),
            (Self::Up | Self::Playing, true) => (Self::Playing, None),
            (Self::Held(time), true) => {
                let time = Ticks(time.0.saturating_add(1));
                (Self::Held(time), (time == HOLD_TIME).then_some(Request::Skip))
            }
            (Self::Held(time), false) => {
                (Self::Up, (time <= LONGEST_TAP).then_some(Request::NextLine))
            }
            (_, false) => (Self::Up, None),
        };
        *self = next;
        request.filter(|_| is_offered)
    }

    /// What is left of `held` for the ghost.
    pub fn remainder(self, held: HeldControls) -> HeldControls {
        if matches!(self, Self::Held(_)) { held - SKIP_KEY } else { held }
    }

    /// From 0 to 1, when it skips.
    pub fn progress(self) -> f32 {
        let Self::Held(time) = self else { return 0.0 };
        (time.0 as f32 / HOLD_TIME.0 as f32).min(1.0)
    }
}
