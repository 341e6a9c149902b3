//! A blinker shines for the first half of each period, while it is switched on.

use super::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BlinkerEvent {
    /// It went on or off near the ghost.
    Blinked,
}

impl Rules for Blinker {
    type State = Never;
    type Event = BlinkerEvent;
    const ASSUMPTION: Assumption = Assumption::FixedLight;

    fn update_nearby(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {
        let entities = tick.entities();
        if entities.cycle_phase(me.id).since_turn == Ticks::ZERO && is_switched_on(me, entities) {
            tick.emit(me, BlinkerEvent::Blinked);
        }
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }

    fn is_shining(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        is_switched_on(me, entities) && entities.cycle_phase(me.id).in_first_half
    }
}

pub fn is_switched_on(me: EntityRef<'_, Blinker>, entities: Entities<'_>) -> bool {
    me.settings.lamp.starts_lit != entities.is_link_on(me.link)
}
