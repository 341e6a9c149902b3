//! The moves that a search tries from a state, and when two states count as one.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxBuildHasher, FxHasher};

use super::{BucketKey, Goal, Task};
use crate::level::{Cell, Direction, Level, Tile};
use crate::sim::{
    Button, Buttons, Fixed, Form, Hold, JumpState, Persistence, Phase, TILE, Ticks, Vector, World,
};

/// In ticks: one step of standing still.
const WAIT: u32 = 30;
/// Lanterns that lie closer together than this make one situation.
const LANTERN_PLACES: Fixed = Fixed(3 * TILE.0);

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
    /// Equal for states that are too alike to be worth trying both.
    pub fn key(self, world: &World, task: Task) -> u64 {
        let player = world.player();
        let position = [player.body.x, player.body.y].map(|along| along.steps_of(self.position));
        let speed = [player.speed.x, player.speed.y]
            .map(|along| (along + self.speed / 2).steps_of(self.speed));
        let solid = player.form == Form::Solid;
        let may_jump = is_grounded(world) || player.jump.coyote > Ticks::ZERO;
        let holds_jump = may_jump && world.buttons().contains(Button::Jump);
        let jump = solid.then_some((holds_jump, may_jump, player.jump.buffer > Ticks::ZERO));
        // With a long minimum hold, the keys now down can be held for less time than new ones.
        let keys = (task.hold.get() > self.ticks).then_some(world.buttons());
        let state = solid.then_some(player.jump.state);
        let use_key = world.buttons().contains(Button::Use);
        let (situation, timing) = (situation(world, task.goal), self.timing(world));
        FxBuildHasher.hash_one((position, speed, state, jump, keys, use_key, situation, timing))
    }

    /// A hash of the clocks and lantern positions, which affect a route's timing only.
    fn timing(self, world: &World) -> u64 {
        let (entities, mut hasher) = (world.entities(), FxHasher::default());
        let step = 2 * self.ticks;
        (cycle_phase(world, step), newest_hole(world)).hash(&mut hasher);
        for (id, timed) in world.state().entities.iter() {
            let age = timed.age(entities.clock).0;
            let is_near = || world.stage().bounds(id).overlaps(entities.ghost.grown(TILE, TILE));
            match entities.persistence(id) {
                Persistence::Timed => (id, age / (4 * step)).hash(&mut hasher),
                Persistence::Transient if is_near() => {
                    (id, timed.state, age / step).hash(&mut hasher)
                }
                Persistence::Local if is_near() => (id, timed.state).hash(&mut hasher),
                Persistence::Transient | Persistence::Local => {}
                Persistence::Permanent | Persistence::Cosmetic => {}
            }
        }
        for (_, lantern) in world.state().loose.iter() {
            let position = [lantern.body.x, lantern.body.y];
            position.map(|along| along.steps_of(self.position * 2)).hash(&mut hasher);
        }
        hasher.finish()
    }

    /// Every hold that is worth trying next.
    pub fn moves(self, world: &World, task: Task) -> impl Iterator<Item = Hold> + use<> {
        let player = world.player();
        let nearby = player.body.aabb().grown(TILE, TILE * 2);
        let near_ledge = || nearby.cells().any(|cell| world.level().tile(cell) == Tile::Ledge);
        let down = (player.form == Form::Spirit || near_ledge()).then_some(Button::Down.into());
        let has_lantern =
            world.state().carried.is_some() || world.entities().lantern_in_reach(player).is_some();
        let use_key = has_lantern.then_some(Button::Use.into());
        let extras = [Some(Buttons::empty()), Some(Button::Jump.into()), down, use_key];
        // Waiting for a platform or a brick would otherwise be a long chain of idle moves.
        let is_worth_waiting = cycle_phase(world, 1).is_some()
            || world.state().entities.len() + world.state().loose.len() > 0;
        let wait = (is_worth_waiting && is_grounded(world))
            .then_some(Hold { buttons: Buttons::empty(), ticks: WAIT.max(task.hold.get()) });
        let held = (world.elapsed() > Ticks::ZERO).then_some(world.buttons());
        let steered = |keys: Buttons| [keys | Button::Right, keys | Button::Left, keys];
        let hold = move |buttons| {
            let least = if Some(buttons) == held { 1 } else { task.hold.get() };
            Hold { buttons, ticks: self.ticks.max(least) }
        };
        extras.into_iter().flatten().flat_map(steered).map(hold).chain(wait)
    }
}

/// The lasting changes to the level, as far as they matter for the goal.
pub fn situation(world: &World, goal: Goal) -> u64 {
    let (state, mut hasher) = (world.state(), FxHasher::default());
    let wisps = (goal == Goal::ExitWithAllWisps).then_some(&state.wisps);
    (wisps, &state.flipped, state.carried).hash(&mut hasher);
    for (id, timed) in state.entities.iter() {
        if matches!(world.entities().persistence(id), Persistence::Timed | Persistence::Permanent) {
            (id, timed.state).hash(&mut hasher);
        }
    }
    for (_, lantern) in state.loose.iter() {
        let is_at_rest = lantern.speed == Vector::default();
        let place = [lantern.body.x, lantern.body.y].map(|along| along.steps_of(LANTERN_PLACES));
        is_at_rest.then_some(place).hash(&mut hasher);
    }
    hasher.finish()
}

/// Where the periodic entities near the ghost are in their cycle, in steps of so many ticks.
pub fn cycle_phase(world: &World, step: u32) -> Option<u32> {
    let cycle = world.stage().near(world.player().centre()).cycle?;
    Some(world.entities().clock.0 % cycle.0 / step)
}

/// Roughly where and when a brick last crumbled. Telling every pattern of holes apart would
/// swamp the search, and telling none would lose the way through one.
fn newest_hole(world: &World) -> Option<(Cell, u32)> {
    let (entities, stage) = (world.entities(), world.stage());
    let holes = world.state().entities.iter().filter(|&(id, _)| !entities.is_solid(id));
    let (id, timed) = holes.max_by_key(|(_, timed)| timed.since)?;
    let cell = stage.entity(id).cell;
    Some((Cell::new(cell.column / 4, cell.row), timed.age(entities.clock).0 / (2 * WAIT)))
}

/// The frontier shares a search's work among the buckets that this names.
pub fn bucket_key(world: &World, goal: Goal) -> BucketKey {
    let state = (situation(world, goal), cycle_phase(world, WAIT), newest_hole(world).is_some());
    (world.player().centre().cell(), FxBuildHasher.hash_one(state))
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
