//! A trigger holds its link on from when the ghost first enters it.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entered;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TriggerEvent {
    Triggered,
}

impl Rules for Trigger {
    type State = Entered;
    type Event = TriggerEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        if contact != Contact::LanternEnters && tick.entities().state_of(me).is_none() {
            tick.set_state(me, Entered);
            tick.emit(me, TriggerEvent::Triggered);
        }
    }

    fn is_pressed(_: EntityRef<'_, Self>, _: Entities<'_>) -> bool {
        true
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Permanent
    }
}
