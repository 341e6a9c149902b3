//! Solves a long level in legs, from one milestone to the next.
//!
//! Each milestone that is reached becomes a camp, and the search sets out afresh from there, so
//! that only a hard leg pays for a fine grain. Older camps are kept, since the newest may be a
//! dead end.

use rustc_hash::FxHashSet;

use super::budget::{Activity, Budget, OutOfBudget};
use super::distances::DistanceMap;
use super::moves::{RESOLUTIONS, Resolution, play, situation};
use super::rollout::rollout;
use super::search::{Search, SearchHit};
use super::{Goal, Task};
use crate::level::{Cell, Role, Waypoint, WaypointKind};
use crate::sim::{Aabb, Button, EntityId, Fixed, Hold, Keys, Phase, Vector, World};

/// A milestone counts only if some keys keep the ghost alive for this long after it.
const SAFE_TICKS: u32 = 45;

/// With a lantern to move, a search never runs out of states, so one for a waypoint gives up after
/// this many, or twice as many for each dearer method.
const WAYPOINT_STATES: u64 = 30_000;
/// For each method. A lantern can lie in so many places that arrivals would never stop differing.
const ROOTS_PER_WAYPOINT: usize = 3;
/// A lantern that only brushes a cell is not in it.
const LEAVE_MARGIN: Fixed = Fixed::pixels(3);

#[derive(Clone, Copy)]
enum Strategy {
    Search(Resolution),
    Rollouts { tries: u32 },
}

/// What is tried from a camp, cheapest first.
const STRATEGIES: [Strategy; 7] = [
    Strategy::Search(RESOLUTIONS[0]),
    Strategy::Rollouts { tries: 200 },
    Strategy::Rollouts { tries: 2000 },
    Strategy::Search(RESOLUTIONS[1]),
    Strategy::Rollouts { tries: 20_000 },
    Strategy::Search(RESOLUTIONS[2]),
    Strategy::Search(RESOLUTIONS[3]),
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
}

struct SearchRoot {
    world: World,
    keys: Keys,
    waypoints_passed: usize,
    /// The checkpoints that the ghost has still to restart at.
    to_restart_at: Vec<Cell>,
    /// The next one to try from here.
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
    waypoints: Vec<Waypoint>,
    roots: Vec<SearchRoot>,
    /// With the method that found it: a finer search may arrive in better shape.
    rooted_at: FxHashSet<(Milestone, usize)>,
    /// The last leg's targets, and the way to them.
    heuristic: Option<(Vec<Cell>, DistanceMap)>,
}

impl SegmentedSearch {
    pub fn new(start: &World, task: Task) -> Self {
        let level = start.level();
        let is_wisp = |cell| start.stage().wisps().any(|(_, wisp)| wisp == cell);
        let checkpoints = level
            .entities
            .iter()
            .filter(|entity| entity.role == Role::Checkpoint)
            .map(|entity| entity.cell);
        let on_the_way =
            |waypoint: &Waypoint| task.goal == Goal::ExitWithAllWisps || !is_wisp(waypoint.cell);
        Self {
            task,
            waypoints: waypoints_ahead(start).iter().copied().filter(on_the_way).collect(),
            roots: vec![SearchRoot {
                world: start.clone(),
                keys: Keys::default(),
                waypoints_passed: 0,
                to_restart_at: checkpoints
                    .filter(|_| task.goal == Goal::ExitFromEveryCheckpoint)
                    .collect(),
                strategy: 0,
            }],
            rooted_at: FxHashSet::default(),
            heuristic: None,
        }
    }

