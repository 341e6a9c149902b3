//! The player's own levels: those in their folder, and any others that they have played.

use std::path::Path;

use super::shared::*;
use crate::session::FileList;
use crate::session::files::custom_levels;

pub struct CustomLevelsScreen(FileList<LoadedLevel>);

impl CustomLevelsScreen {
    pub fn new(context: &Context) -> Self {
        Self(FileList::new(custom_levels(&context.profile)))
    }

    /// `None` for a file that is unread, large or broken.
    fn level(&self, selected: Option<&Next>) -> Option<&LoadedLevel> {
        let request = request_of(selected)?;
        self.0.files().find(|(path, _)| **path == request.path)?.1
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
        let rows = self.0.files().map(|(path, level)| {
            let play = Next::Push(Destination::File(LoadRequest::new(path)));
            match level {
                Some(level) => scores::row(level, play, context),
                None => Item::new(&file_name(path), play),
            }
        });
        let blank = Next::Replace(Destination::edit(OpenedLevel::blank()));
        let folder = folder_item(context.profile.home.levels(), words);
        let menu = Menu::new(rows.chain([Item::new(&words.command_new, blank), folder]));
        if self.0.files().next().is_none() {
            return Dialog::new(&words.title_custom_levels, [Text::dim(&words.levels_empty)], menu);
        }
        let menu = menu.with_headings(scores::headings(words));
        Dialog::new(&words.title_custom_levels, [], menu).fixed_size()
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
        self.0.tick(*clock, || custom_levels(profile), read);
        None
    }

    fn hints(&self, selected: Option<&Next>, context: &Context) -> Hints {
        let label = &context.words().editor_edit;
        let edit = request_of(selected).map(|_| context.hint(&[Action::Restart], label));
        let watch = self.level(selected).and_then(|level| scores::watch_best_hint(level, context));
        context.menu_hints(edit.into_iter().chain(watch))
    }
}
