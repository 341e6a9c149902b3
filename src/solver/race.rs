//! A search for the quickest way to a target, for a level in which a slow way is no way at all.
//!
//! [`Search`](super::Search) returns the first route that it stumbles on, and a pursuer punishes
//! the time that it wastes only much later. This one is A*, thinned by [`Arrivals`].

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::arrivals::Arrivals;
use super::moves::{Resolution, play};
use super::search::distance;
use super::{BYTES_PER_STATE, Budget, Budgeted, DistanceMap, NodeId, SearchHit, SearchTree, Task};
use crate::level::{AnyMechanic, Level};
use crate::sim::tuning::RUN_SPEED;
use crate::sim::{Phase, TILE, World};

/// At a run, rounded down.
const TICKS_PER_CELL: u32 = (TILE.0 / RUN_SPEED.0) as u32;

#[derive(Clone, Copy)]
pub struct Race {
    pub resolution: Resolution,
    /// See [`Arrivals::new`].
    pub breadth: u32,
}

/// Whether something is set off that does not come round again: a pursuer, or the sun.
pub fn is_race(level: &Level) -> bool {
    level.entities.iter().any(|entity| match entity.mechanic {
        AnyMechanic::Pursuer(_) => true,
        AnyMechanic::Sun(_) => entity.link.is_some(),
        _ => false,
    })
}

impl Race {
    /// `is_target` sees each state but the deaths, most promising first. `None` if none are left.
    pub fn run(
        self,
        start: &World,
        task: Task,
        heuristic: Option<&DistanceMap>,
        budget: &mut Budget,
        is_target: impl Fn(&World) -> bool,
    ) -> Budgeted<Option<SearchHit>> {
        let mut tree = SearchTree::default();
        let mut arrivals = Arrivals::new(task, self.resolution, self.breadth);
        let mut open = FxHashMap::from_iter([(NodeId::ROOT, start.clone())]);
        let mut queue = BinaryHeap::from([Reverse((0, 0, NodeId::ROOT))]);
        while let Some(Reverse((.., node))) = queue.pop() {
            let Some(parent) = open.remove(&node) else { continue };
            if node != NodeId::ROOT && is_target(&parent) {
                return Ok(Some(SearchHit { world: parent, keys: tree.keys_to(node) }));
            }
            if parent.phase() != Phase::Playing || !arrivals.admit(&parent) {
                continue;
            }
            budget.spend(tree.len() * BYTES_PER_STATE + open.len() * 3 * size_of::<World>())?;
            for hold in self.resolution.moves(&parent, task) {
                let mut world = parent.clone();
                let hold = play(&mut world, hold);
                if !matches!(world.phase(), Phase::Dead { .. }) {
                    let distance = distance(heuristic, &world);
                    let estimate = world.elapsed().0 + TICKS_PER_CELL * distance;
                    let child = tree.extend(node, hold);
                    queue.push(Reverse((estimate, distance, child)));
                    open.insert(child, world);
                }
            }
        }
        Ok(None)
    }
}
