//! What the game keeps on disk for the player. `docs/saves.md` describes the files.

mod crash;
mod file_format;
mod found;
mod home;
mod lenient;
mod pack_progress;
pub mod path_text;
mod persisted;
mod play_tests;
mod playthrough;
mod progress;
mod record;
mod repair;
mod safe_write;
mod settings;
mod store;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::Arc;

pub use self::crash::CrashReport;
pub use self::file_format::FileFormat;
pub use self::home::Home;
pub use self::pack_progress::PackProgress;
pub use self::path_text::{escaped, escaped_path};
use self::persisted::Persisted;
pub use self::playthrough::Playthrough;
pub use self::progress::Progress;
use self::record::Win;
pub use self::record::{BestTime, LevelHash, LevelKey, LevelRecord, SuspendedRun, WinKind};
pub use self::safe_write::{check_writable, write_safely};
pub use self::settings::{InputNames, Percent, Settings};
pub use self::store::{DamagedFile, RepairedFile, SaveFailure, SaveNotice};
use self::store::{Mutation, SaveFile, SaveFormat, UnknownFields};
use crate::import::MapProblem::{UnknownLayer, UnknownLevel};
use crate::import::{ImportOptions, LoadProblem, LoadRequest, Markers};
use crate::pack::{Pack, PackId, campaign};
use crate::replay::Replay;

/// Changes show at once, and are written in the background. Dropping it waits for them.
pub struct Profile {
    pub home: Home,
    /// The pack that the title screen plays.
    pub campaign: Pack,
    pub settings: Persisted<Settings>,
    pub progress: Persisted<Progress>,
}

impl Profile {
    pub fn open(home: Home) -> Self {
        home.remove_stale_temporaries();
        let (settings, progress) = (Persisted::open(&home), Persisted::open(&home));
        Self { home, campaign: campaign(), settings, progress }
    }

    /// What the player should be told. Call it every frame.
    pub fn take_notices(&mut self) -> Vec<SaveNotice> {
        [self.settings.take_notices(), self.progress.take_notices()].concat()
    }

    /// Why there are changes that could not be written, if there are.
    pub fn failure(&self) -> Option<&SaveFailure> {
        self.progress.failure.as_ref().or(self.settings.failure.as_ref())
    }

    /// Waits until each change so far is written, or has failed to be.
    pub fn flush(&mut self) -> Option<&SaveFailure> {
        self.settings.flush();
        self.progress.flush();
        self.failure()
    }

    /// Opens a map as the player last chose to, unless the request has choices of its own, or the
    /// map no longer has what was chosen.
    pub fn with_choices<T>(
        &self,
        request: &LoadRequest,
        open: impl Fn(&LoadRequest) -> Result<T, LoadProblem>,
    ) -> Result<T, LoadProblem> {
        let has_own =
            request.options != ImportOptions::default() || request.markers != Markers::default();
        let key = LevelKey::of_file(&request.path, &self.home).filter(|_| !has_own);
        let Some(key) = key else { return open(request) };
        let (options, markers) = self.progress.record(&key).choices();
        match (LoadRequest { options, markers, ..request.clone() }).open_or_drop_markers(&open) {
            Err(LoadProblem::Map(UnknownLayer(..) | UnknownLevel(..))) => open(request),
            result => result,
        }
    }

    /// Puts a file in the player's list.
    pub fn remember(&mut self, path: &Path) {
        let Some(key) = LevelKey::of_file(path, &self.home) else { return };
        self.progress.change(move |progress| _ = progress.record_mut(&key));
    }

    /// The same for a pack's folder, unless it is in the player's own.
    pub fn remember_pack(&mut self, pack: PackId, folder: &Path) {
        if self.home.levels().canonicalize().is_ok_and(|own| folder.starts_with(own)) {
            return;
        }
        let folder = folder.to_owned();
        self.progress.change(move |progress| progress.remember_folder(&pack, &folder));
    }

    /// The same for a map, with how the picker has set it up.
    pub fn remember_choices(&mut self, request: &LoadRequest) {
        let Some(key) = LevelKey::of_file(&request.path, &self.home) else { return };
        let (options, markers) = (request.options.clone(), request.markers);
        self.progress
            .change(move |progress| progress.record_mut(&key).choose(options.clone(), markers));
    }

    /// Whether the player has seen this map in the picker, with the start and exit that it has now.
    pub fn has_set_up(&self, map: &LoadRequest) -> bool {
        let record = LevelKey::of_file(&map.path, &self.home).map(|key| self.progress.record(&key));
        record.is_some_and(|record| record.is_set_up && record.choices().1 == map.markers)
    }

    /// Saves what a won run has found, and its time and replay unless it is slower than the best.
    pub fn record_win(&mut self, level: &LevelKey, replay: &Arc<Replay>) -> WinKind {
        let (level, win) = (level.clone(), Win::of(replay));
        let kind = self.progress.record(&level).compare(&win.time);
        let is_best = kind != WinKind::Slower;
        if is_best {
            self.progress.attach(self.home.replay(&win.time.replay), Arc::clone(replay));
        }
        self.progress.change(move |progress| progress.record_mut(&level).win(&win, is_best));
        kind
    }
}
