//! Tells a level's author of the places where the ghost should not have to appear.

mod conditions;
mod dead_ends;
mod deaths;

use std::collections::{BTreeMap, BTreeSet};

use super::World;
use super::saves::Snapshot;
use super::spawn::spawn_cell;
use crate::level::{Cause, EntityKind, Problem, Spawn, SpawnRisk};
use crate::sim::dead_end::Work;
use crate::sim::{EntityId, LevelState, Ticks};

/// For each of the two kinds of test.
const WORK: Work = Work(2_000_000);
/// The rest are only counted.
const MOST_LISTED: usize = 20;

/// A checkpoint, or the start.
type SpawnId = Option<EntityId>;

#[derive(Default)]
struct Findings {
    risks: BTreeMap<SpawnId, SpawnRisk>,
    /// The work ran out before a test of these was over.
    untested: BTreeSet<SpawnId>,
}

/// One warning for each place at most: the start first, and then checkpoints in reading order.
/// `start` is the level before its first tick.
pub fn spawn_warnings(start: &World) -> Vec<Problem> {
    let stage = start.stage();
    let checkpoints = Vec::from_iter(
        stage.entities().filter(|(_, it)| it.is(EntityKind::Checkpoint)).map(|(id, _)| Some(id)),
    );
    let mut findings = Findings::default();
    findings.add_deaths(start, &checkpoints);
    findings.add_dead_ends(stage, &checkpoints);

    let Findings { risks, mut untested } = findings;
    let listed = risks.iter().take(MOST_LISTED).map(|(&id, &risk)| {
        let spawn = id.map_or(Spawn::Start, |_| Spawn::Checkpoint);
        Cause::BadSpawn(spawn, spawn_cell(stage, id), risk)
    });
    let rest = risks.len().saturating_sub(MOST_LISTED);
    let unlisted = (rest > 0).then_some(Cause::MoreBadSpawns(rest));
    untested.retain(|id| !risks.contains_key(id));
    let untested =
        untested.first().map(|&id| Cause::UntestedSpawns(untested.len(), spawn_cell(stage, id)));
    listed.chain(unlisted).chain(untested).map(Problem::from).collect()
}

fn snapshot_at(checkpoint: SpawnId, clock: Ticks) -> Snapshot {
    Snapshot { state: LevelState { checkpoint, ..LevelState::default() }, clock }
}
