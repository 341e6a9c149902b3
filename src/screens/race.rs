//! Choosing a run to race, from the makers' own and the level's replays in the player's folder.

use std::path::Path;
use std::sync::Arc;

use super::shared::scores::{assists_note, starred};
use super::shared::*;
use crate::profile::LevelHash;
use crate::session::{FileList, Rival, RivalFinder, is_kept_run};

pub struct RaceScreen {
    level: LoadedLevel,
    finder: RivalFinder,
    replays: FileList<Rival>,
}

impl RaceScreen {
    pub fn new(level: LoadedLevel, context: &Context) -> Self {
        let finder = RivalFinder::new(&level, &context.profile);
        Self { replays: FileList::new(finder.files()), finder, level }
    }

    fn row(&self, name: &str, run: &Arc<Replay>, words: &Words) -> Item<Next> {
        Item::new(name, scores::race(&self.level, run))
            .with_cells([Text::plain(&time_of(run))])
            .with_help(Text::plain(&assists_note(run.assists(), words).unwrap_or_default()))
    }

    /// The fastest first, and older versions' last.
    fn listed_rows(&self, words: &Words) -> Vec<Item<Next>> {
        let mut runs =
            Vec::from_iter(self.replays.files().filter_map(|(path, rival)| match rival? {
                Rival::Current(run) => Some((false, path, run)),
                Rival::Older(run) => Some((true, path, run)),
                Rival::Unrelated => None,
            }));
        runs.sort_by_key(|&(is_older, _, run)| (is_older, !run.ends_in_a_win(), run.duration()));
        let rows = runs.into_iter().map(|(is_older, path, run)| match is_older {
            true => older_row(&name_of(path, run, words), run, words),
            false => self.row(&name_of(path, run, words), run, words),
        });
        rows.collect()
    }
}

fn older_row(name: &str, run: &Arc<Replay>, words: &Words) -> Item<Next> {
    Item::new(name, Next::Push(Destination::Watch(Arc::clone(run))))
        .with_cells([Text::dim(&words.format(Msg::ResultsOutdated { time: &time_of(run) }))])
        .with_help(Text::plain(&words.share_older_run))
}

fn name_of(path: &Path, run: &Replay, words: &Words) -> String {
    let file = file_name(path);
    let is_own = LevelHash::of(run.source()).is_named_in(&file) && !is_kept_run(&file);
    match run.player() {
        Some(player) => words.format(Msg::ShareRunBy { player }),
        None if is_own => words.race_own.clone(),
        None => file,
    }
}

fn time_of(run: &Replay) -> String {
    if run.ends_in_a_win() { starred(run.duration(), run.assists()) } else { "-".to_owned() }
}

impl MenuScreen for RaceScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let rows = self.listed_rows(words);
        let note = rows.is_empty().then(|| Text::dim(&words.race_none));
        let makers =
            self.level.makers_run().into_iter().map(|run| self.row(&words.race_makers, run, words));
        let folder = folder_item(context.profile.home.replays(), words);
        let unusable = self.replays.unreadable().map(|path| {
            let help = Text::plain(&words.race_unusable);
            Item::new(&file_name(path), Next::Pop).locked().with_help(help)
        });
        let menu = Menu::new(makers.chain(rows).chain([folder]).chain(unusable));
        Dialog::new(&words.pause_race, note, menu)
    }

    fn tick(&mut self, context: &Context) -> Option<Next> {
        self.replays.tick(context.clock, || self.finder.files(), |path| self.finder.open(path));
        None
    }
}
