//! The places that a screen can lead to.

use std::sync::Arc;

use super::course::LoadedLevel;
use crate::editor::Opened;
use crate::import::LoadRequest;
use crate::input::Device;
use crate::pack::PackLevel;
use crate::replay::{Recorder, Replay};
use crate::sim::Ticks;

#[derive(Clone)]
pub enum Next {
    /// Opens a screen over this one.
    Push(Destination),
    Pop,
    /// Opens a screen in place of this one.
    Swap(Destination),
    /// Closes every screen, and opens this one.
    Replace(Destination),
    /// Asks first if there is progress that cannot be saved.
    Quit,
    QuitAnyway,
}

#[derive(Clone)]
pub enum Destination {
    Title,
    Chapters,
    CustomLevels,
    Cutscene(Cutscene),
    Confirm(Confirmation),
    Options,
    /// With the level that may be skipped.
    Assists(Option<PackLevel>),
    Controls(Device),
    Campaign(PackLevel, StartMode),
    File(LoadRequest),
    /// Choosing what is solid in a map.
    LayerPicker(LoadRequest),
    Play(LoadedLevel, StartMode),
    Pause(LoadedLevel, Arc<Recorder>),
    Race(LoadedLevel),
    ShowMe(LoadedLevel, Arc<Recorder>),
    Results(LoadedLevel, LevelResult),
    Watch(Arc<Replay>),
    /// A way onward, from this tick of the replay.
    Walkthrough(Arc<Replay>, Ticks),
    Editor(Arc<Opened>),
    /// With the message that says why.
    BadFile(String),
}

impl Destination {
    /// The next level of the pack, or the ending after its last.
    pub fn after(level: &PackLevel) -> Self {
        let next = level.later_levels().next();
        next.map_or(Self::Cutscene(Cutscene::Ending), |next| {
            Self::Campaign(next, StartMode::Resume)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartMode {
    /// At the checkpoint where the level was last left, if there is one.
    Resume,
    Fresh,
    /// Afresh, and that checkpoint is given up.
    Restart,
}

#[derive(Clone, Debug)]
pub struct LevelResult {
    pub replay: Arc<Replay>,
    pub wisps: usize,
    pub is_best: bool,
    /// The time of the ghost that was raced, if it finished.
    pub rival: Option<Ticks>,
}

#[derive(Clone, Copy, Debug)]
pub enum Cutscene {
    Opening,
    Ending,
    Credits,
}

/// What the player is asked about before it is done.
#[derive(Clone, Copy, Debug)]
pub enum Confirmation {
    NewGame,
    QuitUnsaved,
}
