//! The sun stands still, swings to and fro in its cycle, or moves once when its link comes on.

use super::*;
use crate::level::{AnyMechanic, Cell, Level};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SunMoving;

impl Rules for Sun {
    type State = SunMoving;
    type Event = Never;
    const KEEPS_FIRST_SAVE: bool = true;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn is_listening(me: EntityRef<'_, Self>) -> bool {
        me.link.is_some()
    }

    fn follow_link(me: EntityRef<'_, Self>, is_on: bool, tick: &mut Tick<'_>) {
        if is_on && tick.entities().state_of(me).is_none() {
            tick.set_state(me, SunMoving);
        }
    }

    /// The whole level, so that its cycle counts everywhere.
    fn area(_: EntityRef<'_, Self>, level: &Level) -> Aabb {
        Aabb::new(Vector::default(), Cell::new(level.width(), level.height()).into())
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }

    fn persistence(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Persistence {
        let is_moving = entities.age(me.id) < Some(me.settings.time.into());
        if is_moving { Persistence::Timed } else { Persistence::Permanent }
    }
}

impl Entities<'_> {
    pub fn sun_angle(self) -> Option<SunAngle> {
        let id = self.stage.sun()?;
        let entity = self.stage.entity(id);
        let AnyMechanic::Sun(sun) = &entity.mechanic else { return None };
        let time = Ticks::from(sun.time);
        let (done, whole) = match self.age(id) {
            Some(age) => (age.min(time).0.into(), time.0.into()),
            None if entity.cycle.is_some() => (self.cycle_phase(id).share(), patrol::WHOLE),
            None => (0, 1),
        };
        let [from, to] = [sun.from, sun.to].map(|degrees| SunAngle::from(degrees).0);
        Some(SunAngle(from + (to - from) * done / whole))
    }

    pub fn sunlight(self) -> Option<Sunlight> {
        self.sun_angle().map(Sunlight::from_angle)
    }
}
