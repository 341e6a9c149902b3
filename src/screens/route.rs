//! The places that a screen can lead to.

use std::sync::Arc;

use super::course::Course;
use crate::editor::Opened;
use crate::import::LoadRequest;
use crate::input::Device;
use crate::pack::campaign::Stop;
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
    Shelf,
    Story(Tale),
    Ask(Doubt),
    Options,
    /// With the level that may be skipped.
    Assists(Option<Stop>),
    Controls(Device),
    Campaign(Stop, Start),
    File(LoadRequest),
    /// Choosing what is solid in a map.
    Layers(LoadRequest),
    Play(Course, Start),
    Pause(Course, Arc<Recorder>),
    Race(Course),
    ShowMe(Course, Arc<Recorder>),
    Results(Course, Score),
    Watch(Arc<Replay>),
    /// A way onward, from this tick of the replay.
    Lesson(Arc<Replay>, Ticks),
    Editor(Arc<Opened>),
    /// With the message that says why.
    BadFile(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// At the checkpoint where the level was last left, if there is one.
    Resume,
    Afresh,
    /// Afresh, and that checkpoint is given up.
    Over,
}

#[derive(Clone, Debug)]
pub struct Score {
    pub replay: Arc<Replay>,
    pub wisps: usize,
    pub is_best: bool,
    /// The time of the ghost that was raced, if it finished.
    pub rival: Option<Ticks>,
}

#[derive(Clone, Copy, Debug)]
pub enum Tale {
    Opening,
    Ending,
    Credits,
}

/// What the player is asked about before it is done.
#[derive(Clone, Copy, Debug)]
pub enum Doubt {
    NewGame,
    QuitUnsaved,
}
