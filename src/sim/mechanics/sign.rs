//! A sign does nothing but say that the ghost has come to it.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SignEvent {
    Read,
}

impl Rules for Sign {
    type State = Never;
    type Event = SignEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        if contact == Contact::GhostEnters {
            tick.emit(me, SignEvent::Read);
        }
    }
}
