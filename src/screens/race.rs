//! Choosing a run to race, from the replays of this level that are in the player's folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::folder;
use super::listing::FileList;
use super::route::{Destination, Next, StartMode};
use super::scores::{assists_note, starred};
use super::screen::{FrameInfo, Screen};
use crate::input::{Action, HeldControls};
use crate::replay::Replay;
use crate::scene::Layer;
use crate::ui::{Cursor, Dialog, Item, Menu, Text, theme};

#[derive(Clone)]
enum RaceChoice {
    Rival(Arc<Replay>),
    Folder,
}

pub struct RaceScreen {
    course: LoadedLevel,
    replays: FileList<Arc<Replay>>,
    cursor: Cursor,
}

impl RaceScreen {
    pub fn new(course: LoadedLevel, context: &Context) -> Self {
        Self { replays: FileList::new(paths(&course, context)), course, cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<RaceChoice> {
        let words = context.words();
        let mut rivals =
            Vec::from_iter(self.replays.files().filter_map(|(path, replay)| Some((path, replay?))));
        rivals.sort_by_key(|(_, replay)| (!replay.ends_in_a_win(), replay.duration()));
        let hint = rivals.is_empty().then(|| Text::plain(&words.race.none).tinted(theme::DIM));
        let rows = rivals.into_iter().map(|(path, replay)| {
            let time = starred(replay.duration(), !replay.assists().is_empty());
            let name = folder::file_name(path);
            Item::new(
                if self.course.hash.is_named_in(&name) { &words.race.own } else { &name },
                RaceChoice::Rival(Arc::clone(replay)),
            )
            .with_cells([Text::plain(if replay.ends_in_a_win() { &time } else { "-" })])
            .with_help(Text::plain(&assists_note(replay.assists(), words).unwrap_or_default()))
        });
        let unusable = self.replays.unreadable().map(|path| {
            Item::new(&folder::file_name(path), RaceChoice::Folder)
                .locked()
                .with_help(Text::plain(&words.race.unusable))
        });
        let folder = folder::item(&context.profile.home.replays(), RaceChoice::Folder, context);
        Dialog::new(
            Text::plain(&words.pause.race),
            hint,
            Menu::new(rows.chain([folder]).chain(unusable)),
        )
    }
}

fn paths(course: &LoadedLevel, context: &Context) -> Vec<PathBuf> {
    let mut paths = folder::files_in(&context.profile.home.replays());
    paths.retain(|path| !course.hash.rules_out(&folder::file_name(path)));
    paths
}

impl Screen for RaceScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        if action == Action::Back {
            return Some(Next::Pop);
        }
        match context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice {
            RaceChoice::Rival(rival) => {
                let course = LoadedLevel { rival: Some(rival), ..self.course.clone() };
                Some(Next::Replace(Destination::Play(course, StartMode::Fresh)))
            }
            RaceChoice::Folder => {
                folder::show(&context.profile.home.replays(), context);
                None
            }
        }
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        let course = &self.course;
        let read =
            |path: &Path| Replay::open(path).ok().filter(|run| course.can_race(run)).map(Arc::new);
        self.replays.follow(context, || paths(course, context), read);
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }
}
