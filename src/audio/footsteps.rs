//! What is heard underfoot: a solid ghost's steps, and a spirit's splashes on water.

use crate::scene::Sound;
use crate::sim::tuning::{RUN_SPEED, SWOOP_SPEED};
use crate::sim::{Form, JumpState, Phase, Ticks, World, water};

pub const STEP: Sound = Sound::named("Step");
pub const SPLASH: Sound = Sound::named("Skimmed");

/// Half of the running animation.
const STRIDE: Ticks = Ticks(16);
/// Both about two tiles apart, at a drift and in a swoop.
const SLOW_SPLASHES: Ticks = Ticks(15);
const FAST_SPLASHES: Ticks = Ticks(5);

/// The one that falls on this tick, if any does.
pub fn due(world: &World) -> Option<Sound> {
    let player = world.player();
    let speed = player.speed.x.abs();
    if world.phase() != Phase::Playing || speed <= RUN_SPEED / 2 {
        return None;
    }
    let (sound, period) = if is_on_water(world) {
        (SPLASH, if speed > SWOOP_SPEED { FAST_SPLASHES } else { SLOW_SPLASHES })
    } else if player.form == Form::Solid && player.jump.state == JumpState::Grounded {
        (STEP, STRIDE)
    } else {
        return None;
    };
    world.elapsed().0.is_multiple_of(period.0).then_some(sound)
}

pub fn is_on_water(world: &World) -> bool {
    let player = world.player();
    player.form == Form::Spirit && water::is_resting_on(world.level(), player.body.aabb())
}
