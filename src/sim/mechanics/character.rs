//! A character greets the ghost, and then follows its path once. It never touches the ghost.

use super::*;
use crate::level::Level;
use crate::sim::{EntityId, World};

/// From its cell: a ghost this near is greeted.
pub const NOTICE_DISTANCE: Fixed = Fixed(3 * TILE.0);
/// The same for a hidden one, which must be all but touched.
const FIND_DISTANCE: Fixed = Fixed(TILE.0 / 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Met;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CharacterEvent {
    Greeted,
}

impl Rules for Character {
    type State = Met;
    type Event = CharacterEvent;
    const ASSUMPTION: Assumption = Assumption::Passive;

    /// It does not see through bricks. One that stays where it is greets the ghost each time.
    fn on_touch(me: EntityRef<'_, Self>, contact: Contact, tick: &mut Tick<'_>) {
        let (level, eyes) = (&tick.stage.level, Aabb::of_cell(me.cell).centre().pixel());
        let sees = |ghost: Aabb| {
            Self::area(me, level).overlaps(ghost)
                && is_in_sight(eyes, ghost.centre().pixel(), level)
        };
        let is_new = tick.entities().state_of(me).is_none();
        let is_due = is_new || me.path.is_empty() && !sees(tick.ghost_before);
        let is_ghost = contact != Contact::LanternEnters;
        if me.link.is_none() && is_ghost && is_due && sees(tick.player.body.aabb()) {
            greet(me, tick);
        }
    }

    fn is_listening(me: EntityRef<'_, Self>) -> bool {
        me.link.is_some()
    }

    fn follow_link(me: EntityRef<'_, Self>, is_on: bool, tick: &mut Tick<'_>) {
        if is_on && tick.entities().state_of(me).is_none() {
            greet(me, tick);
        }
    }

    fn area(me: EntityRef<'_, Self>, _: &Level) -> Aabb {
        let reach = if me.settings.is_hidden { FIND_DISTANCE } else { NOTICE_DISTANCE };
        Aabb::of_cell(me.cell).grown(reach, reach)
    }

    fn path_point(me: EntityRef<'_, Self>, entities: Entities<'_>) -> PathPoint {
        Route(&me.path).point(place(me, entities))
    }

    fn hitbox(_: EntityRef<'_, Self>, _: Entities<'_>) -> Option<Hitbox> {
        None
    }

    fn persistence(_: EntityRef<'_, Self>, _: Entities<'_>) -> Persistence {
        Persistence::Cosmetic
    }
}

impl World {
    /// Whether a character has greeted the ghost, or a hidden one has been found.
    pub fn has_met(&self, character: EntityId) -> bool {
        self.entities().age(character).is_some()
    }
}

/// How far along its route it is.
pub fn place(me: EntityRef<'_, Character>, entities: Entities<'_>) -> Fixed {
    entities.age(me.id).map_or(Fixed::ZERO, |age| trip(me).place(age))
}

pub fn is_walking(me: EntityRef<'_, Character>, entities: Entities<'_>) -> bool {
    entities.age(me.id).is_some_and(|age| !trip(me).is_over(age))
}

fn trip(me: EntityRef<'_, Character>) -> Trip {
    Trip::new(Fixed::ZERO, Route(&me.path).length(), me.settings.speed)
}

fn greet(me: EntityRef<'_, Character>, tick: &mut Tick<'_>) {
    tick.set_state(me, Met);
    tick.emit(me, CharacterEvent::Greeted);
}
