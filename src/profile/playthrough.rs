//! One way through a whole pack.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{LevelKey, UnknownFields};
use crate::pack::{Pack, PackLevel};
use crate::sim::Ticks;

/// Its clock runs in the timed levels that it has not passed yet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Playthrough {
    ticks: u32,
    pub assists: BTreeSet<String>,
    passed: BTreeSet<LevelKey>,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl Playthrough {
    pub fn time(&self) -> Ticks {
        Ticks(self.ticks)
    }

    /// One that was finished is not so once the pack has grown.
    pub fn is_finished(&self, pack: &Pack) -> bool {
        pack.timed_levels().all(|level| self.has_passed(&level))
    }

    pub fn has_passed(&self, level: &PackLevel) -> bool {
        self.passed.contains(&level.into())
    }

    pub fn is_timing(&self, level: &PackLevel) -> bool {
        level.is_timed() && !self.has_passed(level)
    }

    pub fn add(&mut self, level: &PackLevel, played: Ticks, assists: &[String]) {
        if self.is_timing(level) {
            self.ticks = self.ticks.saturating_add(played.0);
            self.assists.extend(assists.iter().cloned());
        }
    }

    pub(super) fn pass(&mut self, level: &PackLevel) {
        self.passed.insert(level.into());
    }

    /// An unassisted one beats any other.
    pub(super) fn beats(&self, other: &Self) -> bool {
        (!self.assists.is_empty(), self.ticks) < (!other.assists.is_empty(), other.ticks)
    }

    pub(super) fn restart(&mut self) {
        *self = Self { unknown: self.unknown.clone(), ..Self::default() };
    }
}
