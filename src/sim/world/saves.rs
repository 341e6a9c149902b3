//! What checkpoints have saved: the latest save, and earlier ones to go back to.

use std::sync::Arc;

use crate::sim::{EntityId, LevelState, Ticks};

/// How many earlier checkpoints are remembered. Before the oldest of them comes the start.
pub const HISTORY: usize = 32;

/// The level at one moment. The default is its start.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub state: LevelState,
    pub clock: Ticks,
}

#[derive(Clone, Debug, Default)]
pub struct Saves {
    pub latest: Snapshot,
    /// Whether `latest` is what a respawn restores, and no longer just what the checkpoint saw.
    pub is_prepared: bool,
    /// The first save since the ghost came to this checkpoint from another.
    arrival: Snapshot,
    /// The last save at each checkpoint that the ghost has moved on from, oldest first.
    earlier: Arc<[Snapshot]>,
}

impl Saves {
    /// With nothing before it but the start.
    pub fn only(snapshot: Snapshot) -> Self {
        Self { arrival: snapshot.clone(), latest: snapshot, ..Self::default() }
    }

    /// With a new latest save. If that is at another checkpoint, the old one joins the history.
    pub fn after_saving(&self, latest: Snapshot) -> Self {
        let left = self.latest.state.checkpoint;
        if latest.state.checkpoint == left {
            return Self { latest, is_prepared: false, ..self.clone() };
        }
        let others = self.earlier.iter().filter(|save| save.state.checkpoint != left);
        let all = Vec::from_iter(others.chain(left.map(|_| &self.latest)).cloned());
        Self { earlier: all[all.len().saturating_sub(HISTORY)..].into(), ..Self::only(latest) }
    }

    /// As they were at the previous checkpoint, or at the start.
    pub fn previous(&self) -> Self {
        let Some((last, earlier)) = self.earlier.split_last() else { return Self::default() };
        Self { earlier: earlier.into(), ..Self::only(last.clone()) }
    }

    /// The checkpoints in the history.
    pub fn passed(&self) -> Vec<EntityId> {
        self.earlier.iter().filter_map(|save| save.state.checkpoint).collect()
    }

    /// As they were when the ghost came to this checkpoint.
    pub fn on_arrival(&self) -> Self {
        self.after_saving(self.arrival.clone())
    }
}
