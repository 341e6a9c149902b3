//! Tells a level's author of the places where the ghost should not have to appear.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::safe_moment::wait_until_safe;
use super::saves::Snapshot;
use super::spawn::spawn_cell;
use super::{Phase, World};
use crate::level::{Cause, Direction, EntityKind, Link, Problem, Spawn, SpawnRisk, Tile};
use crate::sim::dead_end::{Changeable, Mortality, Work, is_cut_off, is_dead_end};
use crate::sim::small_map::SmallSet;
use crate::sim::tuning::SPAWN_GRACE;
use crate::sim::{
    Aabb, Assumption, Buttons, Entities, EntityId, Event, Fixed, JumpState, LevelState,
    Persistence, Stage, Ticks, Vector, hazard,
};

/// For each of the two kinds of test. What is left untested when it is used up gets no warning.
const WORK: Work = Work(2_000_000);
/// A tick costs about as much as looking at this many entities, besides those that are near.
const TICK_WORK: usize = 8;
/// A ghost that is in the air for longer has had time to save itself.
const LONGEST_FALL: Ticks = Ticks(180);
/// The rest are only counted.
const MOST_LISTED: usize = 20;

/// A checkpoint, or the start.
type SpawnId = Option<EntityId>;

/// One warning for each place at most: the start first, and then checkpoints in reading order.
/// `start` is the level before its first tick.
pub fn spawn_warnings(start: &World) -> Vec<Problem> {
    let stage = start.stage();
    let ids = (0..).map(EntityId).zip(&stage.level.entities);
    let checkpoints =
        Vec::from_iter(ids.filter(|(_, it)| it.is(EntityKind::Checkpoint)).map(|(id, _)| Some(id)));
    let mut risks = deadly_spawns(start, &checkpoints);
    for checkpoint in dead_ends(stage, &checkpoints) {
        risks.entry(checkpoint).or_insert(SpawnRisk::DeadEnd);
    }
    let listed = risks.iter().take(MOST_LISTED).map(|(&id, &risk)| {
        let spawn = id.map_or(Spawn::Start, |_| Spawn::Checkpoint);
        Cause::BadSpawn(spawn, spawn_cell(stage, id), risk)
    });
    let rest = risks.len().saturating_sub(MOST_LISTED);
    listed.chain((rest > 0).then_some(Cause::MoreBadSpawns(rest))).map(Problem::from).collect()
}

fn snapshot_at(checkpoint: SpawnId, clock: Ticks) -> Snapshot {
    Snapshot { state: LevelState { checkpoint, ..LevelState::default() }, clock }
}

/// Every place is tried at one phase of the clock before any is tried at the next.
fn deadly_spawns(start: &World, checkpoints: &[SpawnId]) -> BTreeMap<SpawnId, SpawnRisk> {
    let (stage, mut work, mut risks) = (start.stage(), WORK, BTreeMap::new());
    let flipped = switched_links(stage);
    let mut pending = [&[None], checkpoints].concat();
    for clock in phases(stage) {
        pending.retain(|&id| {
            let usual = snapshot_at(id, clock);
            let mut switched = usual.clone();
            switched.state.flipped = flipped.clone();
            let tries = if id.is_some() && flipped.len() > 0 { 2 } else { 1 };
            let mut may_vary = false;
            for save in [usual, switched].into_iter().take(tries) {
                match idle(start, save, &mut work) {
                    Idling::Risky(risk) => return risks.insert(id, risk).is_some(),
                    Idling::SafeForNow => may_vary = true,
                    Idling::AlwaysSafe => {}
                }
            }
            may_vary && id.is_some()
        });
    }
    risks
}

fn switched_links(stage: &Stage) -> SmallSet<Link> {
    let switches = stage.level.entities.iter().filter(|entity| entity.is(EntityKind::Switch));
    switches.filter_map(|switch| Some((switch.link?, ()))).collect()
}

/// Every tick of the level's cycle, in an order that spreads the first few over all of it.
fn phases(stage: &Stage) -> impl Iterator<Item = Ticks> {
    /// Prime, and so sharing no factor with any cycle.
    const STRIDE: u32 = 557;
    let cycle = stage.cycle().map_or(1, |cycle| cycle.0);
    (0..cycle).map(move |index| Ticks(index * STRIDE % cycle))
}

enum Idling {
    Risky(SpawnRisk),
    /// Another phase of the clock may end otherwise.
    SafeForNow,
    AlwaysSafe,
}

