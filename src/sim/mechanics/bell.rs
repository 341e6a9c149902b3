//! A bell throws the ghost up, in either form.

use super::*;
use crate::sim::tuning::BELL_SPEED;

/// Between rings. Without it, a bell under a low ceiling would ring on every tick.
const REST: Ticks = Ticks(14);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ringing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BellEvent {
    Rang,
}

impl Rules for Bell {
    type State = Ringing;
    type Event = BellEvent;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {
        if age >= REST {
            tick.clear_state(me);
        }
    }

    /// None rings while the ghost is still on its way out of the last.
    fn before_move(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {
        let is_touched = tick.player.body.aabb().overlaps(Aabb::of_cell(me.cell));
        let is_leaving = tick.player.speed.y <= -BELL_SPEED * 2 / 3;
        if is_touched && !is_leaving && tick.entities().state_of(me).is_none() {
            tick.player.launch(BELL_SPEED);
            tick.set_state(me, Ringing);
            tick.emit(me, BellEvent::Rang);
        }
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Transient
    }
}
