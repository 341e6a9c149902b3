//! Recording a run, the `.replay` file, and running one again.

mod assist;
mod format;
mod playback;
mod player;
mod recorder;
#[cfg(test)]
mod tests;
mod track;
mod verify;

use std::sync::Arc;

pub use self::assist::Assist;
pub use self::format::{ReplayError, is_replay};
pub use self::playback::Playback;
pub use self::player::PlayerName;
pub use self::recorder::Recorder;
use crate::import::LevelSource;
use crate::sim::{Keys, Pose, PoseState, TICKS_PER_SECOND, Ticks, World};

/// Ten hours. Recording stops there.
pub const LONGEST_RUN: Ticks = Ticks(10 * 60 * 60 * TICKS_PER_SECOND);
const CHECKSUM_PERIOD: u32 = TICKS_PER_SECOND;

/// One run of one level, with all that is needed to check it or watch it.
#[derive(Clone, Debug)]
pub struct Replay {
    source: Arc<LevelSource>,
    /// The source's level before its first tick.
    start: World,
    /// The version of the rules that it was played by.
    rules: u32,
    /// Only a run that has been exported has one.
    player: Option<PlayerName>,
    assists: Vec<String>,
    keys: Keys,
    /// One for the end of each whole period.
    checksums: Vec<u32>,
    /// A pose for tick 0 and for each tick after.
    track: Vec<Pose>,
}

impl Replay {
    pub fn source(&self) -> &Arc<LevelSource> {
        &self.source
    }

    pub fn start(&self) -> &World {
        &self.start
    }

    pub fn rules(&self) -> u32 {
        self.rules
    }

    pub fn player(&self) -> Option<&PlayerName> {
        self.player.as_ref()
    }

    pub fn signed(&self, player: Option<PlayerName>) -> Self {
        Self { player, ..self.clone() }
    }

    pub fn assists(&self) -> &[String] {
        &self.assists
    }

    pub fn keys(&self) -> &Keys {
        &self.keys
    }

    pub fn track(&self) -> &[Pose] {
        &self.track
    }

    pub fn duration(&self) -> Ticks {
        Ticks(self.track.len() as u32 - 1)
    }

    pub fn deaths(&self) -> usize {
        let dies =
            |pair: &&[Pose]| pair[0].act != PoseState::Dead && pair[1].act == PoseState::Dead;
        self.track.windows(2).filter(dies).count()
    }

    /// As it was recorded. [`Replay::verify`] says whether it still does.
    pub fn ends_in_a_win(&self) -> bool {
        self.track.last().is_some_and(|pose| pose.act == PoseState::Won)
    }
}

/// `None` unless the world's last tick ends a checksum period.
fn checksum(world: &World) -> Option<u32> {
    world.elapsed().0.is_multiple_of(CHECKSUM_PERIOD).then(|| world.checksum())
}
