//! A shade is the other way round from how it started while its link is on.

use super::*;

impl Rules for Shade {
    type State = Never;
    type Event = Never;
    const ASSUMPTION: Assumption = Assumption::FixedLight;

    fn when_lit(me: EntityRef<'_, Self>) -> WhenLit {
        Lamp::when_lit(as_lamp(me))
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }

    fn is_shining(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        Lamp::is_shining(as_lamp(me), entities)
    }
}

fn as_lamp(me: EntityRef<'_, Shade>) -> EntityRef<'_, Lamp> {
    EntityRef { id: me.id, entity: me.entity, settings: &me.settings.lamp }
}
