//! The player's own levels: those in their folder, and any others that they have played.

use std::path::{Path, PathBuf};

use super::shared::*;
use crate::session::FileList;
use crate::session::files::custom_levels;

pub struct CustomLevelsScreen {
    files: FileList<LoadedLevel>,
    pointed_at: Option<PathBuf>,
}

impl CustomLevelsScreen {
    pub fn new(file: Option<PathBuf>, context: &Context) -> Self {
        let pointed_at = file.and_then(|file| file.canonicalize().ok());
        Self { files: FileList::new(custom_levels(&context.profile)), pointed_at }
    }

    /// `None` for a file that is unread, large or broken.
    fn level(&self, selected: Option<&Next>) -> Option<&LoadedLevel> {
        let request = request_of(selected)?;
        self.files.files().find(|(path, _)| **path == request.path)?.1
    }
}

fn edit(request: &LoadRequest, context: &Context) -> Next {
    match context.profile.with_choices(request, OpenedLevel::read) {
        Ok(opened) => Next::Replace(Destination::edit(opened)),
        Err(problem) => Next::Push(Destination::BadFile(problem.in_file(&request.path))),
    }
}

fn request_of(item: Option<&Next>) -> Option<&LoadRequest> {
    if let Next::Push(Destination::File(request)) = item? { Some(request) } else { None }
}

impl MenuScreen for CustomLevelsScreen {
    const PRESENTATION: Presentation = Presentation::FullScreen(MENU_MUSIC);

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let rows = self.files.files().map(|(path, level)| {
            let play = Next::Push(Destination::File(LoadRequest::new(path)));
            match level {
                Some(level) => scores::row(level, play, context),
                None => Item::new(&file_name(path), play),
            }
        });
        let blank = Next::Replace(Destination::edit(OpenedLevel::blank()));
        let folder = folder_item(context.profile.home.levels(), words);
        let open = Item::new(&words.browser_heading, Next::Push(Destination::FileBrowser(None)));
        let menu = Menu::new(rows.chain([Item::new(&words.command_new, blank), open, folder]));
        if self.files.files().next().is_none() {
            return Dialog::new(&words.title_custom_levels, [Text::dim(&words.levels_empty)], menu);
        }
        let menu = menu.with_headings(scores::headings(words));
        Dialog::new(&words.title_custom_levels, [], menu).fixed_size()
    }

    fn first_row(&self) -> usize {
        self.files.files().position(|(path, _)| Some(path) == self.pointed_at.as_ref()).unwrap_or(0)
    }

    fn shortcut(&self, action: Action, selected: Option<&Next>, context: &Context) -> Option<Next> {
        match action {
            Action::Back => Some(Next::Pop),
            Action::Secondary => scores::watch_best(self.level(selected)?, context),
            Action::Restart => Some(edit(request_of(selected)?, context)),
            _ => None,
        }
    }

    fn tick(&mut self, Context { profile, clock, .. }: &Context) -> Option<Next> {
        let read = |path: &Path| LoadedLevel::find(&LoadRequest::new(path), profile).ok();
        self.files.tick(*clock, || custom_levels(profile), read);
        None
    }

    fn hints(&self, selected: Option<&Next>, context: &Context) -> Hints {
        let label = &context.words().editor_edit;
        let edit = request_of(selected).map(|_| context.hint(&[Action::Restart], label));
        let watch = self.level(selected).and_then(|level| scores::watch_best_hint(level, context));
        context.menu_hints(edit.into_iter().chain(watch))
    }
}
