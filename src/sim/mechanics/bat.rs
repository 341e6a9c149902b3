//! A bat kills at a touch, unless a solid ghost comes down on it.

use super::*;
use crate::sim::tuning::STOMP_SPEED;

/// Its box is this much smaller than its cell on each side.
const INSET: Vector = Vector::new(Fixed::pixels(2), Fixed::pixels(4));
/// Feet that were this far below its top still come down on it.
const STOMP_GRACE: Fixed = Fixed::pixels(6);
pub const STUN_TIME: Ticks = Ticks(180);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stunned;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum BatEvent {
    Stomped,
    Returned,
}

impl Rules for Bat {
    type State = Stunned;
    type Event = BatEvent;
    const ASSUMPTION: Assumption = Assumption::Dynamic;

    /// It does not wake with the ghost inside it.
    fn update_state(me: EntityRef<'_, Self>, age: Ticks, tick: &mut Tick<'_>) {
        let entities = tick.entities();
        let is_clear = !cell_now(me, entities).overlaps(entities.ghost);
        if age >= STUN_TIME && is_clear {
            tick.clear_state(me);
            tick.emit(me, BatEvent::Returned);
        }
    }

    fn on_collide(me: EntityRef<'_, Self>, arriving: &Player, tick: &mut Tick<'_>) {
        if tick.entities().state_of(me) == Some(Stunned) {
            return;
        }
        let bat = cell_now(me, tick.entities()).grown(-INSET.x, -INSET.y);
        let from_above =
            tick.ghost_before.bottom <= bat.top + STOMP_GRACE && arriving.speed.y >= Fixed::ZERO;
        // A stomp is easier to land than a bite.
        let is_underfoot = bat.grown(STOMP_GRACE / 2, Fixed::ZERO).overlaps(arriving.body.aabb());
        if arriving.form == Form::Solid && from_above && is_underfoot {
            tick.player.launch(STOMP_SPEED);
            tick.set_state(me, Stunned);
            tick.emit(me, BatEvent::Stomped);
        } else if bat.overlaps(arriving.hurt_box()) {
            tick.is_hurt = true;
        }
    }

    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        let aabb = cell_now(me, entities).grown(-INSET.x, -INSET.y);
        Some(Hitbox { aabb, kind: HitboxKind::Deadly })
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Transient
    }
}

fn cell_now(me: EntityRef<'_, Bat>, entities: Entities<'_>) -> Aabb {
    Aabb::of_cell(me.cell).moved(entities.path_offset(me.id))
}
