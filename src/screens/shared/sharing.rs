//! What the screens hand to the Share menu, and how a pasted level is opened and kept.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::*;
use crate::editor::{LevelFile, standalone_text};
use crate::import::{LevelSource, ShareLine, ShareLineError};
use crate::level::{LevelData, LevelText, Overrides};
use crate::profile::{LevelKey, Profile};
use crate::session::files::safe_stem;
use crate::session::{LevelOrigin, save_new};

#[derive(Clone)]
pub struct ShareSubject {
    pub level: LoadedLevel,
    /// Of no length, where nothing has been played.
    pub run: Arc<Replay>,
    /// The tick that a picture shows, and that a GIF leads up to.
    pub moment: Ticks,
    pub source: RunSource,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunSource {
    /// The player has just played it, or is still playing.
    Played,
    /// It is in the replay viewer, and may be anyone's.
    Watched,
    Solver,
}

impl ShareSubject {
    pub fn unplayed(level: &LoadedLevel) -> Self {
        let recorder = Recorder::new(Arc::clone(&level.source), level.start.clone());
        Self::played(level, Arc::new(recorder.replay().clone()))
    }

    pub fn played(level: &LoadedLevel, run: Arc<Replay>) -> Self {
        Self { level: level.clone(), moment: run.duration(), run, source: RunSource::Played }
    }
}

pub fn share_item(subject: &ShareSubject, words: &Words) -> Item<Next> {
    Item::new(&words.share_heading, Next::Push(Destination::Share(subject.clone())))
}

/// Whether it is in no file that the player could open again.
pub fn is_loose(level: &LoadedLevel) -> bool {
    level.origin == LevelOrigin::Transient && level.watcher.is_none()
}

/// Only for a loose level. A `win` of it becomes its first best time.
pub fn keep_item(
    level: &LoadedLevel,
    win: Option<Arc<Replay>>,
    words: &Words,
) -> Option<Item<Next>> {
    let keep = || Next::Push(Destination::KeepLevel(level.clone(), win));
    is_loose(level).then(|| Item::new(&words.share_keep_level, keep()))
}

/// Keeping a level again gives the same file.
pub fn keep_level(
    level: &LoadedLevel,
    win: Option<&Arc<Replay>>,
    profile: &mut Profile,
) -> io::Result<PathBuf> {
    let text = standalone_text(&level.source).map_err(io::Error::other)?;
    let stem = safe_stem(level.start.level().name.as_deref().unwrap_or_default());
    let path = save_new(&profile.home.levels(), &stem, ".piao", text.to_string().as_bytes())?;
    // A run from another start, or in another light, is not one of the level as it is kept.
    let counts = |win: &&Arc<Replay>| win.source().overrides == Overrides::default();
    if let Some((key, win)) = LevelKey::of_file(&path, &profile.home).zip(win.filter(counts)) {
        profile.record_win(&key, win);
    }
    Ok(path)
}

/// Plays the level on the clipboard: from its file, if the player has kept it before.
pub fn paste(context: &mut Context) -> Destination {
    let text = context.clipboard.text().unwrap_or_default();
    match pasted_level(&text) {
        Ok(Some(level)) => match kept_copy(&level, &context.profile) {
            Some(kept) => Destination::Play(kept, StartMode::Resume),
            None => {
                context.toasts.info(&context.words().share_pasted);
                Destination::Play(level, StartMode::Fresh)
            }
        },
        Ok(None) => Destination::NotPasted(context.words().share_nothing_to_paste.clone()),
        Err(error) => Destination::NotPasted(error.to_string()),
    }
}

/// A shared line, or else a level's plain text.
fn pasted_level(clipboard: &str) -> Result<Option<LoadedLevel>, Box<dyn Error>> {
    let unpack = |line: Result<ShareLine, ShareLineError>| line?.unpack();
    Ok(match ShareLine::find(clipboard).map(unpack).transpose()? {
        Some(text) => Some(load(&text)?),
        // With no exit it is more likely a stray word, such as "up".
        None => load(clipboard).ok().filter(|level| !level.start.stage().exits().is_empty()),
    })
}

fn load(text: &str) -> Result<LoadedLevel, LoadProblem> {
    let text = LevelText::from_text(text)?;
    // The file that its author's editor will have given it, by which their game knows a run of it.
    let file_stem = safe_stem(&text.to_editable()?.info.name.unwrap_or_default());
    let (data, overrides) = (LevelData::Text(text), Overrides::default());
    let source = LevelSource { data, overrides, file_stem, report: None };
    let checked = source.check()?;
    Ok(LoadedLevel::new(source, checked, LevelOrigin::Transient))
}

fn kept_copy(level: &LoadedLevel, profile: &Profile) -> Option<LoadedLevel> {
    let path = profile.home.levels().join(format!("{}.piao", level.source.file_stem));
    let kept =
        path.is_file().then(|| LoadedLevel::find(&LoadRequest::new(&path), profile))?.ok()?;
    (kept.source.data == level.source.data).then_some(kept)
}
