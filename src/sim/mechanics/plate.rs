//! A plate holds its link on while weight is on it, and for its `hold` after.

use super::*;
use crate::level::{Direction, Level};

const HEIGHT: Fixed = Fixed::pixels(3);

/// Its age is the time since there was weight on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pressed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PlateEvent {
    PlatePressed,
    PlateReleased,
}

impl Rules for Plate {
    type State = Pressed;
    type Event = PlateEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {
        // The weight was noted in the last tick, so even no hold at all lasts through this one.
        if me.settings.hold.is_some_and(|hold| age.0 > Ticks::from(hold).0 + 1) {
            tick.clear_state(me);
            tick.emit(me, PlateEvent::PlateReleased);
        }
    }

    fn on_weight(me: EntityRef<'_, Self>, body: Aabb, tick: &mut Tick<'_>) {
        if !tick.stage.bounds(me.id).overlaps(body) {
            return;
        }
        let is_new = tick.entities().state_of(me).is_none();
        if is_new {
            tick.emit(me, PlateEvent::PlatePressed);
        }
        if is_new || me.settings.hold.is_some() {
            tick.set_state(me, Pressed);
        }
    }

    fn area(me: EntityRef<'_, Self>, _: &Level) -> Aabb {
        Aabb::of_cell(me.cell).edge(Direction::Down, HEIGHT)
    }

    fn is_pressed(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        entities.state_of(me) == Some(Pressed)
    }

    fn persistence(me: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        if me.settings.hold.is_some() { Persistence::Timed } else { Persistence::Permanent }
    }
}
