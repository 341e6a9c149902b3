//! Where a screen can lead, and how.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::editor::OpenedLevel;
use crate::import::LoadRequest;
use crate::input::Device;
use crate::pack::PackLevel;
use crate::replay::{Recorder, Replay};
use crate::session::{LevelResult, LoadedLevel, StartMode, Walkthrough};

#[derive(Clone)]
pub enum Next {
    /// Opens a screen over this one.
    Push(Destination),
    Pop,
    /// Opens a screen in place of this one.
    Swap(Destination),
    /// Closes every screen, and opens this one.
    Replace(Destination),
    /// Closes this overlay, and takes the run under it to its previous checkpoint.
    PreviousCheckpoint,
    /// Opens a folder in the system's file manager.
    ShowFolder(PathBuf),
    /// Asks first if there is progress that cannot be saved.
    Quit,
    QuitAnyway,
}

#[derive(Clone)]
pub enum Destination {
    Title,
    /// Each with the level to point at.
    Chapters(Option<PackLevel>),
    CustomLevels(Option<PathBuf>),
    /// With the folder to show.
    FileBrowser(Option<PathBuf>),
    /// A level or a replay, whichever the file turns out to be.
    Open(PathBuf),
    Cutscene(Cutscene),
    Confirm(Confirmation),
    Options,
    /// With the level that may be skipped.
    Assists(Option<PackLevel>),
    Controls(Device),
    PadSetup,
    Campaign(PackLevel, StartMode),
    File(LoadRequest),
    /// Choosing what is solid in a map, and where it starts and ends.
    MapPicker(LoadRequest),
    Play(LoadedLevel, StartMode),
    Pause(LoadedLevel, Arc<Recorder>),
    Race(LoadedLevel),
    ShowMe(LoadedLevel, Arc<Recorder>),
    Results(LoadedLevel, LevelResult),
    Watch(Arc<Replay>),
    Walkthrough(Walkthrough),
    Editor(Arc<OpenedLevel>),
    /// With the message that says why.
    BadFile(String),
    /// With the folder of the crash report.
    Crash(PathBuf),
}

impl Destination {
    /// The next level of the pack, or the ending after its last.
    pub fn after(level: &PackLevel) -> Self {
        match level.later_levels().next() {
            Some(next) => Self::Campaign(next, StartMode::Resume),
            None => Self::Cutscene(Cutscene::Ending),
        }
    }

    pub fn edit(opened: OpenedLevel) -> Self {
        Self::Editor(Arc::new(opened))
    }

    pub fn watch(path: &Path, replay: Result<Replay, impl Display>) -> Self {
        match replay {
            Ok(replay) => Self::Watch(Arc::new(replay)),
            Err(error) => Self::BadFile(format!("{}: {error}", path.display())),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cutscene {
    Opening,
    Ending,
    Credits,
}

/// An action that the player must confirm.
#[derive(Clone, Copy, Debug)]
pub enum Confirmation {
    NewGame,
    QuitUnsaved,
}
