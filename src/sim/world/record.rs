//! What a replay keeps of a world, and how a world is shown from that alone.

use std::hash::{Hash, Hasher};

use super::{Phase, World};
use crate::sim::jump::Jump;
use crate::sim::tuning::RESPAWN_TIME;
use crate::sim::{Button, Buttons, Controls, Event, Player, Pose, PoseState, Tick, swoop};

impl World {
    pub fn pose(&self) -> Pose {
        let act = match self.phase {
            Phase::Playing => PoseState::Moving(self.player.jump.state),
            Phase::Dead { .. } => PoseState::Dead,
            Phase::Won => PoseState::Won,
        };
        let Player { body, form, facing, .. } = self.player;
        Pose { corner: body.aabb().corner(), form, facing, act }
    }

    /// Of the state that a pose does not show. Replays store it, so its order must not change.
    pub fn checksum(&self) -> u32 {
        let (mut crc, state) = (PortableCrc::default(), &self.state);
        let (speed, jump) = (self.player.speed, self.player.jump);
        let checkpoint = state.checkpoint.map_or(-1, |id| i32::from(id.0));
        (speed, checkpoint, jump.held, jump.coyote, jump.buffer).hash(&mut crc);
        if !self.player.abilities.is_empty() {
            (self.player.swoop, self.player.umbrella).hash(&mut crc);
        }
        for id in state.wisps.keys().chain(state.carried) {
            id.hash(&mut crc);
        }
        for link in state.flipped.keys() {
            link.hash(&mut crc);
        }
        for (id, timed) in state.entities.iter() {
            (id, timed.since, timed.state).hash(&mut crc);
        }
        for (_, lantern) in state.loose.iter() {
            (lantern.body.x, lantern.body.y).hash(&mut crc);
        }
        crc.0.finalize()
    }

    /// A tick in which the ghost is put where a recording has it, whatever today's rules would do.
    pub fn follow(&mut self, pose: Pose, buttons: Buttons) -> Vec<Event> {
        let before = self.pose();
        let mut events = pose.events_since(before);
        let controls = Controls { now: buttons, before: self.buttons };
        self.skip_cutscene(controls);
        if controls.presses(Button::Back) {
            self.forget_checkpoint();
            events = vec![Event::WentBack, Event::Respawned];
        } else if self.phase == Phase::Playing && controls.presses(Button::Restart) {
            events = vec![Event::Restarted, Event::Respawned];
        }
        let last_speed = self.player.speed;
        self.player.speed = pose.corner - before.corner;
        if events.contains(&Event::Respawned) {
            self.respawn();
        } else if self.phase == Phase::Playing {
            self.clock.count_up();
            self.begin_tick(controls, &mut events).update_entities();
        }
        let from = self.player.body.aabb();
        let player = &mut self.player;
        (player.body.x, player.body.y) = (pose.corner.x, pose.corner.y);
        (player.form, player.facing) = (pose.form, pose.facing);
        self.phase = match pose.act {
            PoseState::Moving(state) => {
                player.jump = Jump::new(state);
                Phase::Playing
            }
            PoseState::Dead => Phase::Dead { respawn_in: RESPAWN_TIME },
            PoseState::Won => Phase::Won,
        };
        let mut tick = Tick { ghost_before: from, ..self.begin_tick(controls, &mut events) };
        tick.with_solids(|player, solids, events| {
            swoop::follow(player, last_speed, controls, solids, events)
        });
        tick.touch();
        if let Some(checkpoint) = tick.reached_checkpoint {
            self.save_at(checkpoint, &mut events);
        }
        self.buttons = buttons;
        self.elapsed.count_up();
        events
    }
}

/// Takes numbers as little-endian words of 32 bits, so that every machine gets the same result.
#[derive(Default)]
struct PortableCrc(crc32fast::Hasher);

impl Hasher for PortableCrc {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn write_u16(&mut self, number: u16) {
        self.write_u32(number.into());
    }

    fn write_u32(&mut self, number: u32) {
        self.write(&number.to_le_bytes());
    }

    /// Lengths and enum variants come this way.
    fn write_usize(&mut self, number: usize) {
        self.write_u32(number as u32);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_state_is_checksummed_as_the_same_bytes_on_every_machine() {
        let mut crc = PortableCrc::default();
        (Some(true), 2_u16, -1_i32).hash(&mut crc);
        assert_eq!(
            crc.0.finalize(),
            crc32fast::hash(&[1, 0, 0, 0, 1, 2, 0, 0, 0, 255, 255, 255, 255])
        );
    }
}
