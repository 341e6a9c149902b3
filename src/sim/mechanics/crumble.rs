//! A crumbling brick gives way under weight, and comes back once its cell is clear.

use std::hash::{Hash, Hasher};

use super::*;
use crate::sim::swoop;

/// From the first weight on it until it is gone, and until it is back.
pub const GONE_AFTER: Ticks = Ticks(30);
const BACK_AFTER: Ticks = Ticks(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Cracked,
    /// By a slam. It is gone at once, and for as long as a cracked one.
    Smashed,
}

/// Released replays have checksums to which a cracked brick's state adds nothing.
impl Hash for Damage {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if *self == Self::Smashed {
            hasher.write_u8(1);
        }
    }
}

/// How long it has been crumbling, counting a smashed one as [`GONE_AFTER`] further on.
pub fn decay(me: EntityRef<'_, Crumble>, entities: Entities<'_>) -> Option<Ticks> {
    let age = entities.age(me.id)?;
    Some(match entities.state_of(me)? {
        Damage::Cracked => age,
        Damage::Smashed => Ticks(age.0 + GONE_AFTER.0),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CrumbleEvent {
    Cracked,
    Crumbled,
    Returned,
}

impl Rules for Crumble {
    type State = Damage;
    type Event = CrumbleEvent;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    fn update_state(me: EntityRef<'_, Self>, _: Ticks, tick: &mut Tick<'_>) {
        let age = decay(me, tick.entities()).unwrap_or_default();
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
        if !body.stands_on(Aabb::of_cell(me.cell)) {
            return;
        }
        if tick.events.contains(&Event::Slammed) && Self::is_solid(me, tick.entities()) {
            swoop::break_through(tick.player);
            tick.set_state(me, Damage::Smashed);
            tick.emit(me, CrumbleEvent::Crumbled);
        } else if tick.entities().state_of(me).is_none() {
            tick.set_state(me, Damage::Cracked);
            tick.emit(me, CrumbleEvent::Cracked);
        }
    }

    fn is_solid(me: EntityRef<'_, Self>, entities: Entities<'_>) -> bool {
        decay(me, entities).is_none_or(|age| age < GONE_AFTER)
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Transient
    }
}
