//! A switch flips its link each time that the ghost or a thrown lantern comes to it.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum SwitchEvent {
    Switched,
}

impl Rules for Switch {
    type State = Never;
    type Event = SwitchEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        if contact != Contact::GhostStays {
            if let Some(link) = me.link {
                tick.state.flipped.toggle(link);
            }
            tick.emit(me, SwitchEvent::Switched);
        }
    }
}
