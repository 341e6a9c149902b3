//! Where a screen can lead, and how.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Export, ShareSubject};
use crate::editor::OpenedLevel;
use crate::import::LoadRequest;
use crate::input::Device;
use crate::pack::{ChapterRole, Pack, PackInterlude, PackLevel};
use crate::replay::{Recorder, Replay};
use crate::session::{LevelResult, LoadedLevel, StartMode, Walkthrough};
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
    WorldMap(PackLevel),
    CustomLevels(Option<PathBuf>),
    /// With the folder to show.
    FileBrowser(Option<PathBuf>),
    /// A level, a pack or a replay, whichever the file turns out to be.
    Open(PathBuf),
    Times(PackLevel),
    Journal(Pack),
    Achievements,
    StoryList(Pack),
    NewGame(Pack),
    /// A player's pack's own title screen.
    Pack(Pack),
    /// The same, once it has been put in the player's list.
    InstallPack(Pack),
    Uninstall(Pack),
    PackChooser,
    /// With its folder, and the file of the level to point at.
    PackEditor(PathBuf, Option<PathBuf>),
    /// The same, for a copy.
    CopyPack(Pack),
    ExportPack(Pack),
    Slideshow(Slideshow),
    Confirm(Confirmation),
    Options,
    /// With the level that may be skipped.
    Assists(Option<PackLevel>),
    Controls(Device),
    PadSetup,
    PackLevel(PackLevel, StartMode),
    /// With the message that says why.
    BrokenLevel(PackLevel, String),
    /// Marks it as skipped, and goes on.
    Skip(PackLevel),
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
    Share(ShareSubject),
    /// Choosing the part of a run, near this tick, to make a GIF of.
    TrimClip(Arc<Replay>, Ticks),
    Save(Export),
    /// Puts it in Your levels, with a win of it if there is one.
    KeepLevel(LoadedLevel, Option<Arc<Replay>>),
    /// The level on the clipboard.
    Paste,
    /// Each with the message that says why.
    NotPasted(String),
    BadFile(String),
    /// With the folder of the crash report.
    Crash(PathBuf),
}

impl Destination {
    /// Its opening, if it has one, and its first level.
    pub fn start_of(pack: &Pack) -> Self {
        let opening = pack.interludes().filter(|it| it.follows.is_none()).map(Slide::Interlude);
        Self::PackLevel(pack.first(), StartMode::Fresh).after_slides(opening.collect())
    }

    /// The next level; or between chapters, their paintings and then the map.
    pub fn after(level: &PackLevel) -> Self {
        if let Some(next) = level.next().filter(|_| !level.ends_chapter()) {
            return Self::PackLevel(next, StartMode::Resume);
        }
        let interludes = level.pack.interludes().filter(|it| it.follows.as_ref() == Some(level));
        let (epilogue, story): (Vec<_>, Vec<_>) =
            interludes.partition(|it| it.chapter.role() == ChapterRole::Epilogue);
        let slides = (story.into_iter().map(Slide::Interlude))
            .chain(level.ends_story().then(|| Slide::Credits(level.pack.clone())))
            .chain(epilogue.into_iter().map(Slide::Interlude));
        Self::WorldMap(level.next_or_same()).after_slides(slides.collect())
    }

    pub fn show(slide: Slide) -> Self {
        Self::Slideshow(Slideshow { slides: vec![slide], then: None })
    }

    fn after_slides(self, slides: Vec<Slide>) -> Self {
        match slides.is_empty() {
            true => self,
            false => Self::Slideshow(Slideshow { slides, then: Some(Box::new(self)) }),
        }
    }

    pub fn edit(opened: OpenedLevel) -> Self {
        Self::Editor(Arc::new(opened))
    }

    pub fn edit_pack(folder: &Path) -> Self {
        Self::PackEditor(folder.to_owned(), None)
    }

    pub fn watch(path: &Path, replay: Result<Replay, impl Display>) -> Self {
        match replay {
            Ok(replay) => Self::Watch(Arc::new(replay)),
            Err(error) => Self::BadFile(format!("{}: {error}", path.display())),
        }
    }
}

#[derive(Clone)]
pub struct Slideshow {
    pub slides: Vec<Slide>,
    /// With none, it goes back to the screen that opened it.
    pub then: Option<Box<Destination>>,
}

#[derive(Clone)]
pub enum Slide {
    Interlude(PackInterlude),
    Credits(Pack),
}

/// An action that the player must confirm.
#[derive(Clone, Debug)]
pub enum Confirmation {
    NewGame(Pack),
    Uninstall(Pack),
    QuitUnsaved,
}
