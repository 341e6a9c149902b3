//! Which levels are open. A level that a later revision adds never closes one that was.

use super::{Pack, PackLevel, Revision};

/// Why a level cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    NotReached,
    /// This many more are needed.
    Wisps(usize),
}

/// What a player has done, as far as unlocking goes.
pub trait PassedLevels {
    /// The revision in which the level was first won or skipped, if it has been.
    fn passed_in(&self, level: &PackLevel) -> Option<Revision>;

    fn wisps_found(&self, pack: &Pack) -> usize;
}

impl PackLevel {
    pub fn lock(&self, player: &impl PassedLevels) -> Option<Lock> {
        if player.passed_in(self).is_some() {
            return None;
        }
        if self.index() > self.pack.furthest_open(player) {
            return Some(Lock::NotReached);
        }
        let lacking = self.price()?.saturating_sub(player.wisps_found(&self.pack));
        (lacking > 0).then_some(Lock::Wisps(lacking))
    }
}

impl Pack {
    /// The index of the last level that has been reached. Passing one reaches the next that the
    /// pack had at the time, and the first level of every revision is reached from the start.
    fn furthest_open(&self, player: &impl PassedLevels) -> usize {
        let end = self.levels.len();
        let first_ever = self.main_levels().min_by_key(PackLevel::since);
        let reached = self.main_levels().filter_map(|level| {
            let revision = player.passed_in(&level)?;
            let next_then = level.later_levels().find(|later| later.since() <= revision);
            Some(next_then.or(level.later_levels().next()).map_or(end, |next| next.index()))
        });
        reached.chain(first_ever.map(|level| level.index())).max().unwrap_or(0)
    }
}
