//! What the screens hand to the Share menu, and how a level that is in no file is kept.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::*;
use crate::editor::{standalone_text, with_writable_start};
use crate::level::Overrides;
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
    let text = standalone_text(&with_writable_start(&level.source)).map_err(io::Error::other)?;
    let stem = safe_stem(level.start.level().name.as_deref().unwrap_or_default());
    let path = save_new(&profile.home.levels(), &stem, ".piao", text.to_string().as_bytes())?;
    // A run from another start, or in another light, is not one of the level as it is kept.
    let counts = |win: &&Arc<Replay>| win.source().overrides == Overrides::default();
    if let Some((key, win)) = LevelKey::of_file(&path, &profile.home).zip(win.filter(counts)) {
        profile.record_win(&key, win);
    }
    Ok(path)
}
