//! Opening a level, a map, a pack or a replay from any folder.

mod listing;

use std::io;
use std::path::{Path, PathBuf};

use self::listing::{EntryKind, FolderListing, first_folder, folders_above};
use super::shared::*;

/// In characters. The end of a path says the most.
const LONGEST_PATH: usize = 56;

pub struct FileBrowserScreen {
    folder: PathBuf,
    above: Vec<PathBuf>,
    listing: io::Result<FolderListing>,
    came_from: Option<PathBuf>,
}

impl FileBrowserScreen {
    /// With no folder, it opens where it last was.
    pub fn new(folder: Option<PathBuf>, context: &mut Context) -> Self {
        let folder = folder.or_else(|| context.browsed.clone()).unwrap_or_else(first_folder);
        let came_from = context.browsed.replace(folder.clone());
        Self {
            above: folders_above(&folder),
            listing: FolderListing::read(&folder),
            folder,
            came_from,
        }
    }

    fn entries(&self) -> &[(EntryKind, PathBuf)] {
        self.listing.as_ref().map_or(&[], |listing| &listing.entries)
    }

    fn path_line(&self) -> Text {
        let path = Vec::from_iter(self.folder.to_string_lossy().chars());
        let cut = path.len().saturating_sub(LONGEST_PATH);
        let dots = if cut > 0 { "..." } else { "" };
        Text::dim(&format!("{dots}{}", String::from_iter(&path[cut..]))).fitted(CANVAS.width - 96)
    }
}

fn enter(folder: &Path) -> Next {
    Next::Swap(Destination::FileBrowser(Some(folder.to_owned())))
}

impl MenuScreen for FileBrowserScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let above = self.above.iter().map(|folder| match self.folder.parent() {
            Some(_) => Item::new(&words.browser_up, enter(folder)),
            None => Item::new(&folder.to_string_lossy(), enter(folder)),
        });
        let entries = self.entries().iter().map(|(kind, path)| match kind {
            EntryKind::Folder => Item::new(&format!("{}/", file_name(path)), enter(path)),
            EntryKind::File => {
                Item::new(&file_name(path), Next::Push(Destination::Open(path.clone())))
            }
        });
        let note = match &self.listing {
            Err(cause) => Some(words.format(Msg::BrowserUnreadable { cause })),
            Ok(listing) if listing.entries.is_empty() => Some(words.browser_empty.clone()),
            Ok(FolderListing { left_out: 0, .. }) => None,
            Ok(listing) => Some(words.format(Msg::BrowserMore { count: listing.left_out })),
        };
        let note = note.map(|note| Text::plain(&note).wrapped(CANVAS.width / 2).cut_to(2));
        let body = [self.path_line()].into_iter().chain(note);
        Dialog::new(&words.browser_heading, body, Menu::new(above.chain(entries))).fixed_size()
    }

    fn first_row(&self) -> usize {
        let left =
            self.entries().iter().position(|entry| Some(&entry.1) == self.came_from.as_ref());
        left.map_or(0, |row| self.above.len() + row)
    }

    fn shortcut(&self, action: Action, _: Option<&Next>, _: &Context) -> Option<Next> {
        match action {
            Action::Back => Some(Next::Pop),
            Action::Move(Direction::Left) => self.folder.parent().map(enter),
            _ => None,
        }
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        let up = [Action::Move(Direction::Left)];
        context.menu_hints([context.hint(&up, &context.words().hint_folder_up)])
    }
}
