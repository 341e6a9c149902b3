//! What follows from where the ghost has ended its move.

use std::sync::Arc;

use super::{Snapshot, World};
use crate::level::{Role, Tile};
use crate::sim::aabb::Aabb;
use crate::sim::entities::bat::Meeting;
use crate::sim::entities::{Entities, link};
use crate::sim::event::Event;
use crate::sim::form::Form;
use crate::sim::stage::EntityId;
use crate::sim::tuning::{LANTERN_KEPT_WITHIN, STOMP_SPEED};
use crate::sim::units::{Fixed, TILE};

impl World {
    /// `before` is where the ghost began the tick.
    pub(super) fn touch_things(&mut self, before: Aabb, events: &mut Vec<Event>) {
        let Self { stage, progress, .. } = self;
        let (body, mut checkpoint) = (self.player.body.aabb(), None);
        for (id, entity) in stage.entities_touching(body) {
            let has_just_come = !stage.reach(id).overlaps(before);
            match entity.role {
                Role::Wisp if !progress.wisps.contains(id) => {
                    progress.wisps.set(id, ());
                    events.push(Event::Wisp(id));
                }
                Role::Switch if has_just_come => link::flip(id, stage, progress, events),
                Role::Sign { .. } if has_just_come => events.push(Event::Read(id)),
                Role::Checkpoint if has_just_come || progress.checkpoint.is_none() => {
                    checkpoint = Some(id)
                }
                _ => {}
            }
        }
        if self.player.form == Form::Solid && self.player.speed.y >= Fixed::ZERO {
            self.weigh_down(body, events);
        }
        if let Some(id) = checkpoint {
            self.save_at(id, events);
        }
    }

    /// Presses the plates that `body` is on, and starts the bricks under it crumbling.
    pub(super) fn weigh_down(&mut self, body: Aabb, events: &mut Vec<Event>) {
        let Self { stage, progress, .. } = self;
        for (id, _) in stage.entities_touching(body).filter(|(_, entity)| entity.role.is_plate()) {
            link::press(id, self.clock, stage, progress, events);
        }
        let underfoot = body.soles().cells().filter(|&cell| {
            TILE * cell.row == body.bottom && stage.level.tile(cell) == Tile::Crumble
        });
        for id in underfoot.filter_map(|cell| stage.entity_at(cell)) {
            if !progress.timers.contains(id) {
                progress.timers.set(id, self.clock);
                events.push(Event::Cracked(id));
            }
        }
    }

    /// Whether one has bitten.
    pub(super) fn meet_bats(&mut self, before: Aabb, events: &mut Vec<Event>) -> bool {
        let Self { stage, progress, player, .. } = self;
        let (arriving, mut bitten) = (*player, false);
        let ghost = arriving.body.aabb();
        for (id, _) in stage
            .entities_touching(ghost)
            .filter(|(_, entity)| matches!(entity.role, Role::Bat { .. }))
        {
            match (Entities { stage, progress, clock: self.clock, ghost })
                .meet(id, &arriving, before)
            {
                Some(Meeting::Stomp) => {
                    progress.timers.set(id, self.clock);
                    player.launch(STOMP_SPEED);
                    events.push(Event::Stomped(id));
                }
                Some(Meeting::Bite) => bitten = true,
                None => {}
            }
        }
        bitten
    }

    /// Bricks and bats are saved as whole, and a lantern as at home unless it is near or on a plate.
    fn save_at(&mut self, checkpoint: EntityId, events: &mut Vec<Event>) {
        self.progress.checkpoint = Some(checkpoint);
        let is_plate = |id| self.stage.entity(id).role.is_plate();
        let mut progress = self.progress.clone();
        self.progress
            .timers
            .keys()
            .filter(|&id| !is_plate(id))
            .for_each(|id| progress.timers.remove(id));
        for (id, lantern) in self.progress.loose.iter() {
            let is_near = self
                .stage
                .reach(checkpoint)
                .grown(LANTERN_KEPT_WITHIN, LANTERN_KEPT_WITHIN)
                .overlaps(lantern.body.aabb());
            if !is_near
                && !self.stage.entities_touching(lantern.body.aabb()).any(|(id, _)| is_plate(id))
            {
                progress.loose.remove(id);
            }
        }
        let saved = &self.saved.progress;
        if (saved.checkpoint, &saved.wisps) != (progress.checkpoint, &progress.wisps) {
            events.push(Event::Checkpoint(checkpoint));
        }
        self.saved = Arc::new(Snapshot { progress, clock: self.clock });
    }
}
