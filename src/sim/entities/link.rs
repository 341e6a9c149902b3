//! Switches and plates, and the gates that they work.

use super::Entities;
use crate::level::{Cell, Link, Role, Tile};
use crate::sim::aabb::Aabb;
use crate::sim::event::Event;
use crate::sim::stage::{EntityId, Stage};
use crate::sim::state::LevelState;
use crate::sim::tuning::GATE_SPAN;
use crate::sim::units::Ticks;

impl Entities<'_> {
    /// A link is on while its switches are flipped or a plate of it is down, but not both.
    pub fn is_on(&self, link: Option<Link>) -> bool {
        link.is_some_and(|link| {
            let mut down = self.progress.timers.keys().map(|id| self.stage.entity(id));
            self.progress.flipped.contains(link) != down.any(|plate| plate.link == Some(link))
        })
    }

    /// A gate waits to shut until it and the gates beside it are clear.
    pub fn is_shut(&self, gate: EntityId) -> bool {
        let entity = self.stage.entity(gate);
        let moves_with_it = |cell: Cell| {
            let other = (self.stage.level.tile(cell) == Tile::Gate)
                .then(|| self.stage.entity_at(cell))
                .flatten();
            other
                .map(|id| self.stage.entity(id))
                .is_some_and(|other| (other.link, &other.role) == (entity.link, &entity.role))
        };
        let starts_open = entity.role == Role::Gate { starts_open: true };
        starts_open == self.is_on(entity.link)
            && !self
                .bodies()
                .filter(|body| body.overlaps(self.stage.reach(gate).grown(GATE_SPAN, GATE_SPAN)))
                .flat_map(Aabb::cells)
                .any(moves_with_it)
    }
}

pub fn flip(switch: EntityId, stage: &Stage, progress: &mut LevelState, events: &mut Vec<Event>) {
    stage.entity(switch).link.into_iter().for_each(|link| progress.flipped.toggle(link));
    events.push(Event::Switched(switch));
}

/// A plate's timer holds the last moment at which there was weight on it.
pub fn press(
    plate: EntityId,
    clock: Ticks,
    stage: &Stage,
    progress: &mut LevelState,
    events: &mut Vec<Event>,
) {
    let is_new = !progress.timers.contains(plate);
    if is_new {
        events.push(Event::PlatePressed(plate));
    }
    if is_new || stage.entity(plate).role != (Role::Plate { hold: None }) {
        progress.timers.set(plate, clock);
    }
}
