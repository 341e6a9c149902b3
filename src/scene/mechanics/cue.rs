//! A cue is unseen in play.

use super::*;
use crate::sim::mechanics::cue::CueEvent;

impl Looks for Cue {
    const ICON: Art = art!("things/cue");
    const IS_SHADED: bool = false;

    fn draw(_: EntityRef<'_, Self>, _: Painter<'_>, _: &mut Layer) {}

    fn feedback(event: CueEvent) -> Feedback {
        match event {
            CueEvent::Cued => Feedback::NONE,
            CueEvent::Shook => sound!("Rumble").shaking(6.0),
            CueEvent::Flashed => sound!("Flash"),
        }
    }
}