    pub fn next_segment(&mut self, budget: &mut Budget<'_>) -> Result<SegmentResult, OutOfBudget> {
        budget.activity = Activity::Searching;
        let Some(index) = self.choose_root() else { return Ok(SegmentResult::NoneLeft) };
        self.update_heuristic(index);
        let root = &self.roots[index];
        let heuristic = self.heuristic.as_ref().map(|(_, distances)| distances);
        let is_target = |world: &World| {
            self.task.goal.is_met(world) && root.to_restart_at.is_empty()
                || self.milestone(root, world).is_some()
        };
        let has_waypoint = root.waypoints_passed < self.waypoints.len();
        let cap = if has_waypoint && root.world.stage().has_lanterns() {
            WAYPOINT_STATES << root.strategy
        } else {
            u64::MAX
        };
        let found =
            budget.cap(cap, |budget| match STRATEGIES[root.strategy] {
                Strategy::Search(resolution) => Search { task: self.task, resolution, heuristic }
                    .run(&root.world, budget, is_target),
                Strategy::Rollouts { tries } => {
                    rollout(&root.world, self.task, tries, budget, is_target)
                }
            });
        let SearchHit { mut world, keys } = match found {
            Ok(Some(found)) => found,
            // Another camp may need less.
            Err(OutOfBudget::Memory) if self.roots.len() > 1 => {
                self.roots.remove(index);
                return Ok(SegmentResult::Failed);
            }
            Err(limit) => return Err(limit),
            Ok(None) => {
                self.roots[index].strategy += 1;
                return Ok(SegmentResult::Failed);
            }
        };
        let mut keys: Keys = root.keys.holds().iter().chain(keys.holds()).copied().collect();
        let Some(milestone) = self.milestone(root, &world) else {
            return Ok(SegmentResult::Won(keys));
        };
        self.rooted_at.insert((milestone, root.strategy));
        let mut to_restart_at = root.to_restart_at.clone();
        if let Some(due) = root.restart_due(&world) {
            to_restart_at.remove(due);
            keys.push(play(
                &mut world,
                Hold { buttons: Button::Restart.into(), ticks: self.task.hold.get() },
            ));
        }
        let waypoints_passed = milestone.waypoints_passed;
        self.roots.push(SearchRoot { world, keys, waypoints_passed, to_restart_at, strategy: 0 });
        Ok(SegmentResult::Advanced)
    }

    /// The cheapest search that is left, with the newest camp allowed to run one method ahead.
    fn choose_root(&self) -> Option<usize> {
        let newest = self.roots.len() - 1;
        let open = self
            .roots
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, root)| root.strategy < STRATEGIES.len());
        open.min_by_key(|&(index, root)| root.strategy + usize::from(index != newest))
            .map(|(index, _)| index)
    }

    /// At the next waypoint, or else the wisps that are still wanted, or else the exit.
    fn update_heuristic(&mut self, index: usize) {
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
            let distances = DistanceMap::flood(world.level(), targets.iter().copied());
            self.heuristic = Some((targets, distances));
        }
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
        let milestone = Milestone {
            waypoints_passed,
            checkpoint,
            situation: situation(world, goal),
            restarts: root.to_restart_at.len(),
        };
        let at_this_waypoint = |(other, strategy): &&(Milestone, usize)| {
            (other.waypoints_passed, *strategy) == (waypoints_passed, root.strategy)
        };
        let is_crowded = at_waypoint
            && self.rooted_at.iter().filter(at_this_waypoint).count() >= ROOTS_PER_WAYPOINT;
        let is_new = !is_crowded && !self.rooted_at.contains(&(milestone, root.strategy));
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

/// A ghost at a checkpoint has passed those before the nearest.
fn waypoints_ahead(world: &World) -> &[Waypoint] {
    let waypoints = &world.level().waypoints;
    let Some(checkpoint) = world.state().checkpoint else { return waypoints };
    let here = world.stage().entity(checkpoint).cell;
    let distance = |cell: Cell| cell.column.abs_diff(here.column) + cell.row.abs_diff(here.row);
    let nearest = (0..waypoints.len()).min_by_key(|&index| distance(waypoints[index].cell));
    &waypoints[nearest.unwrap_or(0)..]
}

fn is_at(Waypoint { kind, cell }: Waypoint, world: &World) -> bool {
    let (space, progress) = (Aabb::of_cell(cell), world.state());
    match kind {
        WaypointKind::Visit => world.player().body.aabb().overlaps(space),
        WaypointKind::Carry => {
            world.player().body.aabb().overlaps(space) && progress.carried.is_some()
        }
        WaypointKind::Leave => progress.loose.iter().any(|(_, lantern)| {
            lantern.speed == Vector::default()
                && space.overlaps(lantern.body.aabb().grown(-LEAVE_MARGIN, -LEAVE_MARGIN))
        }),
    }
}
