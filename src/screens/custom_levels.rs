//! The player's own packs and levels: those in their folder, and any others that they have played.

mod pack_row;

use std::path::{Path, PathBuf};

use self::pack_row::PackRow;
use super::shared::*;
use crate::session::files::custom_levels;
use crate::session::{FileList, installed_packs};

/// In bytes. A larger zip is listed by its file's name.
const LARGEST_PACK_READ: u64 = 8 << 20;

pub struct CustomLevelsScreen {
    packs: FileList<PackRow>,
    files: FileList<LoadedLevel>,
    pointed_at: Option<PathBuf>,
}

impl CustomLevelsScreen {
    pub fn new(file: Option<PathBuf>, context: &Context) -> Self {
        let mut screen = Self {
            packs: FileList::reading_up_to(LARGEST_PACK_READ, installed_packs(&context.profile)),
            files: FileList::new(custom_levels(&context.profile)),
            pointed_at: file.and_then(|file| file.canonicalize().ok()),
        };
        screen.read_packs(context);
        screen
    }

    fn read_packs(&mut self, context: &Context) {
        let read = |path: &Path| Some(PackRow::read(path, context.language()));
        self.packs.tick(context.clock, || installed_packs(&context.profile), read);
    }

    /// Without the folders that have no levels, such as one of tilesets.
    fn packs(&self) -> impl Iterator<Item = (&PathBuf, Option<&PackRow>)> {
        self.packs.files().filter(|(_, row)| !matches!(row, Some(PackRow::NoLevels)))
    }

    /// `None` for a file that is unread, large or broken.
    fn level(&self, selected: Option<&Next>) -> Option<&LoadedLevel> {
        let Next::Push(Destination::File(request)) = selected? else { return None };
        self.files.files().find(|(path, _)| **path == request.path)?.1
    }
}

fn edit(item: &Next, context: &Context) -> Option<Next> {
    Some(match item {
        Next::Push(Destination::Open(pack)) => Next::Replace(Destination::edit_pack(pack)),
        Next::Push(Destination::File(request)) => {
            match context.profile.with_choices(request, OpenedLevel::read) {
                Ok(opened) => Next::Replace(Destination::edit(opened)),
                Err(problem) => Next::Push(Destination::BadFile(problem.in_file(&request.path))),
            }
        }
        _ => return None,
    })
}

/// A zip is edited as a copy, from its own screen.
fn is_editable(item: &&Next) -> bool {
    match item {
        Next::Push(Destination::Open(pack)) => pack.is_dir(),
        _ => matches!(item, Next::Push(Destination::File(_))),
    }
}

impl MenuScreen for CustomLevelsScreen {
    const PRESENTATION: Presentation = Presentation::FullScreen(MENU_MUSIC);

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let packs = self.packs().map(|(path, row)| PackRow::item(row, path, context));
        let rows = self.files.files().map(|(path, level)| {
            let play = Next::Push(Destination::File(LoadRequest::new(path)));
            match level {
                Some(level) => scores::row(level, play, context),
                None => Item::new(&file_name(path), play),
            }
        });
        let blank = Next::Replace(Destination::edit(OpenedLevel::blank()));
        let menu = Menu::new(
            packs.chain(rows).chain([
                Item::new(&words.command_new, blank),
                Item::new(&words.pack_make, Next::Push(Destination::PackChooser)),
                Item::new(&words.browser_heading, Next::Push(Destination::FileBrowser(None))),
                Item::new(&words.share_paste, Next::Push(Destination::Paste))
                    .with_help(Text::plain(&words.share_paste_help)),
                folder_item(context.profile.home.levels(), words),
            ]),
        );
        let (heading, has_levels) =
            (&words.title_custom_levels, self.files.files().next().is_some());
        if !has_levels && self.packs().next().is_none() {
            return Dialog::new(heading, [Text::dim(&words.levels_empty)], menu);
        }
        let headings = scores::headings(words).into_iter().filter(|_| has_levels);
        Dialog::new(heading, [], menu.with_headings(headings)).fixed_size()
    }

    fn first_row(&self) -> usize {
        let mut paths = self.packs().map(|it| it.0).chain(self.files.files().map(|it| it.0));
        paths.position(|path| Some(path) == self.pointed_at.as_ref()).unwrap_or(0)
    }

    fn shortcut(&self, action: Action, selected: Option<&Next>, context: &Context) -> Option<Next> {
        match action {
            Action::Back => Some(Next::Pop),
            Action::Secondary => scores::watch_best(self.level(selected)?, context),
            Action::Restart => edit(selected.filter(is_editable)?, context),
            _ => None,
        }
    }

    fn tick(&mut self, context @ Context { profile, clock, .. }: &Context) -> Option<Next> {
        let read = |path: &Path| LoadedLevel::find(&LoadRequest::new(path), profile).ok();
        self.files.tick(*clock, || custom_levels(profile), read);
        self.read_packs(context);
        None
    }

    fn hints(&self, selected: Option<&Next>, context: &Context) -> Hints {
        let label = &context.words().editor_edit;
        let edit = selected.filter(is_editable).map(|_| context.hint(&[Action::Restart], label));
        let watch = self.level(selected).and_then(|level| scores::watch_best_hint(level, context));
        context.menu_hints(edit.into_iter().chain(watch))
    }
}
