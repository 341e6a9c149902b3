//! Which levels are open. A level that a later revision adds never closes one that was.

use super::{Pack, PackLevel, PackRevision};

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
    fn passed_in(&self, level: &PackLevel) -> Option<PackRevision>;

    fn wisps_found(&self, pack: &Pack) -> usize;
}

/// How far a player has come in one pack.
#[derive(Clone, Copy)]
pub struct Unlocks {
    /// The index of the last level that has been reached.
    furthest: usize,
    pub wisps: usize,
}

impl Unlocks {
    /// The level that the pack first began with is always open.
    pub fn new(pack: &Pack, player: &impl PassedLevels) -> Self {
        let first_ever = pack.main_levels().min_by_key(PackLevel::since).map(|it| it.index());
        let reached = pack.levels().filter_map(|it| Some(it.reaches(player.passed_in(&it)?)));
        let furthest = reached.chain(first_ever).max().unwrap_or(0);
        Self { furthest, wisps: player.wisps_found(pack) }
    }

    pub fn lock(self, level: &PackLevel, player: &impl PassedLevels) -> Option<Lock> {
        if player.passed_in(level).is_some() {
            return None;
        }
        if level.index() > self.furthest {
            return Some(Lock::NotReached);
        }
        let lacking = level.wisps_needed()?.saturating_sub(self.wisps);
        (lacking > 0).then_some(Lock::Wisps(lacking))
    }
}

impl PackLevel {
    pub fn lock(&self, player: &impl PassedLevels) -> Option<Lock> {
        Unlocks::new(&self.pack, player).lock(self, player)
    }

    /// The index of the furthest level that passing this one has opened, in `revision` or any since.
    fn reaches(&self, revision: PackRevision) -> usize {
        let mut furthest = self.index();
        // The earliest revision in which a level before `later` is in the way.
        let mut blocked_from = None;
        for later in self.following().take_while(|_| !self.is_side()) {
            let open_from = later.since().max(revision);
            if blocked_from.is_none_or(|blocked_from| open_from < blocked_from) {
                furthest = later.index();
                blocked_from = if later.is_side() { blocked_from } else { Some(open_from) };
            }
            if blocked_from == Some(revision) {
                break;
            }
        }
        furthest
    }
}
