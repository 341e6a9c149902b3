//! A watchman does no harm himself, but his light gives the ghost weight. A jumpy one turns round
//! when the ghost says boo.

use super::*;
use crate::level::{AnyMechanic, Entity, Level};

/// How far beyond his light he hears the ghost, so that it can steer him from the dark.
const EARSHOT: Fixed = Fixed(4 * TILE.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turned {
    /// How far ahead of the level's clock he now is in his round.
    shift: Ticks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum WatchmanEvent {
    Spotted,
    /// Always followed by `Startled`.
    Boo,
    Startled,
}

impl Rules for Watchman {
    type State = Turned;
    type Event = WatchmanEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    fn update_nearby(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {
        let entities = tick.entities();
        if tick.controls.presses(Button::Use) && entities.can_startle(me.id) && tick.has_free_hands
        {
            let turned = entities.cycle_phase(me.id).turned_round();
            tick.set_state(me, Turned { shift: patrol::shift_to(turned, &me, tick.clock) });
            tick.emit(me, WatchmanEvent::Boo);
            tick.emit(me, WatchmanEvent::Startled);
        }
    }

    fn on_ghost_lit(me: EntityRef<'_, Self>, tick: &mut Tick<'_>) {
        tick.emit(me, WatchmanEvent::Spotted);
    }

    fn area(me: EntityRef<'_, Self>, _: &Level) -> Aabb {
        let reach = hearing(&me).unwrap_or_default();
        Aabb::of_cell(me.cell).grown(reach, reach)
    }

    fn cycle_shift(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Ticks {
        entities.state_of(me).map_or(Ticks::ZERO, |turned| turned.shift)
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Local
    }
}

impl Entities<'_> {
    /// One who would turn round if the ghost said boo.
    pub fn watchman_in_earshot(self) -> Option<EntityId> {
        let near = &self.stage.near(self.ghost.centre()).entities;
        near.iter().copied().find(|&id| self.can_startle(id))
    }

    fn can_startle(self, id: EntityId) -> bool {
        let entity = self.stage.entity(id);
        hearing(entity).is_some_and(|reach| {
            let ears = Aabb::of_cell(entity.cell).centre() + self.path_offset(id);
            (self.ghost.centre() - ears).length() <= reach
        })
    }
}

/// `None` unless it is a jumpy watchman.
fn hearing(entity: &Entity) -> Option<Fixed> {
    let is_jumpy = matches!(entity.mechanic, AnyMechanic::Watchman(Watchman { is_jumpy: true }));
    entity.light.filter(|_| is_jumpy).map(|radius| Fixed::from(radius) + EARSHOT)
}
