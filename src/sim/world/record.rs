//! What a replay keeps of a world, and how a world is shown from that alone.

use super::{Phase, World};
use crate::sim::buttons::{Button, Buttons, Controls};
use crate::sim::event::Event;
use crate::sim::jump::Jump;
use crate::sim::pose::{Act, Pose};
use crate::sim::tuning::RESPAWN_TIME;

impl World {
    pub fn pose(&self) -> Pose {
        let act = match self.phase {
            Phase::Playing => Act::Moving(self.player.jump.state),
            Phase::Dead { .. } => Act::Dead,
            Phase::Won => Act::Won,
        };
        Pose {
            corner: self.player.body.aabb().corner(),
            form: self.player.form,
            facing: self.player.facing,
            act,
        }
    }

    /// The state that a pose does not show, as numbers that are the same on every machine.
    pub fn hidden_state(&self) -> impl Iterator<Item = i32> {
        let (speed, jump) = (self.player.speed, self.player.jump);
        let timers = [jump.held, jump.coyote, jump.buffer].map(|ticks| ticks.0 as i32);
        let checkpoint = self.progress.checkpoint.map_or(-1, |id| id.0.into());
        let wisps = self.progress.wisps.keys().chain(self.progress.carried).map(|id| id.0.into());
        let flipped = self.progress.flipped.keys().map(|link| link.0.into());
        let running =
            self.progress.timers.iter().flat_map(|(id, since)| [id.0.into(), since.0 as i32]);
        let lanterns =
            self.progress.loose.iter().flat_map(|(_, loose)| [loose.body.x.0, loose.body.y.0]);
        let entities = wisps.chain(flipped).chain(running).chain(lanterns);
        [speed.x.0, speed.y.0, checkpoint].into_iter().chain(timers).chain(entities)
    }

    /// A tick in which the ghost is put where a recording has it, whatever today's rules would do.
    pub fn follow(&mut self, pose: Pose, buttons: Buttons) -> Vec<Event> {
        let before = self.pose();
        let mut events = pose.events_since(before);
        let controls = Controls { now: buttons, before: self.buttons };
        if self.phase == Phase::Playing && controls.presses(Button::Restart) {
            events = vec![Event::Restarted, Event::Respawned];
        }
        self.player.speed = pose.corner - before.corner;
        if events.contains(&Event::Respawned) {
            self.respawn();
        } else if self.phase == Phase::Playing {
            self.advance_things(controls, &mut events);
        }
        let from = self.player.body.aabb();
        let player = &mut self.player;
        (player.body.x, player.body.y) = (pose.corner.x, pose.corner.y);
        (player.form, player.facing) = (pose.form, pose.facing);
        self.phase = match pose.act {
            Act::Moving(state) => {
                player.jump = Jump::new(state);
                Phase::Playing
            }
            Act::Dead => Phase::Dead { respawn_in: RESPAWN_TIME },
            Act::Won => Phase::Won,
        };
        self.touch_things(from, &mut events);
        self.buttons = buttons;
        self.elapsed.count_up();
        events
    }
}
