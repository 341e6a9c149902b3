//! Makes a pack into one zip that needs no other file: text levels, each with a run that wins it.

use std::io;
use std::sync::Arc;

use thiserror::Error;

use super::LoadedLevel;
use super::files::{file_name, files_in};
use crate::import::{FileBundle, FileBytes, LoadProblem};
use crate::pack::*;
use crate::profile::{Home, LevelHash};
use crate::replay::{Recorder, Replay};
use crate::sim::Keys;
use crate::solver::{Budget, Task, Verdict, solve};

pub struct PackExport {
    pub zip: Vec<u8>,
    /// In order.
    pub levels: Vec<ExportedLevel>,
}

pub struct ExportedLevel {
    pub level: PackLevel,
    pub name: String,
    pub route: RouteOrigin,
}

/// Where a level's winning run came from, or why it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RouteOrigin {
    Pack,
    Author,
    Solver,
    Unbeatable,
    Undecided,
}

#[derive(Debug, Error)]
pub enum ExportError {
    /// With the level's path in the pack.
    #[error("{0}: {1}")]
    Level(PackPath, LoadProblem),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Write(#[from] io::Error),
}

impl RouteOrigin {
    pub fn is_missing(self) -> bool {
        matches!(self, Self::Unbeatable | Self::Undecided)
    }
}

impl PackExport {
    /// `search` is asked for each level that neither the pack nor its author has a win of.
    pub fn new(
        pack: &Pack,
        home: &Home,
        mut search: impl FnMut(&LoadedLevel) -> Verdict,
    ) -> Result<Self, ExportError> {
        let load = |level: PackLevel| {
            let path = level.path().0.as_str().into();
            LoadedLevel::of_pack(level).map_err(|problem| ExportError::Level(path, problem))
        };
        // A fault is found before minutes are spent on searching.
        pack.levels().try_for_each(|level| load(level).map(drop))?;
        let (mut files, mut levels) = (other_files(pack), Vec::new());
        for level in pack.levels() {
            let loaded = load(level.clone())?;
            let (route, run) = winning_run(&loaded, &level, home, &mut search);
            let by_checkpoints = stored_run(&loaded, &level, RouteKind::Checkpoints);
            for (kind, run) in RouteKind::ALL.into_iter().zip([run, by_checkpoints]) {
                let bytes = run.map(|run| run.to_bytes()).transpose()?;
                files.extend(bytes.map(|bytes| (kind.path(level.id()), bytes.into())));
            }
            let text = loaded.source.data.text().to_string();
            files.push((text_path(&level).0, text.into_bytes().into()));
            let name = loaded.start.level().name.clone().unwrap_or_default();
            levels.push(ExportedLevel { level, name, route });
        }
        let zip = write_zip(&FileBundle::from_iter(files))?;
        // Converted maps and their runs may have taken it past a limit.
        Pack::from_zip(&zip)?;
        Ok(Self { zip, levels })
    }

    /// Keys that a person could press are tried first, since players will watch and race them.
    pub fn search(level: &LoadedLevel, budget: &mut Budget) -> Verdict {
        match budget.share(2, |budget| solve(&level.start, Task::HUMAN, budget)) {
            Verdict::Undecided(_) => solve(&level.start, Task::ANY_KEYS, budget),
            verdict => verdict,
        }
    }
}

/// The quickest unassisted win that this player has of a level, in play or in a play-test.
pub fn own_run(level: &LevelHash, home: &Home) -> Option<Replay> {
    let bests = files_in(&home.replays()).filter(|path| level.is_named_in(&file_name(path)));
    let runs = bests.chain([home.play_test(level)]).filter_map(|path| Replay::open(&path).ok());
    runs.filter(|run| run.ends_in_a_win() && run.assists().is_empty()).min_by_key(Replay::duration)
}

fn text_path(level: &PackLevel) -> LevelPath {
    LevelPath(format!("{}.piao", level.id()))
}

/// The manifest, and what goes with it as it is.
fn other_files(pack: &Pack) -> Vec<(String, FileBytes)> {
    let mut manifest = pack.document().clone();
    manifest.set_id(pack.id());
    manifest.set_exported(Some(pack.next_revision()));
    for chapter in pack.chapters() {
        let levels = Vec::from_iter(pack.levels().filter(|it| it.chapter() == chapter));
        manifest.set_levels(chapter.index(), &Vec::from_iter(levels.iter().map(text_path)));
        for level in levels {
            manifest.set(&Section::Level(level.id().to_owned()), "solid", None::<&str>);
        }
    }
    let notices = pack.files().iter().filter(|it| is_notice(it.0)).map(|it| it.0.to_owned());
    let pictures = pack.interludes().filter_map(|it| FileBundle::plain_path(&it.picture?));
    let kept = notices.chain(pictures);
    let kept = kept.filter_map(|path| Some((path.clone(), pack.files().get(&path)?.clone())));
    let translations = pack.translations().iter();
    let texts = translations.map(|it| (Translation::path_for(&it.tag), it.text.clone()));
    let texts = texts.chain([(MANIFEST.to_owned(), manifest.to_string())]);
    kept.chain(texts.map(|(path, text)| (path, text.into_bytes().into()))).collect()
}

fn winning_run(
    level: &LoadedLevel,
    in_pack: &PackLevel,
    home: &Home,
    search: impl FnOnce(&LoadedLevel) -> Verdict,
) -> (RouteOrigin, Option<Replay>) {
    if let Some(run) = stored_run(level, in_pack, RouteKind::Makers) {
        return (RouteOrigin::Pack, Some(run));
    }
    if let Some(run) = own_run(&level.hash, home).and_then(|run| played(level, run.keys())) {
        return (RouteOrigin::Author, Some(run));
    }
    match search(level) {
        Verdict::Beatable(keys) => match played(level, &keys) {
            Some(run) => (RouteOrigin::Solver, Some(run)),
            None => (RouteOrigin::Undecided, None),
        },
        Verdict::Unbeatable(_) => (RouteOrigin::Unbeatable, None),
        Verdict::Undecided(_) => (RouteOrigin::Undecided, None),
    }
}

fn stored_run(level: &LoadedLevel, in_pack: &PackLevel, kind: RouteKind) -> Option<Replay> {
    let run = Replay::from_bytes(in_pack.pack.files().get(&kind.path(in_pack.id()))?).ok()?;
    played(level, run.keys()).filter(|_| run.assists().is_empty())
}

/// Keys are played again, so that the run holds the level as it is now. `None` if they do not win.
fn played(level: &LoadedLevel, keys: &Keys) -> Option<Replay> {
    let recorder = Recorder::new(Arc::clone(&level.source), level.start.clone());
    Some(recorder.finish_with(keys)).filter(|run| run.ends_in_a_win() && run.assists().is_empty())
}
