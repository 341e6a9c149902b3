//! Tries keys on copies of the real world, until one reaches a target state.

use rustc_hash::FxHashSet;

use super::moves::{Resolution, play};
use super::similarity::{bucket_key, situation};
use super::{Budget, Budgeted, DistanceMap, Frontier, NodeId, Priority, SearchTree, Task};
use crate::sim::{Keys, Phase, World};

/// For a state that has been seen: its key and its tree node, with room for their tables to grow.
pub const BYTES_PER_STATE: usize = 64;
/// A tile this many steps further from the target than the start was gets half the visits.
const BACKTRACK_HALVING: u32 = 6;

/// Each change to the level makes all its tiles new again. Without a price on that, the search
/// would throw a lantern about for ever.
const CHANGE_HANDICAP: u32 = 1;

pub struct Search<'a> {
    pub task: Task,
    pub resolution: Resolution,
    /// Distances to where the search should head.
    pub heuristic: Option<&'a DistanceMap>,
    /// Prunes the states for which it is false.
    pub may_expand: fn(&World) -> bool,
}

pub struct SearchHit {
    pub world: World,
    pub keys: Keys,
}

impl<'a> Search<'a> {
    pub fn new(resolution: Resolution, heuristic: Option<&'a DistanceMap>) -> Self {
        Self { task: Task::ANY_KEYS, resolution, heuristic, may_expand: |_| true }
    }

    /// `is_target` sees each new state, deaths and wins included. `None` if no states are left.
    pub fn run(
        &self,
        start: &World,
        budget: &mut Budget,
        mut is_target: impl FnMut(&World) -> bool,
    ) -> Budgeted<Option<SearchHit>> {
        self.run_with_parents(start, budget, |_, world| is_target(world))
    }

    /// The same, but `is_target` is first given the state that each came from.
    pub fn run_with_parents(
        &self,
        start: &World,
        budget: &mut Budget,
        mut is_target: impl FnMut(&World, &World) -> bool,
    ) -> Budgeted<Option<SearchHit>> {
        let (mut tree, mut frontier, mut seen) =
            (SearchTree::default(), Frontier::new(), FxHashSet::default());
        let start_distance = distance(self.heuristic, start);
        let mut next = Some((start.clone(), NodeId::ROOT, 0));
        while let Some((parent, node, handicap)) = next {
            let before = situation(&parent, self.task.goal);
            budget.spend(tree.len() * BYTES_PER_STATE + frontier.bytes())?;
            for hold in self.resolution.moves(&parent, self.task) {
                let mut world = parent.clone();
                let hold = play(&mut world, hold);
                let alive = world.phase() == Phase::Playing;
                if alive && !seen.insert(self.resolution.key(&world, self.task)) {
                    continue;
                }
                if is_target(&parent, &world) {
                    let end = tree.extend(node, hold);
                    return Ok(Some(SearchHit { world, keys: tree.keys_to(end) }));
                }
                if alive && (self.may_expand)(&world) {
                    let distance = distance(self.heuristic, &world);
                    let weight = BACKTRACK_HALVING + distance.saturating_sub(start_distance);
                    let has_changed = situation(&world, self.task.goal) != before;
                    let handicap = handicap + CHANGE_HANDICAP * u32::from(has_changed);
                    let key = bucket_key(&world, self.task.goal);
                    let item = (world, tree.extend(node, hold), handicap);
                    frontier.push(key, Priority { handicap, weight, distance }, item);
                }
            }
            next = frontier.pop();
        }
        Ok(None)
    }
}

/// In cells, to where a search should head.
pub fn distance(heuristic: Option<&DistanceMap>, world: &World) -> u32 {
    heuristic.and_then(|map| map.to(world.player().centre().cell())).unwrap_or(0)
}
