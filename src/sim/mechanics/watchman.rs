//! A watchman does no harm himself, but his light gives the ghost weight.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum WatchmanEvent {
    Spotted,
}

impl Rules for Watchman {
    type State = Never;
    type Event = WatchmanEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn on_ghost_lit(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {
        tick.emit(me, WatchmanEvent::Spotted);
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }
}
