//! How hard the air rushes past a ghost that is swooping or plunging.

use super::footsteps;
use crate::level::Ability;
use crate::sim::tuning::{DIVE_SPEED, RUN_SPEED, TOP_SPEED, jump_speed};
use crate::sim::{Fixed, Form, Phase, Ticks, Vector, World};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rush {
    /// From 0, which is silent, to 1.
    pub strength: f32,
    /// Whether it is skimming water.
    pub is_wet: bool,
}

impl Rush {
    /// There is none in a level without the swoop.
    pub fn of(world: &World) -> Option<Self> {
        let player = world.player();
        let is_moving = world.phase() == Phase::Playing;
        player.abilities.contains(Ability::Swoop).then(|| Self {
            strength: if is_moving { strength(player.speed, player.form) } else { 0.0 },
            is_wet: footsteps::is_on_water(world),
        })
    }
}

/// Where the speed lies between the top speed and the fastest ordinary move in its direction.
pub(super) fn strength(speed: Vector, form: Form) -> f32 {
    let vertical = match form {
        // A jump starts a little faster than a fall ends.
        Form::Solid => jump_speed(Ticks::ZERO),
        Form::Spirit => DIVE_SPEED,
    };
    let share = |speed: Fixed, limit: Fixed| speed.abs().0 as f32 / limit.0 as f32;
    let times_ordinary = share(speed.x, RUN_SPEED).max(share(speed.y, vertical));
    if times_ordinary <= 1.0 {
        return 0.0;
    }
    let (speed, top) = (speed.length().0 as f32, TOP_SPEED.0 as f32);
    let ordinary = speed / times_ordinary;
    ((speed - ordinary) / (top - ordinary)).min(1.0)
}
