//! When the ghost can appear without a bat or a platform in its way.

use crate::sim::tuning::SPAWN_GRACE;
use crate::sim::{Aabb, Entities, EntityId, HitboxKind, Ticks};

/// What is in the ghost's space at one moment.
#[derive(Clone, Copy)]
enum Occupant {
    None,
    /// It is no danger if it has risen there with the ghost on it.
    Platform(EntityId),
    Danger,
}

struct Timetable<'a> {
    entities: Entities<'a>,
    /// The last one found in the way comes first, since it is likely to be there still.
    movers: Vec<EntityId>,
    /// For each tick from now, once it has been worked out.
    occupants: Vec<Option<Occupant>>,
}

/// How long from now until nothing deadly, and no platform, is in the ghost's space or about to be.
/// Failing that, until none is in it. `None` if one always is.
pub fn wait_until_safe(entities: Entities<'_>) -> Option<Ticks> {
    let near = entities.stage.near(entities.ghost.centre());
    let is_mover = |id: &EntityId| {
        near.platforms.binary_search(id).is_ok()
            || entities.hitbox(*id).is_some_and(|hitbox| hitbox.kind == HitboxKind::Deadly)
    };
    let movers = Vec::from_iter(entities.stage.touching(entities.ghost).filter(is_mover));
    if movers.is_empty() {
        return Some(Ticks::ZERO);
    }
    let cycle = near.cycle.map_or(1, |cycle| cycle.0);
    let occupants = vec![None; (cycle + SPAWN_GRACE.0) as usize];
    let mut timetable = Timetable { entities, movers, occupants };
    timetable
        .first_clear(cycle, SPAWN_GRACE.0)
        .or_else(|| timetable.first_clear(cycle, 0))
        .map(Ticks)
}

impl<'a> Timetable<'a> {
    fn first_clear(&mut self, cycle: u32, grace: u32) -> Option<u32> {
        let mut from = 0;
        'waits: while from < cycle {
            let mut ridden = None;
            // Backward, since a danger rules out every start up to its own tick.
            for wait in (from..=from + grace).rev() {
                match self.occupant(wait) {
                    Occupant::None => {}
                    Occupant::Danger => {
                        from = wait + 1;
                        continue 'waits;
                    }
                    Occupant::Platform(id) => {
                        let under = || self.after(from).platform_under(self.space());
                        if *ridden.get_or_insert_with(under) != Some(id) {
                            from += 1;
                            continue 'waits;
                        }
                    }
                }
            }
            return Some(from);
        }
        None
    }

    fn occupant(&mut self, wait: u32) -> Occupant {
        let occupant = self.occupants[wait as usize].unwrap_or_else(|| self.find_occupant(wait));
        *self.occupants[wait as usize].insert(occupant)
    }

    fn find_occupant(&mut self, wait: u32) -> Occupant {
        let (later, space, mut found) = (self.after(wait), self.space(), Occupant::None);
        for (index, &id) in self.movers.iter().enumerate() {
            // A ferry or a pursuer stands still while the clock skips.
            let is_periodic = later.stage.entity(id).cycle.is_some();
            let entities = if is_periodic { later } else { self.entities };
            let Some(hitbox) = entities.hitbox(id).filter(|it| it.aabb.overlaps(space)) else {
                continue;
            };
            if hitbox.kind == HitboxKind::Deadly || matches!(found, Occupant::Platform(_)) {
                self.movers[..=index].rotate_right(1);
                return Occupant::Danger;
            }
            found = Occupant::Platform(id);
        }
        found
    }

    fn after(&self, wait: u32) -> Entities<'a> {
        Entities { clock: Ticks(self.entities.clock.0 + wait), ..self.entities }
    }

    fn space(&self) -> Aabb {
        self.entities.ghost
    }
}
