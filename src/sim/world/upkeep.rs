//! What the level's things do by themselves, and with the lantern, before the ghost moves.

use std::sync::Arc;

use super::World;
use crate::level::Role;
use crate::sim::aabb::Aabb;
use crate::sim::buttons::{Button, Controls};
use crate::sim::entities::lantern::Loose;
use crate::sim::entities::{crumble, link, patrol};
use crate::sim::event::Event;
use crate::sim::form::Form;
use crate::sim::stage::EntityId;
use crate::sim::tuning::{BAT_STUN_TIME, BELL_REST, CRUMBLE_TIME};
use crate::sim::units::{Ticks, Vector};

impl World {
    pub(super) fn advance_things(&mut self, controls: Controls, events: &mut Vec<Event>) {
        self.clock.count_up();
        self.run_timers(events);
        self.move_lanterns(events);
        if controls.presses(Button::Use) {
            self.use_hands(controls, events);
        }
        let near = self.stage.near(self.player.centre()).lights.iter().copied();
        events.extend(near.filter(|&id| self.has_just_blinked(id)).map(Event::Blinked));
    }

    fn has_just_blinked(&self, id: EntityId) -> bool {
        let Role::Lamp { blink: Some(rhythm), .. } = self.stage.entity(id).role else {
            return false;
        };
        patrol::beat(rhythm, self.clock).since_turn == Ticks::ZERO && self.entities().has_flame(id)
    }

    fn run_timers(&mut self, events: &mut Vec<Event>) {
        for (id, since) in self.progress.timers.clone().iter() {
            let (entities, entity, age) =
                (self.entities(), self.stage.entity(id), Ticks(self.clock.0 - since.0));
            let ending = match entity.role {
                // The weight was noted in the last tick, so even no hold at all lasts through this one.
                Role::Plate { hold: Some(hold) } if age.0 > Ticks::from(hold).0 + 1 => {
                    Event::PlateReleased(id)
                }
                Role::Bell if age >= BELL_REST => {
                    self.progress.timers.remove(id);
                    continue;
                }
                Role::Crumble if age == CRUMBLE_TIME => {
                    events.push(Event::Crumbled(id));
                    continue;
                }
                Role::Crumble
                    if age >= crumble::CYCLE
                        && !entities.is_occupied(Aabb::of_cell(entity.cell)) =>
                {
                    Event::Returned(id)
                }
                Role::Bat { .. }
                    if age >= BAT_STUN_TIME
                        && !entities.patrolling_cell(id).overlaps(entities.ghost) =>
                {
                    Event::Returned(id)
                }
                _ => continue,
            };
            self.progress.timers.remove(id);
            events.push(ending);
        }
    }

    fn move_lanterns(&mut self, events: &mut Vec<Event>) {
        for (id, before) in self.progress.loose.clone().iter() {
            let Some(now) = before.fly(&self.entities().solids(Form::Solid)) else {
                self.progress.loose.remove(id);
                events.push(Event::LanternLost(id));
                continue;
            };
            self.progress.loose.set(id, now);
            let stage = Arc::clone(&self.stage);
            for (switch, _) in stage
                .entities_touching(now.body.aabb())
                .filter(|(_, entity)| entity.role == Role::Switch)
            {
                if !stage.reach(switch).overlaps(before.body.aabb()) {
                    link::flip(switch, &stage, &mut self.progress, events);
                }
            }
            if now.speed == Vector::default() {
                self.weigh_down(now.body.aabb(), events);
            }
        }
    }

    fn use_hands(&mut self, controls: Controls, events: &mut Vec<Event>) {
        if let Some(id) = self.progress.carried.take() {
            let loose = Loose::from_hands(&self.player, controls);
            self.progress.loose.set(id, loose);
            events.push(if loose.speed == Vector::default() {
                Event::PutDown(id)
            } else {
                Event::Thrown(id)
            });
        } else if let Some(id) = self.entities().lantern_in_reach(&self.player) {
            self.progress.loose.remove(id);
            self.progress.carried = Some(id);
            events.push(Event::PickedUp(id));
        }
    }
}
