//! A crumbling brick gives way under weight, and comes back once its cell is clear.

use super::*;

/// From the first weight on it until it is gone, and until it is back.
pub const GONE_AFTER: Ticks = Ticks(30);
const BACK_AFTER: Ticks = Ticks(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crumbling;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CrumbleEvent {
    Cracked,
    Crumbled,
    Returned,
}

impl Rules for Crumble {
    type State = Crumbling;
    type Event = CrumbleEvent;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {
        if age == GONE_AFTER {
            tick.emit(me, CrumbleEvent::Crumbled);
        } else if age >= BACK_AFTER
            && !tick.entities().bodies().any(|body| body.overlaps(Aabb::of_cell(me.cell)))
        {
            tick.clear_state(me);
            tick.emit(me, CrumbleEvent::Returned);
        }
    }

    fn on_weight(me: EntityRef<'_, Self>, body: Aabb, tick: &mut Tick<'_>) {
        if body.stands_on(Aabb::of_cell(me.cell)) && tick.entities().state_of(me).is_none() {
            tick.set_state(me, Crumbling);
            tick.emit(me, CrumbleEvent::Cracked);
        }
    }

    fn is_solid(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        entities.age(me.id).is_none_or(|age| age < GONE_AFTER)
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Transient
    }
}
