//! All that has changed in a level since it began. A death puts it back as it was at the checkpoint.

use super::mechanics::AnyState;
use super::mechanics::lantern::LooseLantern;
use super::small_map::{SmallMap, SmallSet};
use super::{EntityId, TICKS_PER_SECOND, Ticks};
use crate::level::Link;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelState {
    pub checkpoint: Option<EntityId>,
    pub wisps: SmallSet<EntityId>,
    /// The links whose switches have been flipped an odd number of times.
    pub flipped: SmallSet<Link>,
    /// What each entity's own mechanic has stored.
    pub entities: SmallMap<EntityId, TimedState>,
    pub carried: Option<EntityId>,
    pub loose: SmallMap<EntityId, LooseLantern>,
    pub cutscene: CutsceneTimer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimedState {
    /// When it was set, by the level's clock.
    pub since: Ticks,
    /// How far the clock has skipped since then, which does not count toward its age.
    paused: Ticks,
    pub state: AnyState,
}

impl TimedState {
    pub fn new(state: AnyState, clock: Ticks) -> Self {
        Self { since: clock, paused: Ticks::ZERO, state }
    }

    pub fn paused_for(self, ticks: Ticks) -> Self {
        Self { paused: Ticks(self.paused.0 + ticks.0), ..self }
    }

    /// Zero at any time before it was set.
    pub fn age(self, clock: Ticks) -> Ticks {
        Ticks(clock.0.saturating_sub(self.since.0 + self.paused.0))
    }
}

/// Scenes that overlap or follow on play as one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CutsceneTimer {
    played: Ticks,
    length: Ticks,
}

impl CutsceneTimer {
    /// A cutscene is played within one tick, which must not go on for ever.
    const LONGEST: Ticks = Ticks(180 * TICKS_PER_SECOND);

    pub fn is_running(self) -> bool {
        self.played < self.length
    }

    /// Makes it run for at least this much longer.
    pub fn run_for(&mut self, ticks: Ticks) {
        self.length = Ticks(self.played.0 + ticks.0).clamp(self.length, Self::LONGEST);
    }

    /// Call before each tick of the scene.
    pub fn begin_tick(&mut self) {
        self.played.count_up();
    }

    /// Call after it. Only now does the timer reset, since a cue in the last tick may extend the scene.
    pub fn end_tick(&mut self) {
        if !self.is_running() {
            *self = Self::default();
        }
    }
}
