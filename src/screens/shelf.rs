//! The player's own levels: those in their folder, and any others that they have played.

use std::path::PathBuf;
use std::sync::Arc;

use super::context::Context;
use super::course::Course;
use super::folder;
use super::listing::Listing;
use super::route::{Destination, Next};
use super::screen::{MENU_MUSIC, Moment, Screen};
use super::standing;
use crate::audio::Music;
use crate::editor::Opened;
use crate::import::LoadRequest;
use crate::input::{Action, HeldControls};
use crate::scene::{Backdrop, Layer};
use crate::ui::{Cursor, Dialog, Hints, Item, Menu, Text, theme};

#[derive(Clone)]
enum Choice {
    Level(PathBuf),
    New,
    Folder,
}

pub struct Shelf {
    levels: Listing<Course>,
    cursor: Cursor,
}

impl Shelf {
    pub fn new(context: &Context) -> Self {
        Self { levels: Listing::new(folder::own_levels(context)), cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<Choice> {
        let words = context.words();
        let row = |(path, course): (&PathBuf, Option<&Course>)| {
            let choice = Choice::Level(path.clone());
            match course {
                Some(course) => standing::row(course, choice, context),
                None => Item::new(&folder::file_name(path), choice),
            }
        };
        let folder = folder::item(&context.profile.home.levels(), Choice::Folder, context);
        let menu = Menu::new(
            self.levels
                .files()
                .map(row)
                .chain([Item::new(&words.commands.new, Choice::New), folder]),
        );
        let heading = Text::plain(&words.title.shelf);
        match self.levels.files().next() {
            Some(_) => {
                Dialog::new(heading, [], menu.with_headings(standing::headings(words))).fixed_size()
            }
            None => {
                Dialog::new(heading, [Text::plain(&words.levels.empty).tinted(theme::DIM)], menu)
            }
        }
    }

    fn selected_path(&self, context: &Context) -> Option<PathBuf> {
        match self.dialog(context).menu.selected(self.cursor)? {
            Choice::Level(path) => Some(path.clone()),
            Choice::New | Choice::Folder => None,
        }
    }

    /// `None` for a file that is unread, large or broken.
    fn selected(&self, context: &Context) -> Option<Course> {
        let selected = self.selected_path(context)?;
        self.levels.files().find(|(path, _)| **path == selected)?.1.cloned()
    }
}

impl Screen for Shelf {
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
            Action::Secondary => standing::watch_best(&self.selected(context)?, context),
            _ => match context.pick(&self.dialog(context).menu, &mut self.cursor, action)?.choice {
                Choice::Level(path) => Some(Next::Push(Destination::File(LoadRequest::new(&path)))),
                Choice::New => Some(Next::Replace(Destination::Editor(Arc::new(Opened::blank())))),
                Choice::Folder => {
                    folder::show(&context.profile.home.levels(), context);
                    None
                }
            },
        }
    }

    fn tick(&mut self, _: HeldControls, context: &mut Context) -> Option<Next> {
        self.levels.follow(
            context,
            || folder::own_levels(context),
            |path| Course::find(&LoadRequest::new(path), &context.profile).ok(),
        );
        None
    }

    fn draw(&mut self, _: Moment, context: &Context, layers: &mut Vec<Layer>) {
        layers
            .extend([Backdrop::of_menus(), self.dialog(context).layer(self.cursor, context.clock)]);
    }

    fn hints(&self, context: &Context) -> Hints {
        let best = self.selected(context).and_then(|course| standing::best_file(&course, context));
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
