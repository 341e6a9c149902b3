//! A pursuer follows its path once, at a steady speed, and catches the ghost only while it does.

use super::*;
use crate::level::Level;

/// Its box is this much smaller than its size on each side.
const INSET: Fixed = Fixed::pixels(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chasing {
    /// The place on its route where it began. From before the start, it waits there for a while.
    from: Fixed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PursuerEvent {
    PursuerStarted,
    Caught,
}

impl Rules for Pursuer {
    type State = Chasing;
    type Event = PursuerEvent;
    const ASSUMPTION: Assumption = Assumption::Deadly;

    fn on_collide(me: EntityRef<'_, Self>, arriving: &Player, tick: &mut Tick<'_>) {
        let hitbox = Self::hitbox(me, tick.entities());
        if hitbox.is_some_and(|hitbox| hitbox.aabb.overlaps(arriving.hurt_box())) {
            tick.is_hurt = true;
            if !tick.controls.holds(Button::Invulnerable) {
                tick.emit(me, PursuerEvent::Caught);
            }
        }
    }

    fn is_listening(_: EntityRef<'_, Self>) -> bool {
        true
    }

    fn follow_link(me: EntityRef<'_, Self>, is_on: bool, tick: &mut Tick<'_>) {
        if (is_on || me.link.is_none()) && tick.entities().state_of(me).is_none() {
            tick.set_state(me, Chasing { from: Fixed::ZERO });
            tick.emit(me, PursuerEvent::PursuerStarted);
        }
    }

    /// However close it was when the checkpoint was taken, each try has the same lead.
    fn restarted(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Chasing> {
        let (route, home) = (Route(&me.path), Self::area(me, &entities.stage.level));
        let mut clear = route.nearest(entities.ghost.centre() - home.centre());
        // A chase that is over stays so, but a guide comes back for a ghost that it left behind.
        let is_needed = !me.settings.catches && clear < route.length();
        if has_finished(me, entities) && !is_needed {
            return None;
        }
        while clear > Fixed::ZERO && home.moved(route.point(clear).offset).overlaps(entities.ghost)
        {
            clear = clear - TILE / 4;
        }
        Some(Chasing { from: clear - distance_in(me, me.settings.lead.into()) })
    }

    /// It stands on the bottom of its cell.
    fn area(me: EntityRef<'_, Self>, _: &Level) -> Aabb {
        let side = Fixed::from(me.settings.size);
        let feet = Aabb::of_cell(me.cell).bottom_centre();
        Body::standing_at(feet, Vector::new(side, side)).aabb().grown(-INSET, -INSET)
    }

    fn path_point(me: EntityRef<'_, Self>, entities: Entities<'_>) -> PathPoint {
        Route(&me.path).point(place(me, entities).unwrap_or_default())
    }

    fn hitbox(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Option<Hitbox> {
        (me.settings.catches && is_chasing(me, entities)).then(|| Hitbox {
            aabb: Self::area(me, &entities.stage.level).moved(entities.path_offset(me.id)),
            kind: HitboxKind::Deadly,
        })
    }

    fn persistence(me: EntityRef<'_, Self>, entities: Entities<'_>) -> Persistence {
        if has_finished(me, entities) { Persistence::Permanent } else { Persistence::Timed }
    }
}

/// How far along its route it is, once it has been set off. It may be beyond either end.
pub fn place(me: EntityRef<'_, Pursuer>, entities: Entities<'_>) -> Option<Fixed> {
    Some(entities.state_of(me)?.from + distance_in(me, entities.age(me.id)?))
}

pub fn is_chasing(me: EntityRef<'_, Pursuer>, entities: Entities<'_>) -> bool {
    place(me, entities) >= Some(Fixed::ZERO) && !has_finished(me, entities)
}

fn has_finished(me: EntityRef<'_, Pursuer>, entities: Entities<'_>) -> bool {
    place(me, entities) >= Some(Route(&me.path).length())
}

fn distance_in(me: EntityRef<'_, Pursuer>, time: Ticks) -> Fixed {
    // Enough for the longest route at the lowest speed, and not enough to overflow at the highest.
    const AN_HOUR: u32 = 3600 * TICKS_PER_SECOND;
    Fixed::from(me.settings.speed) * time.0.min(AN_HOUR) as i32
}
