//! Exports a pack in the background, and says where it went and which levels have no winning run.

use std::error::Error;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::shared::*;
use crate::editor::PackDraft;
use crate::pack::Pack;
use crate::profile::Home;
use crate::session::files::safe_stem;
use crate::session::{ExportError, ExportedLevel, PackExport, RouteOrigin, save_new};
use crate::solver::{Job, Limits, Poll};

/// In pixels.
const WIDTH: i32 = 420;

pub enum ExportNews {
    /// With the level's name.
    Searching(String),
    Finished(Result<PackExport, ExportError>),
}

pub enum PackExportScreen {
    Working { pack: Pack, job: Job<ExportNews>, searching: Option<String> },
    Done { file: PathBuf, levels: Vec<ExportedLevel> },
    Failed(String),
}

impl PackExportScreen {
    pub fn new(pack: Pack, context: &Context) -> Self {
        let (exported, home) = (pack.clone(), context.profile.home.clone());
        let job = Job::start(Limits::INTERACTIVE, move |budget, send| {
            send(ExportNews::Finished(PackExport::new(&exported, &home, |level| {
                send(ExportNews::Searching(level.start.level().name.clone().unwrap_or_default()));
                budget.restart_clock();
                PackExport::search(level, budget)
            })));
        });
        Self::Working { pack, job, searching: None }
    }

    fn save(pack: &Pack, export: PackExport, home: &Home) -> Result<Self, Box<dyn Error>> {
        let stem = format!("{}-v{}", safe_stem(pack.name()), pack.next_revision().0);
        let file = save_new(&home.shared(), &stem, ".zip", &export.zip)
            .map_err(|error| format!("{}: {error}", home.shared().display()))?;
        // A folder that cannot be written gets no new levels either, so it needs no mark.
        if let Some(mut draft) = pack.path().and_then(|folder| PackDraft::open(folder, home).ok()) {
            draft.mark_exported().ok();
        }
        Ok(Self::Done { file, levels: export.levels })
    }
}

fn report(file: &Path, levels: &[ExportedLevel], words: &Words) -> Vec<Text> {
    let names = |origin| {
        let names = levels.iter().filter(|it| it.route == origin).map(|it| &it.name);
        Some(names.format(&words.list_separator).to_string()).filter(|list| !list.is_empty())
    };
    let paragraph = |text: &str| Text::plain(text).balanced(WIDTH).cut_to(2);
    let missing = [
        names(RouteOrigin::Unbeatable).map(|it| words.format(Msg::PackUnbeatable { list: &it })),
        names(RouteOrigin::Undecided).map(|it| words.format(Msg::PackUndecided { list: &it })),
    ];
    let solved = names(RouteOrigin::Solver).map(|it| words.format(Msg::PackSolved { list: &it }));
    let is_complete = levels.iter().all(|it| !it.route.is_missing());
    let saved = words.format(Msg::PackSend { file: &file_name(file) });
    let lines = [paragraph(&saved)].into_iter();
    (lines.chain(is_complete.then(|| paragraph(&words.pack_all_won).toned(Tone::Good))))
        .chain(missing.into_iter().flatten().map(|it| paragraph(&it).toned(Tone::Danger)))
        .chain(solved.map(|it| paragraph(&it).toned(Tone::Dim)))
        .collect()
}

impl MenuScreen for PackExportScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let back = Item::new(&words.show_me_back, Next::Pop);
        match self {
            Self::Working { searching, .. } => {
                let searching = searching.as_ref();
                let line = searching.map(|level| words.format(Msg::PackSearching { level }));
                let line = Text::plain(line.as_ref().unwrap_or(&words.pack_reading)).fitted(WIDTH);
                let cancel = Item::new(&words.editor_cancel, Next::Pop);
                Dialog::new(&words.pack_export, [line], Menu::new([cancel]))
            }
            Self::Done { file, levels } => {
                let menu = Menu::new([back, folder_item(context.profile.home.shared(), words)]);
                Dialog::new(&words.pack_exported, report(file, levels, words), menu)
            }
            Self::Failed(message) => {
                let message = Text::plain(message).wrapped(WIDTH).cut_to(8);
                Dialog::new(&words.share_not_saved, [message], Menu::new([back])).into_error()
            }
        }
    }

    fn tick(&mut self, context: &Context) -> Option<Next> {
        let Self::Working { pack, job, searching } = self else { return None };
        match job.poll() {
            Poll::Working => {}
            Poll::Found(ExportNews::Searching(name)) => *searching = Some(name),
            Poll::Found(ExportNews::Finished(export)) => {
                let saved = export.map_err(Box::from);
                let saved = saved.and_then(|it| Self::save(pack, it, &context.profile.home));
                *self = saved.unwrap_or_else(|error| Self::Failed(error.to_string()));
            }
            Poll::Finished => *self = Self::Failed(context.words().problem_crashed.clone()),
        }
        None
    }
}
