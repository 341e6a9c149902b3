//! What a respawn restores: the latest save, unless that is sure to be a lost game.

use std::iter::successors;

use super::safe_moment::wait_until_safe;
use super::saves::{Saves, Snapshot};
use super::spawn::{spawn_body, spawn_cell};
use crate::sim::dead_end::{Attempt, Mortality, Work, is_dead_end};
use crate::sim::mechanics::{AnyState, Registered, dispatch};
use crate::sim::{Entities, EntityId, EntityRef, Stage, Ticks, TimedState};

/// For all the tests of one respawn. When it is used up, a save is taken to be a good one.
const WORK: Work = Work(1_000_000);

/// Which of the lanterns that lie about stay where they are. The others go home.
#[derive(Clone, Copy)]
enum KeptLanterns {
    NearOrOnPlates,
    OnPlates,
    None,
    All,
}

impl KeptLanterns {
    const BEST_FIRST: [Self; 4] = [Self::NearOrOnPlates, Self::OnPlates, Self::None, Self::All];
}

impl Saves {
    /// With `latest` as the ghost is to find it.
    pub(super) fn prepared(&self, stage: &Stage, mortality: Mortality) -> Self {
        let usual = self.after_saving(self.latest.restored(KeptLanterns::NearOrOnPlates, stage));
        let mut work = WORK;
        let mut is_lost = |saves: &Self| {
            let attempt = Attempt { mortality, passed: saves.passed() };
            is_dead_end(saves.latest.entities(stage), &attempt, &mut work)
        };
        // A level that cannot be won even from its start keeps its checkpoints.
        let needs_rescue =
            self.latest.state.checkpoint.is_some() && is_lost(&usual) && !is_lost(&Self::default());
        let rescue = if needs_rescue { self.rescued(&usual.latest, stage, is_lost) } else { None };
        let mut saves = rescue.unwrap_or(usual);
        saves.latest.skip_to_safe_moment(stage);
        saves.is_prepared = true;
        saves
    }

    /// The newest save, restored in the best way, that is not a lost game as `lost` is.
    fn rescued(
        &self,
        lost: &Snapshot,
        stage: &Stage,
        mut is_lost: impl FnMut(&Self) -> bool,
    ) -> Option<Self> {
        let older = successors(Some(self.on_arrival()), |saves| {
            saves.latest.state.checkpoint.map(|_| saves.previous())
        });
        let mut tried = vec![lost.state.clone()];
        for saves in [self.clone()].into_iter().chain(older) {
            for kept in KeptLanterns::BEST_FIRST {
                let choice = saves.after_saving(saves.latest.restored(kept, stage));
                if tried.contains(&choice.latest.state) {
                    continue;
                }
                if !is_lost(&choice) {
                    return Some(choice);
                }
                tried.push(choice.latest.state);
            }
        }
        None
    }
}

impl Snapshot {
    /// With the ghost where it will appear.
    pub(super) fn entities<'a>(&'a self, stage: &'a Stage) -> Entities<'a> {
        let ghost = spawn_body(spawn_cell(stage, self.state.checkpoint)).aabb();
        Entities { stage, state: &self.state, clock: self.clock, ghost }
    }

    /// Without the state that a checkpoint drops.
    fn restored(&self, kept: KeptLanterns, stage: &Stage) -> Self {
        let (mut state, entities) = (self.state.clone(), self.entities(stage));
        let saved =
            self.state.entities.iter().filter(|&(id, _)| entities.persistence(id).is_saved());
        let renewed = saved.map(|(id, timed)| (id, restarted(id, entities).unwrap_or(timed)));
        (state.entities, state.cutscene) = (renewed.collect(), Default::default());
        state.loose.retain(|_, lantern| match kept {
            KeptLanterns::NearOrOnPlates => {
                self.state.checkpoint.is_none_or(|id| lantern.is_saved_by(id, stage))
            }
            KeptLanterns::OnPlates => lantern.is_on_a_plate(stage),
            KeptLanterns::None => false,
            KeptLanterns::All => true,
        });
        Self { state, clock: self.clock }
    }

    /// Timers stand still meanwhile.
    pub(super) fn skip_to_safe_moment(&mut self, stage: &Stage) {
        let wait = wait_until_safe(self.entities(stage)).unwrap_or_default();
        self.clock = Ticks(self.clock.0 + wait.0);
        self.state.entities = self.state.entities.map(|timed| timed.paused_for(wait));
    }
}

/// The state that an entity starts afresh with when the ghost comes back, if it does.
pub(super) fn restarted(id: EntityId, entities: Entities<'_>) -> Option<TimedState> {
    fn state<M: Registered>(me: EntityRef<'_, M>, entities: Entities<'_>) -> Option<AnyState> {
        M::restarted(me, entities).map(M::wrap_state)
    }
    let state = dispatch!(entities.stage, id, |me| state(me, entities))?;
    Some(TimedState::new(state, entities.clock))
}
