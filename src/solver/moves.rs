//! The moves that a search tries from a state.

use super::Task;
use super::drift::drift_times;
use super::similarity::{cycle_phase, running_scripts};
use crate::level::{Ability, Cell, Direction, Level, Tile};
use crate::sim::{Button, Buttons, Fixed, Form, Hold, JumpState, Phase, TILE, Ticks, World};

/// In ticks: one step of standing still.
pub const WAIT: u32 = 30;

/// How finely a search tells states apart. Coarse is quick, but can miss a narrow route.
#[derive(Clone, Copy, Debug)]
pub struct Resolution {
    /// Between one choice of keys and the next.
    pub ticks: u32,
    pub position: Fixed,
    pub speed: Fixed,
}

/// Coarsest first.
pub const RESOLUTIONS: [Resolution; 4] = [
    Resolution { ticks: 6, position: Fixed::pixels(8), speed: Fixed::pixels(2) },
    Resolution { ticks: 4, position: Fixed::pixels(4), speed: Fixed::pixels(1) },
    Resolution { ticks: 2, position: Fixed::pixels(2), speed: Fixed::pixels(1) },
    Resolution { ticks: 1, position: Fixed::pixels(1), speed: Fixed(96) },
];

impl Resolution {
    /// Every hold that is worth trying next.
    pub fn moves(self, world: &World, task: Task) -> impl Iterator<Item = Hold> + use<> {
        let player = world.player();
        let nearby = player.body.aabb().grown(TILE, TILE * 2);
        let near_ledge = || nearby.cells().any(|cell| world.level().tile(cell) == Tile::Ledge);
        let may_plunge = player.abilities.contains(Ability::Swoop) && !is_grounded(world);
        let may_go_down = player.form == Form::Spirit || may_plunge || near_ledge();
        let has_umbrella = has_umbrella(world);
        let may_use = has_umbrella
            || world.state().carried.is_some()
            || world.entities().lantern_in_reach(player).is_some()
            || world.entities().watchman_in_earshot().is_some();
        let extras = [
            Some(Buttons::empty()),
            Some(Button::Jump.into()),
            may_go_down.then_some(Button::Down.into()),
            may_use.then_some(Button::Use.into()),
            has_umbrella.then_some(Button::Use | Button::Jump),
        ];
        // Waiting for a platform or a brick would otherwise be a long chain of idle moves.
        let is_worth_waiting = cycle_phase(world, 1).is_some()
            || world.state().entities.len() + world.state().loose.len() > 0;
        let wait = (is_worth_waiting && is_grounded(world)).then(|| {
            let step = running_scripts(world).map(|script| script.step).min().unwrap_or(WAIT);
            Hold { buttons: Buttons::empty(), ticks: step.max(task.hold.get()) }
        });
        let drift = wait.and_then(|wait| {
            let ticks = drift_times(world).min().filter(|&ticks| ticks > wait.ticks)?;
            Some(Hold { ticks, ..wait })
        });
        let held = (world.elapsed() > Ticks::ZERO).then_some(world.buttons());
        let steered = |keys: Buttons| [keys | Button::Right, keys | Button::Left, keys];
        let hold = move |buttons| {
            let least = if Some(buttons) == held { 1 } else { task.hold.get() };
            Hold { buttons, ticks: self.ticks.max(least) }
        };
        extras.into_iter().flatten().flat_map(steered).map(hold).chain(wait).chain(drift)
    }
}

/// Whether Use may open the umbrella, or keep it open.
fn has_umbrella(world: &World) -> bool {
    let player = world.player();
    player.abilities.contains(Ability::Umbrella)
        && world.state().carried.is_none()
        && (player.umbrella.left() > Ticks::ZERO || is_grounded(world))
}

pub fn is_grounded(world: &World) -> bool {
    world.player().jump.state == JumpState::Grounded
}

/// Whether there is something to stand on under `cell`.
pub fn is_floor(level: &Level, cell: Cell) -> bool {
    level.tile(cell.next(Direction::Down)).is_floor()
}

/// The floor cell in which a living ghost stands, if it does.
pub fn standing_in(world: &World) -> Option<Cell> {
    let cell = world.player().centre().cell();
    let standing = world.phase() == Phase::Playing && is_grounded(world);
    (standing && is_floor(world.level(), cell)).then_some(cell)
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
