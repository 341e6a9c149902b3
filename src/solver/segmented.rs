//! Solves a long level in segments, from one milestone (a waypoint, checkpoint or wisp) to the next.
//!
//! Each milestone that is reached becomes the root of a new search, so that only a hard segment
//! needs a fine resolution. Older roots are kept, since the newest may be a dead end.

use rustc_hash::FxHashSet;

use super::distances::{DistanceMap, manhattan};
use super::moves::{RESOLUTIONS, Resolution, play};
use super::race::{Race, is_race};
use super::rollout::rollout;
use super::similarity::situation;
use super::{Activity, Budget, Budgeted, Goal, OutOfBudget, Search, SearchHit, Task, checkpoints};
use crate::level::{Cell, Waypoint, WaypointKind};
use crate::sim::{Aabb, Button, EntityId, Fixed, Hold, Keys, Phase, World};

/// A milestone counts only if some keys keep the ghost alive for this long after it.
const SAFE_TICKS: u32 = 45;

/// With a lantern to move, a search never runs out of states, so one for a waypoint gives up after
/// this many, or twice as many for each later strategy.
const WAYPOINT_STATES: u64 = 30_000;
/// For each strategy. A lantern can lie in so many places that arrivals would never stop differing.
const ROOTS_PER_WAYPOINT: usize = 3;
/// A lantern that only brushes a cell is not in it.
const LEAVE_MARGIN: Fixed = Fixed::pixels(3);

#[derive(Clone, Copy)]
enum Strategy {
    Race(Race),
    Search(Resolution),
    Rollouts { tries: u32 },
}

/// What is tried from a root, cheapest first.
const STRATEGIES: [Strategy; 7] = [
    Strategy::Search(RESOLUTIONS[0]),
    Strategy::Rollouts { tries: 200 },
    Strategy::Rollouts { tries: 2000 },
    Strategy::Search(RESOLUTIONS[1]),
    Strategy::Rollouts { tries: 20_000 },
    Strategy::Search(RESOLUTIONS[2]),
    Strategy::Search(RESOLUTIONS[3]),
];

/// These come first in a level that [`is_race`].
const RACES: [Strategy; 2] = [
    Strategy::Race(Race { resolution: RESOLUTIONS[0], breadth: 1 }),
    Strategy::Race(Race { resolution: RESOLUTIONS[1], breadth: 3 }),
];

pub enum SegmentResult {
    Won(Keys),
    Advanced,
    Failed,
    NoneLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Milestone {
    waypoints_passed: usize,
    checkpoint: Option<EntityId>,
    situation: u64,
    restarts: usize,
    /// Counts as a difference, since a finer search may arrive in a better state.
    strategy: usize,
}

struct SearchRoot {
    world: World,
    keys: Keys,
    waypoints_passed: usize,
    /// The checkpoints that the ghost has still to restart at.
    to_restart_at: Vec<Cell>,
    /// The index of the next one to try from here.
    strategy: usize,
}

impl SearchRoot {
    /// Which of the restarts the ghost can make just now.
    fn restart_due(&self, world: &World) -> Option<usize> {
        let checkpoint = world.stage().entity(world.state().checkpoint?).cell;
        self.to_restart_at.iter().position(|&cell| cell == checkpoint)
    }
}

pub struct SegmentedSearch {
    task: Task,
    strategies: Vec<Strategy>,
    waypoints: Vec<Waypoint>,
    roots: Vec<SearchRoot>,
    reached: FxHashSet<Milestone>,
    /// The last segment's targets, and the distances to them.
    heuristic: Option<(Vec<Cell>, DistanceMap)>,
}

impl SegmentedSearch {
    pub fn new(start: &World, task: Task) -> Self {
        let stage = start.stage();
        let is_optional = |cell| stage.wisps().chain(stage.secrets()).any(|(_, at)| at == cell);
        let on_the_way = |waypoint: &Waypoint| {
            task.goal == Goal::ExitWithAllWisps || !is_optional(waypoint.cell)
        };
        let waypoints = waypoints_ahead(start).iter().copied().filter(on_the_way).collect();
        let restarts = task.goal == Goal::ExitFromEveryCheckpoint;
        let to_restart_at = checkpoints(start.level()).filter(|_| restarts).collect();
        let (world, keys) = (start.clone(), Keys::default());
        let root = SearchRoot { world, keys, waypoints_passed: 0, to_restart_at, strategy: 0 };
        let races = RACES.into_iter().filter(|_| is_race(start.level()));
        let strategies = races.chain(STRATEGIES).collect();
        Self {
            task,
            strategies,
            waypoints,
            roots: vec![root],
            reached: FxHashSet::default(),
            heuristic: None,
        }
    }

