//! Choosing a run to race, from the makers' own and the level's replays in the player's folder.

use std::sync::Arc;

use super::shared::scores::{assists_note, starred};
use super::shared::*;
use crate::session::FileList;

pub struct RaceScreen {
    level: LoadedLevel,
    replays: FileList<Arc<Replay>>,
}

impl RaceScreen {
    pub fn new(level: LoadedLevel, context: &Context) -> Self {
        let replays = FileList::new(level.rival_files(&context.profile.home));
        Self { replays, level }
    }

    fn row(&self, file_name: &str, replay: &Arc<Replay>, words: &Words) -> Item<Next> {
        let name = if self.level.hash.is_named_in(file_name) { &words.race_own } else { file_name };
        let time = starred(replay.duration(), replay.assists());
        Item::new(name, scores::race(&self.level, replay))
            .with_cells([Text::plain(if replay.ends_in_a_win() { &time } else { "-" })])
            .with_help(Text::plain(&assists_note(replay.assists(), words).unwrap_or_default()))
    }
}

impl MenuScreen for RaceScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let mut rivals =
            Vec::from_iter(self.replays.files().filter_map(|(path, run)| Some((path, run?))));
        rivals.sort_by_key(|(_, run)| (!run.ends_in_a_win(), run.duration()));
        let note = rivals.is_empty().then(|| Text::dim(&words.race_none));
        let rows = rivals.into_iter().map(|(path, run)| self.row(&file_name(path), run, words));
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
        let scan = || self.level.rival_files(&context.profile.home);
        self.replays.tick(context.clock, scan, |path| self.level.open_rival(path));
        None
    }
}
