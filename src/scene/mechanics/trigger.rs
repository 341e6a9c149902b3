//! A trigger is unseen in play.

use super::*;
use crate::sim::mechanics::trigger::TriggerEvent;

impl Looks for Trigger {
    const ICON: Art = art!("things/trigger");
    const IS_SHADED: bool = false;

    fn draw(_: EntityRef<'_, Self>, _: Painter<'_>, _: &mut Layer) {}

    fn feedback(event: TriggerEvent) -> Feedback {
        match event {
            TriggerEvent::Triggered => Feedback::NONE,
        }
    }
}
