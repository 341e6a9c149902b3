//! Switches and plates, and the gates that they work.

use super::Things;
use crate::level::{Cell, Link, Role, Tile};
use crate::sim::aabb::Aabb;
use crate::sim::event::Event;
use crate::sim::progress::Progress;
use crate::sim::stage::{Stage, ThingId};
use crate::sim::tuning::GATE_SPAN;
use crate::sim::units::Ticks;

impl Things<'_> {
    /// A link is on while its switches are flipped or a plate of it is down, but not both.
    pub fn is_on(&self, link: Option<Link>) -> bool {
        link.is_some_and(|link| {
            let mut down = self.progress.timers.keys().map(|id| self.stage.thing(id));
            self.progress.flipped.contains(link) != down.any(|plate| plate.link == Some(link))
        })
    }

    /// A gate waits to shut until it and the gates beside it are clear.
    pub fn is_shut(&self, gate: ThingId) -> bool {
        let thing = self.stage.thing(gate);
        let moves_with_it = |cell: Cell| {
            let other = (self.stage.level.tile(cell) == Tile::Gate)
                .then(|| self.stage.thing_at(cell))
                .flatten();
            other
                .map(|id| self.stage.thing(id))
                .is_some_and(|other| (other.link, &other.role) == (thing.link, &thing.role))
        };
        let starts_open = thing.role == Role::Gate { starts_open: true };
        starts_open == self.is_on(thing.link)
            && !self
                .bodies()
                .filter(|body| body.overlaps(self.stage.reach(gate).grown(GATE_SPAN, GATE_SPAN)))
                .flat_map(Aabb::cells)
                .any(moves_with_it)
    }
}

pub fn flip(switch: ThingId, stage: &Stage, progress: &mut Progress, events: &mut Vec<Event>) {
    stage.thing(switch).link.into_iter().for_each(|link| progress.flipped.toggle(link));
    events.push(Event::Switched(switch));
}

/// A plate's timer holds the last moment at which there was weight on it.
pub fn press(
    plate: ThingId,
    clock: Ticks,
    stage: &Stage,
    progress: &mut Progress,
    events: &mut Vec<Event>,
) {
    let is_new = !progress.timers.contains(plate);
    if is_new {
        events.push(Event::PlatePressed(plate));
    }
    if is_new || stage.thing(plate).role != (Role::Plate { hold: None }) {
        progress.timers.set(plate, clock);
    }
}
