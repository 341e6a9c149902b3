//! Tries keys on copies of the real world, until it comes to a state that is wanted.

use rustc_hash::FxHashSet;

use super::Task;
use super::budget::{Budget, OutOfBudget};
use super::distances::DistanceMap;
use super::frontier::{Frontier, Priority};
use super::moves::{Resolution, bucket_key, play, situation};
use super::tree::{NodeId, SearchTree};
use crate::sim::{Keys, Phase, World};

/// For a state that has been seen: its key and its footprint, with room for their tables to grow.
pub const BYTES_PER_STATE: usize = 64;
/// A tile this many steps further from the target than the start was gets half the visits.
const BACKTRACK_HALVING: u32 = 6;

/// Each change to the level makes all its tiles new again. Without a price on that, the search
/// would throw a lantern about for ever.
const CHANGE_HANDICAP: u32 = 1;

pub struct Search<'a> {
    pub task: Task,
    pub resolution: Resolution,
    /// From where the search should head.
    pub heuristic: Option<&'a DistanceMap>,
}

pub struct SearchHit {
    pub world: World,
    pub keys: Keys,
}

impl Search<'_> {
    /// `is_target` sees each new state, deaths and wins included. `None` means that there are no more.
    pub fn run(
        &self,
        start: &World,
        budget: &mut Budget<'_>,
        is_target: impl FnMut(&World) -> bool,
    ) -> Result<Option<SearchHit>, OutOfBudget> {
        self.run_within(start, budget, |_| true, is_target)
    }

    /// The same, going on only from the states that `may_expand`.
    pub fn run_within(
        &self,
        start: &World,
        budget: &mut Budget<'_>,
        may_expand: impl Fn(&World) -> bool,
        mut is_target: impl FnMut(&World) -> bool,
    ) -> Result<Option<SearchHit>, OutOfBudget> {
        let (mut tree, mut frontier, mut seen) =
            (SearchTree::default(), Frontier::new(), FxHashSet::default());
        let start_distance = self.distance(start);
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
                if is_target(&world) {
                    let end = tree.extend(node, hold);
                    return Ok(Some(SearchHit { world, keys: tree.keys_to(end) }));
                }
                if alive && may_expand(&world) {
                    let bucket_key = bucket_key(&world, self.task.goal);
                    let distance = self.distance(&world);
                    let weight = BACKTRACK_HALVING + distance.saturating_sub(start_distance);
                    let handicap = handicap
                        + CHANGE_HANDICAP * u32::from(situation(&world, self.task.goal) != before);
                    frontier.push(
                        bucket_key,
                        Priority { handicap, weight, distance },
                        (world, tree.extend(node, hold), handicap),
                    );
                }
            }
            next = frontier.pop();
        }
        Ok(None)
    }

    fn distance(&self, world: &World) -> u32 {
        self.heuristic
            .and_then(|heuristic| heuristic.to(world.player().centre().cell()))
            .unwrap_or(0)
    }
}
