//! The moves that a search tries from a state, and when two states count as one.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Goal, Task};
use crate::level::Tile;
use crate::sim::{Button, Buttons, Fixed, Form, Hold, JumpState, Phase, TILE, Ticks, World};

/// How finely a search tells states apart. Coarse is quick, but can miss a narrow way.
#[derive(Clone, Copy, Debug)]
pub struct Grain {
    /// Between one choice of keys and the next.
    pub ticks: u32,
    pub place: Fixed,
    pub speed: Fixed,
}

/// Coarsest first.
pub const GRAINS: [Grain; 4] = [
    Grain { ticks: 6, place: Fixed::pixels(8), speed: Fixed::pixels(2) },
    Grain { ticks: 4, place: Fixed::pixels(4), speed: Fixed::pixels(1) },
    Grain { ticks: 2, place: Fixed::pixels(2), speed: Fixed::pixels(1) },
    Grain { ticks: 1, place: Fixed::pixels(1), speed: Fixed(96) },
];

impl Grain {
    /// Equal for states that are too alike to be worth trying both.
    pub fn key(self, world: &World, task: Task) -> u64 {
        let player = world.player();
        let place = [player.body.x, player.body.y].map(|along| along.steps_of(self.place));
        let speed = [player.speed.x, player.speed.y]
            .map(|along| (along + self.speed / 2).steps_of(self.speed));
        let solid = player.form == Form::Solid;
        let may_jump = player.jump.state == JumpState::Grounded || player.jump.coyote > Ticks::ZERO;
        let jump = solid.then_some((
            may_jump && world.buttons().contains(Button::Jump),
            may_jump,
            player.jump.buffer > Ticks::ZERO,
        ));
        // Under a long hold, going on with the same keys is a move that other keys do not have.
        let keys = (task.hold.get() > self.ticks).then_some(world.buttons());
        let state = solid.then_some(player.jump.state);
        FxBuildHasher.hash_one((place, speed, state, jump, keys, situation(world, task.goal)))
    }

    /// Every hold that is worth trying next.
    pub fn moves(self, world: &World, task: Task) -> impl Iterator<Item = Hold> + use<> {
        let player = world.player();
        let near_ledge = || {
            player
                .body
                .aabb()
                .grown(TILE, TILE * 2)
                .cells()
                .any(|cell| world.level().tile(cell) == Tile::Ledge)
        };
        let down = (player.form == Form::Spirit || near_ledge()).then_some(Button::Down.into());
        let vertical =
            [Some(Buttons::empty()), Some(Button::Jump.into()), down].into_iter().flatten();
        let going_on = (world.elapsed() > Ticks::ZERO).then_some(world.buttons());
        vertical.flat_map(|keys| [keys | Button::Right, keys | Button::Left, keys]).map(
            move |buttons| {
                let least = if Some(buttons) == going_on { 1 } else { task.hold.get() };
                Hold { buttons, ticks: self.ticks.max(least) }
            },
        )
    }
}

/// What has changed in the level, as far as it matters for the goal.
pub fn situation(world: &World, goal: Goal) -> u64 {
    FxBuildHasher.hash_one((goal == Goal::ExitWithAllWisps).then_some(&world.progress().wisps))
}

/// Plays a hold, and returns as much of it as came before any death or win.
pub fn play(world: &mut World, hold: Hold) -> Hold {
    let mut ticks = 0;
    while ticks < hold.ticks && world.phase() == Phase::Playing {
        world.tick(hold.buttons);
        ticks += 1;
    }
    Hold { ticks, ..hold }
}
