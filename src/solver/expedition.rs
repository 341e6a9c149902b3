//! Solves a long level in legs, from one milestone to the next.
//!
//! Each milestone that is reached becomes a camp, and the search sets out afresh from there, so
//! that only a hard leg pays for a fine grain. Older camps are kept, since the newest may be a
//! dead end.

use rustc_hash::FxHashSet;

use super::budget::{Activity, Budget, Shortage};
use super::distances::Distances;
use super::moves::{GRAINS, Grain, play, situation};
use super::scout::scout;
use super::search::{Found, Search};
use super::{Goal, Task};
use crate::level::{Cell, Role, Waypoint, WaypointKind};
use crate::sim::{Aabb, Button, EntityId, Fixed, Hold, Keys, Phase, Vector, World};

/// A milestone counts only if some keys keep the ghost alive for this long after it.
const SAFE_TICKS: u32 = 45;

/// With a lantern to move, a search never runs out of states, so one for a waypoint gives up after
/// this many, or twice as many for each dearer method.
const WAYPOINT_STATES: u64 = 30_000;
/// For each method. A lantern can lie in so many places that arrivals would never stop differing.
const CAMPS_PER_WAYPOINT: usize = 3;
/// A lantern that only brushes a cell is not in it.
const LEAVE_MARGIN: Fixed = Fixed::pixels(3);

#[derive(Clone, Copy)]
enum Method {
    Search(Grain),
    Scout { tries: u32 },
}

/// What is tried from a camp, cheapest first.
const METHODS: [Method; 7] = [
    Method::Search(GRAINS[0]),
    Method::Scout { tries: 200 },
    Method::Scout { tries: 2000 },
    Method::Search(GRAINS[1]),
    Method::Scout { tries: 20_000 },
    Method::Search(GRAINS[2]),
    Method::Search(GRAINS[3]),
];