    pub fn next_segment(&mut self, budget: &mut Budget) -> Budgeted<SegmentResult> {
        budget.activity = Activity::Searching;
        let Some(index) = self.choose_root() else { return Ok(SegmentResult::NoneLeft) };
        self.update_heuristic(index)?;
        let root = &self.roots[index];
        let heuristic = self.heuristic.as_ref().map(|(_, distances)| distances);
        let is_target = |world: &World| {
            self.task.goal.is_met(world) && root.to_restart_at.is_empty()
                || self.milestone(root, world).is_some()
        };
        let has_waypoint = root.waypoints_passed < self.waypoints.len();
        let is_capped = has_waypoint && root.world.stage().has_portable_light();
        let cap = if is_capped { WAYPOINT_STATES << root.strategy } else { u64::MAX };
        let found = budget.within(cap, |budget| match self.strategies[root.strategy] {
            Strategy::Race(race) => race.run(&root.world, self.task, heuristic, budget, is_target),
            Strategy::Search(resolution) => {
                let search = Search { task: self.task, ..Search::new(resolution, heuristic) };
                search.run(&root.world, budget, is_target)
            }
            Strategy::Rollouts { tries } => {
                rollout(&root.world, self.task, tries, budget, is_target)
            }
        });
        let SearchHit { mut world, keys } = match found {
            Ok(Some(found)) => found,
            // Another root may need less.
            Err(OutOfBudget::Memory) if self.roots.len() > 1 => {
                self.roots.remove(index);
                return Ok(SegmentResult::Failed);
            }
            Err(limit) if limit != OutOfBudget::States || !budget.has_states_left() => {
                return Err(limit);
            }
            // The search has tried every state, or reached its cap.
            Ok(None) | Err(_) => {
                self.roots[index].strategy += 1;
                return Ok(SegmentResult::Failed);
            }
        };
        let mut keys: Keys = root.keys.holds().iter().chain(keys.holds()).copied().collect();
        let Some(milestone) = self.milestone(root, &world) else {
            return Ok(SegmentResult::Won(keys));
        };
        self.reached.insert(milestone);
        let mut to_restart_at = root.to_restart_at.clone();
        if let Some(due) = root.restart_due(&world) {
            to_restart_at.remove(due);
            let restart = Hold { buttons: Button::Restart.into(), ticks: self.task.hold.get() };
            let checkpoint = world.state().checkpoint;
            keys.push(play(&mut world, restart));
            // A save that is a dead end gives way to an earlier one, which shows nothing about it.
            if world.state().checkpoint != checkpoint {
                return Ok(SegmentResult::Failed);
            }
        }
        let waypoints_passed = milestone.waypoints_passed;
        self.roots.push(SearchRoot { world, keys, waypoints_passed, to_restart_at, strategy: 0 });
        Ok(SegmentResult::Advanced)
    }

    /// The first waypoint that no route has come to.
    pub fn unreached_waypoint(&self) -> Option<Waypoint> {
        let passed = self.reached.iter().map(|milestone| milestone.waypoints_passed).max();
        self.waypoints.get(passed.unwrap_or(0)).copied()
    }

    /// The root whose next strategy is cheapest. The newest may run one strategy ahead of the rest.
    fn choose_root(&self) -> Option<usize> {
        let newest = self.roots.len() - 1;
        let open =
            (0..=newest).rev().filter(|&index| self.roots[index].strategy < self.strategies.len());
        open.min_by_key(|&index| self.roots[index].strategy + usize::from(index != newest))
    }

