//! When two states count as one, and which of them share a search's work.

use std::hash::{BuildHasher, Hash, Hasher};
use std::mem::discriminant;

use rustc_hash::{FxBuildHasher, FxHasher};

use super::drift::drift_times;
use super::moves::{Resolution, WAIT, is_grounded};
use super::{BucketKey, Goal, Task};
use crate::level::{Ability, AnyMechanic, Cell};
use crate::sim::tuning::{SWOOP_END_SPEED, TOP_SPEED, UMBRELLA_TIME};
use crate::sim::{Button, EntityId, Fixed, Form, Persistence, Player, Swoop, TILE, Ticks, World};

/// Lanterns that lie closer together than this make one situation.
const LANTERN_PLACES: Fixed = Fixed(3 * TILE.0);
/// The most waits that it takes to see the sun to the end of its way.
const SUN_STEPS: u32 = 24;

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
        let abilities = self.abilities(player);
        FxBuildHasher
            .hash_one((position, speed, state, jump, keys, use_key, situation, timing, abilities))
    }

    /// What the swoop and the umbrella have in store.
    fn abilities(self, player: &Player) -> impl Hash + use<> {
        let momentum = match player.swoop {
            Swoop::Slammed { impact: speed, .. } | Swoop::Swooping { momentum: speed, .. } => speed,
            _ => Fixed::ZERO,
        };
        let umbrella =
            (player.umbrella.is_open(), player.umbrella.left().0.div_ceil(2 * self.ticks));
        (discriminant(&player.swoop), momentum.steps_of(self.speed), umbrella)
    }

    /// A hash of the clocks and lantern positions, which affect a route's timing only.
    fn timing(self, world: &World) -> u64 {
        let (entities, mut hasher) = (world.entities(), FxHasher::default());
        let step = 2 * self.ticks;
        (cycle_phase(world, step), newest_hole(world)).hash(&mut hasher);
        for script in running_scripts(world) {
            script.hash(&mut hasher);
        }
        for (id, timed) in world.state().entities.iter() {
            let age = timed.age(entities.clock).0;
            let is_near = || is_near(id, world);
            match entities.persistence(id) {
                // Its state is where it is in its cycle, which is counted already.
                Persistence::Local if world.stage().entity(id).cycle.is_some() => {}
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
        let is_at_rest = lantern.is_still(world.entities());
        let place = [lantern.body.x, lantern.body.y].map(|along| along.steps_of(LANTERN_PLACES));
        is_at_rest.then_some(place).hash(&mut hasher);
    }
    hasher.finish()
}

/// Where the periodic entities near the ghost are in their cycle, in steps of so many ticks.
pub fn cycle_phase(world: &World, step: u32) -> Option<u64> {
    let (entities, near) = (world.entities(), world.stage().near(world.player().centre()));
    let cycle = near.cycle?;
    let is_periodic = |id: &EntityId| world.stage().entity(*id).cycle.is_some();
    let mut shifted = world.state().entities.keys().filter(is_periodic);
    if !shifted.any(|id| entities.persistence(id) == Persistence::Local) {
        return Some((entities.clock.0 % cycle.0 / step).into());
    }
    // A watchman who has been turned round no longer keeps to the clock.
    let mut hasher = FxHasher::default();
    for id in near.entities.iter().copied().filter(is_periodic) {
        let phase = entities.cycle_phase(id);
        (phase.in_first_half, phase.since_turn.0 / step).hash(&mut hasher);
    }
    Some(hasher.finish())
}

/// Something that runs once, and may be worth waiting for.
#[derive(Hash)]
pub struct RunningScript {
    id: EntityId,
    /// In ticks: how long a wait for it is.
    pub step: u32,
    steps_done: u32,
}

pub fn running_scripts(world: &World) -> impl Iterator<Item = RunningScript> {
    let entities = world.entities();
    world.state().entities.iter().filter_map(move |(id, timed)| {
        let entity = world.stage().entity(id);
        let step = match &entity.mechanic {
            AnyMechanic::Sun(sun) => WAIT.max(Ticks::from(sun.time).0 / SUN_STEPS),
            AnyMechanic::Cue(_) => WAIT,
            AnyMechanic::Ferry(_) if is_near(id, world) => WAIT,
            AnyMechanic::Pursuer(_) if entity.light.is_some() && is_near(id, world) => WAIT,
            _ => return None,
        };
        let is_running =
            matches!(entities.persistence(id), Persistence::Timed | Persistence::Transient);
        is_running.then(|| RunningScript {
            id,
            step,
            steps_done: timed.age(entities.clock).0 / step,
        })
    })
}

fn is_near(id: EntityId, world: &World) -> bool {
    world.stage().bounds(id).overlaps(world.player().body.aabb().grown(TILE, TILE))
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
    let mut hasher = FxHasher::default();
    let state = (situation(world, goal), cycle_phase(world, WAIT), newest_hole(world).is_some());
    (state, reserves(world.player()), drift_times(world).count()).hash(&mut hasher);
    for script in running_scripts(world) {
        script.hash(&mut hasher);
    }
    (world.player().centre().cell(), hasher.finish())
}

/// Roughly how much speed and umbrella the ghost has. Few states have much of either, and they
/// would wait for ever behind the many that have little.
fn reserves(player: &Player) -> impl Hash + use<> {
    let speed = match player.swoop {
        _ if !player.abilities.contains(Ability::Swoop) => Fixed::ZERO,
        Swoop::Slammed { impact: speed, .. } | Swoop::Swooping { momentum: speed, .. } => speed,
        Swoop::Plunging => player.speed.length(),
        Swoop::Idle => player.speed.x.abs(),
    };
    let speeds = [SWOOP_END_SPEED, (SWOOP_END_SPEED + TOP_SPEED) / 2, TOP_SPEED * 7 / 8];
    let thirds = (3 * player.umbrella.left().0).div_ceil(UMBRELLA_TIME.0);
    (speeds.partition_point(|&least| least < speed), thirds)
}