pub enum Leg {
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

struct Camp {
    world: World,
    keys: Keys,
    waypoints_passed: usize,
    /// The checkpoints that the ghost has still to restart at.
    to_restart_at: Vec<Cell>,
    /// The next one to try from here.
    method: usize,
}

impl Camp {
    /// Which of the restarts the ghost can make just now.
    fn restart_due(&self, world: &World) -> Option<usize> {
        let checkpoint = world.stage().entity(world.state().checkpoint?).cell;
        self.to_restart_at.iter().position(|&cell| cell == checkpoint)
    }
}

pub struct Expedition {
    task: Task,
    waypoints: Vec<Waypoint>,
    camps: Vec<Camp>,
    /// With the method that found it: a finer search may arrive in better shape.
    camped_at: FxHashSet<(Milestone, usize)>,
    /// The last leg's targets, and the way to them.
    guide: Option<(Vec<Cell>, Distances)>,
}

impl Expedition {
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
            camps: vec![Camp {
                world: start.clone(),
                keys: Keys::default(),
                waypoints_passed: 0,
                to_restart_at: checkpoints
                    .filter(|_| task.goal == Goal::ExitFromEveryCheckpoint)
                    .collect(),
                method: 0,
            }],
            camped_at: FxHashSet::default(),
            guide: None,
        }
    }

    pub fn next_leg(&mut self, budget: &mut Budget<'_>) -> Result<Leg, Shortage> {
        budget.activity = Activity::Searching;
        let Some(index) = self.choose_camp() else { return Ok(Leg::NoneLeft) };
        self.aim_from(index);
        let camp = &self.camps[index];
        let guide = self.guide.as_ref().map(|(_, distances)| distances);
        let wanted = |world: &World| {
            self.task.goal.is_met(world) && camp.to_restart_at.is_empty()
                || self.milestone(camp, world).is_some()
        };
        let has_waypoint = camp.waypoints_passed < self.waypoints.len();
        let cap = if has_waypoint && camp.world.stage().has_lanterns() {
            WAYPOINT_STATES << camp.method
        } else {
            u64::MAX
        };
        let found = budget.cap(cap, |budget| match METHODS[camp.method] {
            Method::Search(grain) => {
                Search { task: self.task, grain, guide }.run(&camp.world, budget, wanted)
            }
            Method::Scout { tries } => scout(&camp.world, self.task, tries, budget, wanted),
        });
        let Found { mut world, keys } = match found {
            Ok(Some(found)) => found,
            // Another camp may need less.
            Err(Shortage::Memory) if self.camps.len() > 1 => {
                self.camps.remove(index);
                return Ok(Leg::Failed);
            }
            Err(shortage) => return Err(shortage),
            Ok(None) => {
                self.camps[index].method += 1;
                return Ok(Leg::Failed);
            }
        };
        let mut keys: Keys = camp.keys.holds().iter().chain(keys.holds()).copied().collect();
        let Some(milestone) = self.milestone(camp, &world) else { return Ok(Leg::Won(keys)) };
        self.camped_at.insert((milestone, camp.method));
        let mut to_restart_at = camp.to_restart_at.clone();
        if let Some(due) = camp.restart_due(&world) {
            to_restart_at.remove(due);
            keys.push(play(
                &mut world,
                Hold { buttons: Button::Restart.into(), ticks: self.task.hold.get() },
            ));
        }
        let waypoints_passed = milestone.waypoints_passed;
        self.camps.push(Camp { world, keys, waypoints_passed, to_restart_at, method: 0 });
        Ok(Leg::Advanced)
    }

    /// The cheapest search that is left, with the newest camp allowed to run one method ahead.
    fn choose_camp(&self) -> Option<usize> {
        let newest = self.camps.len() - 1;
        let open =
            self.camps.iter().enumerate().rev().filter(|(_, camp)| camp.method < METHODS.len());
        open.min_by_key(|&(index, camp)| camp.method + usize::from(index != newest))
            .map(|(index, _)| index)
    }

    /// At the next waypoint, or else the wisps that are still wanted, or else the exit.
    fn aim_from(&mut self, index: usize) {
        let Camp { world, waypoints_passed, to_restart_at, .. } = &self.camps[index];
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
        if self.guide.as_ref().is_none_or(|(aimed_at, _)| *aimed_at != targets) {
            let distances = Distances::flood(world.level(), targets.iter().copied());
            self.guide = Some((targets, distances));
        }
    }

    /// The new milestone that `world` has reached since `camp`, if it has.
    fn milestone(&self, camp: &Camp, world: &World) -> Option<Milestone> {
        let goal = self.task.goal;
        let next_waypoint = self.waypoints.get(camp.waypoints_passed);
        let at_waypoint = next_waypoint.is_some_and(|&waypoint| is_at(waypoint, world));
        let at_checkpoint = camp.restart_due(world).is_some()
            || next_waypoint.is_none() && self.is_worthwhile_checkpoint(camp, world);
        let has_new_wisp =
            next_waypoint.is_none() && goal.wisps_missing(world) < goal.wisps_missing(&camp.world);
        if !(at_waypoint || at_checkpoint || has_new_wisp) {
            return None;
        }
        let waypoints_passed = camp.waypoints_passed + usize::from(at_waypoint);
        let checkpoint = world.state().checkpoint.filter(|_| at_checkpoint);
        let milestone = Milestone {
            waypoints_passed,
            checkpoint,
            situation: situation(world, goal),
            restarts: camp.to_restart_at.len(),
        };
        let at_this_waypoint = |(other, method): &&(Milestone, usize)| {
            (other.waypoints_passed, *method) == (waypoints_passed, camp.method)
        };
        let is_crowded = at_waypoint
            && self.camped_at.iter().filter(at_this_waypoint).count() >= CAMPS_PER_WAYPOINT;
        let is_new = !is_crowded && !self.camped_at.contains(&(milestone, camp.method));
        (is_new && world.phase() == Phase::Playing && self.is_safe(world)).then_some(milestone)
    }

    /// With wisps or restarts still to do, pressing on could leave one behind for good.
    fn is_worthwhile_checkpoint(&self, camp: &Camp, world: &World) -> bool {
        world.state().checkpoint != camp.world.state().checkpoint
            && self.task.goal.wisps_missing(world) == 0
            && camp.to_restart_at.is_empty()
    }

    fn is_safe(&self, world: &World) -> bool {
        GRAINS[0].moves(world, self.task).any(|hold| {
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