/// What comes of pressing nothing until the grace is over and the ghost has landed.
fn idle(start: &World, mut save: Snapshot, work: &mut Work) -> Idling {
    let stage = start.stage();
    let space = save.entities(stage).ghost;
    let mut world = start.clone();
    world.restore(&save);
    if hazard::touches_spikes(&stage.level, world.player.hurt_box()) {
        return Idling::Risky(SpawnRisk::Spikes);
    }
    let cell = space.first_cell();
    let is_firm = matches!(stage.level.tile(cell.next(Direction::Down)), Tile::Brick | Tile::Ledge)
        && !matches!(stage.level.tile(cell), Tile::Wind(_));
    let around = space.grown(Fixed::PIXEL, Fixed::PIXEL);
    let near = stage.touching(around).filter(|&id| may_disturb(id, around, world.entities()));
    let movers = near.count();
    if is_firm && movers == 0 || work.spend(movers * SPAWN_GRACE.0 as usize).is_break() {
        return Idling::AlwaysSafe;
    }
    let is_blocked = wait_until_safe(save.entities(stage)).is_none();
    save.skip_to_safe_moment(stage);
    world.restore(&save);
    let mut is_timed = false;
    for tick in 1..=LONGEST_FALL.0 {
        let near = stage.near(world.player.centre());
        is_timed |= near.cycle.is_some();
        let events = world.tick(Buttons::empty());
        if events.contains(&Event::Died) {
            return Idling::Risky(cause_of_death(&world, &events));
        }
        let has_landed = world.player.jump.state == JumpState::Grounded;
        if work.spend(TICK_WORK + near.entities.len()).is_break()
            || world.phase == Phase::Won
            || has_landed && tick >= SPAWN_GRACE.0
        {
            break;
        }
    }
    match (is_blocked, is_timed) {
        (true, _) => Idling::Risky(SpawnRisk::InPlatform),
        (false, true) => Idling::SafeForNow,
        (false, false) => Idling::AlwaysSafe,
    }
}

/// An entity's bounds take in its light, which disturbs nothing, so this goes by its box.
fn may_disturb(id: EntityId, space: Aabb, entities: Entities<'_>) -> bool {
    let is_dynamic = entities.stage.assumption(id) == Assumption::Dynamic;
    entities.hitbox(id).filter(|_| is_dynamic).is_some_and(|hitbox| {
        let at_home = hitbox.aabb.moved(Vector::default() - entities.path_offset(id));
        let ends = entities.stage.entity(id).path.iter().map(|&end| at_home.moved(end.into()));
        ends.fold(at_home, Aabb::union).overlaps(space)
    })
}

fn cause_of_death(world: &World, events: &[Event]) -> SpawnRisk {
    if events.contains(&Event::Crushed) {
        SpawnRisk::Crushed
    } else if hazard::is_in_pit(world.level(), world.player.centre().y) {
        SpawnRisk::Pit
    } else if hazard::touches_spikes(world.level(), world.player.hurt_box()) {
        SpawnRisk::Spikes
    } else {
        SpawnRisk::Bat
    }
}

/// The checkpoints with no way on once the timed plates have come up, however the rest was left.
fn dead_ends(stage: &Stage, checkpoints: &[SpawnId]) -> Vec<SpawnId> {
    let mut work = WORK;
    let (mut lasting, mut open) = (Changeable::default(), FxHashSet::default());
    let entities = (0..).map(EntityId).zip(&stage.level.entities);
    for (id, control) in entities.filter(|(_, entity)| entity.is_control()) {
        let is_timed = control.is(EntityKind::Plate) && stage.persistence(id) == Persistence::Timed;
        lasting.links.extend(control.link.filter(|_| !is_timed || stage.has_portable_light()));
    }
    // Nearest the exit first, so that each flood soon comes to a checkpoint with a way on.
    let Some(&exit) = stage.exits().first() else { return Vec::new() };
    let mut found = checkpoints.to_vec();
    found.sort_by_key(|&id| spawn_cell(stage, id).steps_to(exit));
    found.retain(|&id| {
        let save = snapshot_at(id, Ticks::ZERO);
        let is_cut_off = work.spend(lasting.links.len()).is_continue()
            && is_cut_off(
                save.entities(stage),
                Mortality::Mortal,
                lasting.clone(),
                &mut work,
                |it| open.contains(&it),
            );
        open.extend((!is_cut_off).then(|| spawn_cell(stage, id)));
        is_cut_off
    });
    // A level that cannot be won at all is the solver's to explain.
    if !found.is_empty()
        && is_dead_end(Snapshot::default().entities(stage), Mortality::Mortal, &mut { WORK })
    {
        found.clear();
    }
    found
}
