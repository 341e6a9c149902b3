//! Either form collects a wisp at a touch.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum WispEvent {
    #[strum(serialize = "wisp")]
    Collected,
}

impl Rules for Wisp {
    type State = Never;
    type Event = WispEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        if contact != Contact::LanternEnters && !tick.state.wisps.contains(me.id) {
            tick.state.wisps.set(me.id, ());
            tick.emit(me, WispEvent::Collected);
        }
    }
}