    /// Aims at the next waypoint, or else the missing wisps, or else the restarts, or else the exit.
    fn update_heuristic(&mut self, index: usize) -> Budgeted<()> {
        let SearchRoot { world, waypoints_passed, to_restart_at, .. } = &self.roots[index];
        let targets: Vec<Cell> = match self.waypoints.get(*waypoints_passed) {
            Some(waypoint) => vec![waypoint.cell],
            None if self.task.goal.wisps_missing(world) > 0 => {
                let wisps =
                    world.stage().wisps().filter(|&(id, _)| !world.state().wisps.contains(id));
                wisps.map(|(_, cell)| cell).collect()
            }
            None if !to_restart_at.is_empty() => to_restart_at.clone(),
            None => world.stage().exits().to_vec(),
        };
        if self.heuristic.as_ref().is_none_or(|(old_targets, _)| *old_targets != targets) {
            // Freed first, since the map of a large level takes 64 MiB.
            self.heuristic = None;
            let distances = DistanceMap::flood(world.level(), targets.iter().copied())?;
            self.heuristic = Some((targets, distances));
        }
        Ok(())
    }

    /// The new milestone that `world` has reached since `root`, if it has.
    fn milestone(&self, root: &SearchRoot, world: &World) -> Option<Milestone> {
        let goal = self.task.goal;
        let next_waypoint = self.waypoints.get(root.waypoints_passed);
        let at_waypoint = next_waypoint.is_some_and(|&waypoint| is_at(waypoint, world));
        let at_checkpoint = root.restart_due(world).is_some()
            || next_waypoint.is_none() && self.is_worthwhile_checkpoint(root, world);
        let has_new_wisp =
            next_waypoint.is_none() && goal.wisps_missing(world) < goal.wisps_missing(&root.world);
        if !(at_waypoint || at_checkpoint || has_new_wisp) {
            return None;
        }
        let waypoints_passed = root.waypoints_passed + usize::from(at_waypoint);
        let checkpoint = world.state().checkpoint.filter(|_| at_checkpoint);
        let (situation, restarts) = (situation(world, goal), root.to_restart_at.len());
        let strategy = root.strategy;
        let milestone = Milestone { waypoints_passed, checkpoint, situation, restarts, strategy };
        let alike = self.reached.iter().filter(|other| {
            other.waypoints_passed == waypoints_passed && other.strategy == strategy
        });
        let is_crowded = at_waypoint && alike.count() >= ROOTS_PER_WAYPOINT;
        let is_new = !is_crowded && !self.reached.contains(&milestone);
        (is_new && world.phase() == Phase::Playing && self.is_safe(world)).then_some(milestone)
    }

    /// With wisps or restarts still to do, pressing on could leave one behind for good.
    fn is_worthwhile_checkpoint(&self, root: &SearchRoot, world: &World) -> bool {
        world.state().checkpoint != root.world.state().checkpoint
            && self.task.goal.wisps_missing(world) == 0
            && root.to_restart_at.is_empty()
    }

    fn is_safe(&self, world: &World) -> bool {
        RESOLUTIONS[0].moves(world, self.task).any(|hold| {
            let mut later = world.clone();
            play(&mut later, Hold { ticks: SAFE_TICKS, ..hold });
            later.phase() == Phase::Playing
        })
    }
}

/// A ghost that starts at a checkpoint skips the waypoints before the nearest one.
fn waypoints_ahead(world: &World) -> &[Waypoint] {
    let waypoints = &world.level().waypoints;
    let Some(checkpoint) = world.state().checkpoint else { return waypoints };
    let here = world.stage().entity(checkpoint).cell;
    let nearest = (0..waypoints.len()).min_by_key(|&index| manhattan(waypoints[index].cell, here));
    &waypoints[nearest.unwrap_or(0)..]
}

fn is_at(Waypoint { kind, cell }: Waypoint, world: &World) -> bool {
    let (space, progress) = (Aabb::of_cell(cell), world.state());
    let is_there = world.player().body.aabb().overlaps(space);
    match kind {
        WaypointKind::Visit => is_there,
        WaypointKind::Carry => is_there && progress.carried.is_some(),
        WaypointKind::Leave => progress.loose.iter().any(|(_, lantern)| {
            lantern.is_still(world.entities())
                && space.overlaps(lantern.body.aabb().grown(-LEAVE_MARGIN, -LEAVE_MARGIN))
        }),
    }
}
