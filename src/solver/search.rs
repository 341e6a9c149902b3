//! Tries keys on copies of the real world, until it comes to a state that is wanted.

use rustc_hash::FxHashSet;

use super::Task;
use super::budget::{Budget, Shortage};
use super::distances::Distances;
use super::frontier::{Frontier, Merit};
use super::moves::{Grain, play, site, situation};
use super::trail::{Footprint, Trail};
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
    pub grain: Grain,
    /// From where the search should head.
    pub guide: Option<&'a Distances>,
}

pub struct Found {
    pub world: World,
    pub keys: Keys,
}

impl Search<'_> {
    /// `wanted` sees each new state, deaths and wins included. `None` means that there are no more.
    pub fn run(
        &self,
        start: &World,
        budget: &mut Budget<'_>,
        wanted: impl FnMut(&World) -> bool,
    ) -> Result<Option<Found>, Shortage> {
        self.run_within(start, budget, |_| true, wanted)
    }

    /// The same, going on only from the states that `may_go_on`.
    pub fn run_within(
        &self,
        start: &World,
        budget: &mut Budget<'_>,
        may_go_on: impl Fn(&World) -> bool,
        mut wanted: impl FnMut(&World) -> bool,
    ) -> Result<Option<Found>, Shortage> {
        let (mut trail, mut frontier, mut seen) =
            (Trail::default(), Frontier::new(), FxHashSet::default());
        let start_distance = self.distance(start);
        let mut next = Some((start.clone(), Footprint::START, 0));
        while let Some((parent, footprint, handicap)) = next {
            let before = situation(&parent, self.task.goal);
            budget.spend(trail.len() * BYTES_PER_STATE + frontier.bytes())?;
            for hold in self.grain.moves(&parent, self.task) {
                let mut world = parent.clone();
                let hold = play(&mut world, hold);
                let alive = world.phase() == Phase::Playing;
                if alive && !seen.insert(self.grain.key(&world, self.task)) {
                    continue;
                }
                if wanted(&world) {
                    let end = trail.extend(footprint, hold);
                    return Ok(Some(Found { world, keys: trail.keys_to(end) }));
                }
                if alive && may_go_on(&world) {
                    let site = site(&world, self.task.goal);
                    let distance = self.distance(&world);
                    let weight = BACKTRACK_HALVING + distance.saturating_sub(start_distance);
                    let handicap = handicap
                        + CHANGE_HANDICAP * u32::from(situation(&world, self.task.goal) != before);
                    frontier.push(
                        site,
                        Merit { handicap, weight, distance },
                        (world, trail.extend(footprint, hold), handicap),
                    );
                }
            }
            next = frontier.pop();
        }
        Ok(None)
    }

    fn distance(&self, world: &World) -> u32 {
        self.guide.and_then(|guide| guide.to(world.player().centre().cell())).unwrap_or(0)
    }
}
