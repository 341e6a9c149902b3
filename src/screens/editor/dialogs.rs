//! What each of the editor's panels shows.

use super::EditorScreen;
use super::buttons::command_words;
use super::panels::Panel;
use super::panels::PanelChoice::{self, *};
use crate::editor::LevelFile;
use crate::screens::shared::*;

const MENU_COMMANDS: [Command; 5] =
    [Command::Save, Command::SaveAs, Command::New, Command::Open, Command::Help];

impl EditorScreen {
    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog<PanelChoice>> {
        let words = context.words();
        let command = |command| Item::new(command_words(command, words)[0], Do(command));
        let cancel = || Item::new(&words.editor_cancel, Close);
        let leave = |destination| Leave(Box::new(destination));
        let path = |file: &LevelFile| Text::note(&file.path.display().to_string());
        let (heading, body, items) = match self.panel.as_ref()? {
            Panel::Help | Panel::Prompt(..) | Panel::Writing(_) => return None,
            Panel::Level | Panel::LevelNumber(..) => {
                (&words.button_level, None, self.level_items(context))
            }
            Panel::Open(paths) => {
                let files = paths.iter().map(|path| {
                    let help = Text::plain(&path.display().to_string());
                    Item::new(&file_name(path), Open(path.clone())).with_help(help)
                });
                (&words.command_open, None, files.chain([cancel()]).collect())
            }
            Panel::Menu => {
                let mut items = vec![Item::new(&words.pause_resume, Close)];
                items.extend(MENU_COMMANDS.map(command));
                items.push(Item::new(&words.share_heading, Share));
                items.push(match self.saving.in_pack() {
                    Some((pack, file)) => {
                        let editor =
                            Destination::PackEditor(pack.to_owned(), Some(file.to_owned()));
                        Item::new(&words.pack_back, leave(editor))
                    }
                    None => Item::new(&words.pack_make, leave(Destination::PackChooser)),
                });
                items.push(Item::new(&words.pause_title, leave(Destination::Title)));
                items.push(Item::new(&words.title_quit, Quit));
                (&words.editor_heading, None, items)
            }
            Panel::Unsaved => {
                let discard = Item::new(&words.editor_discard, Discard);
                (&words.editor_unsaved, None, vec![command(Command::Save), discard, cancel()])
            }
            Panel::Conflict(file) => {
                let copy = Item::new(&words.editor_save_copy, SaveBeside);
                let items = vec![copy, Item::new(&words.editor_overwrite, Overwrite), cancel()];
                (&words.editor_conflict, Some(path(file)), items)
            }
            Panel::Recover(recovered) => {
                let recover = Item::new(&words.editor_recover, Recover);
                let later = Item::new(&words.editor_later, Close);
                let items = vec![recover, later, Item::new(&words.editor_drop, Discard)];
                (&words.editor_rescued, recovered.file.as_ref().map(path), items)
            }
        };
        Some(Dialog::new(heading, body, Menu::new(items)))
    }
}
