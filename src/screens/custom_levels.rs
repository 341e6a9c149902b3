//! The player's own levels: those in their folder, and any others that they have played.

use std::path::PathBuf;
use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::folder;
use super::listing::FileList;
use super::route::{Destination, Next};
use super::scores;
use super::screen::{FrameInfo, MENU_MUSIC, Screen};
use crate::audio::Music;
use crate::editor::Opened;
use crate::import::LoadRequest;
use crate::input::{Action, HeldControls};
use crate::scene::{Backdrop, Layer};
use crate::ui::{Cursor, Dialog, Hints, Item, Menu, Text, theme};

#[derive(Clone)]
enum LevelChoice {
    Level(PathBuf),
    New,
    Folder,
}

pub struct CustomLevelsScreen {
    levels: FileList<LoadedLevel>,
    cursor: Cursor,
}

impl CustomLevelsScreen {
    pub fn new(context: &Context) -> Self {
        Self { levels: FileList::new(folder::custom_levels(context)), cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<LevelChoice> {
        let words = context.words();
        let row = |(path, course): (&PathBuf, Option<&LoadedLevel>)| {
            let choice = LevelChoice::Level(path.clone());
            match course {
                Some(course) => scores::row(course, choice, context),
                None => Item::new(&folder::file_name(path), choice),
            }
        };
        let folder = folder::item(&context.profile.home.levels(), LevelChoice::Folder, context);
        let menu = Menu::new(
            self.levels
                .files()
                .map(row)
                .chain([Item::new(&words.commands.new, LevelChoice::New), folder]),
        );
        let heading = Text::plain(&words.title.shelf);
        match self.levels.files().next() {
            Some(_) => {
                Dialog::new(heading, [], menu.with_headings(scores::headings(words))).fixed_size()
            }
            None => {
                Dialog::new(heading, [Text::plain(&words.levels.empty).tinted(theme::DIM)], menu)
            }
        }
    }

    fn selected_path(&self, context: &Context) -> Option<PathBuf> {
        match self.dialog(context).menu.selected(self.cursor)? {
            LevelChoice::Level(path) => Some(path.clone()),
            LevelChoice::New | LevelChoice::Folder => None,
        }
    }

    /// `None` for a file that is unread, large or broken.
    fn selected(&self, context: &Context) -> Option<LoadedLevel> {
        let selected = self.selected_path(context)?;
        self.levels.files().find(|(path, _)| **path == selected)?.1.cloned()
    }
}

impl Screen for CustomLevelsScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        match action {
            Action::Back => Some(Next::Pop),
            Action::Restart => {
                let path = self.selected_path(context)?;
                Some(match context.profile.with_choices(&LoadRequest::new(&path), Opened::read) {
                    Ok(opened) => Next::Replace(Destination::Editor(Arc::new(opened))),
                    Err(problem) => Next::Push(Destination::BadFile(problem.in_file(&path))),
                })
            }
            Action::Secondary => scores::watch_best(&self.selected(context)?, context),
            _ => match context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice {
                LevelChoice::Level(path) => {
                    Some(Next::Push(Destination::File(LoadRequest::new(&path))))
                }
                LevelChoice::New => {
                    Some(Next::Replace(Destination::Editor(Arc::new(Opened::blank()))))
                }
                LevelChoice::Folder => {
                    folder::show(&context.profile.home.levels(), context);
                    None
                }
            },
        }
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.levels.follow(
            context,
            || folder::custom_levels(context),
            |path| LoadedLevel::find(&LoadRequest::new(path), &context.profile).ok(),
        );
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers
            .extend([Backdrop::of_menus(), self.dialog(context).layer(self.cursor, context.clock)]);
    }

    fn hints(&self, context: &Context) -> Hints {
        let best = self.selected(context).and_then(|course| scores::best_file(&course, context));
        let edit = self
            .selected_path(context)
            .map(|_| context.hint(&[Action::Restart], &context.words().editing.edit));
        let watch =
            best.map(|_| context.hint(&[Action::Secondary], &context.words().hint.watch_best));
        context.menu_hints(edit.into_iter().chain(watch))
    }

    fn music(&self) -> Option<Music> {
        Some(MENU_MUSIC)
    }
}
