//! Asks before something is lost.

use super::shared::*;

pub struct ConfirmScreen(pub Confirmation);

impl MenuScreen for ConfirmScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let mut items = vec![Item::new(&words.editor_cancel, Next::Pop)];
        let (heading, reason) = match &self.0 {
            Confirmation::NewGame(pack) => {
                let new_game = Next::Replace(Destination::NewGame(pack.clone()));
                items.push(Item::new(&words.title_new_game, new_game));
                (&words.title_new_game, words.title_new_game_warning.clone())
            }
            Confirmation::Uninstall(pack) => {
                let uninstall = Next::Replace(Destination::Uninstall(pack.clone()));
                items.push(Item::new(&words.pack_remove, uninstall));
                (&words.pack_remove, words.pack_remove_warning.clone())
            }
            Confirmation::QuitUnsaved => {
                items.push(Item::new(&words.problem_try_again, Next::Quit));
                items.push(Item::new(&words.problem_quit_anyway, Next::QuitAnyway));
                let failure = context.profile.failure();
                let reason = failure.map(|it| format!("{}: {}", it.file.display(), it.cause));
                (&words.problem_unsaved, reason.unwrap_or_default())
            }
        };
        let reason = Text::plain(&reason).wrapped(CANVAS.width / 2).cut_to(6);
        Dialog::new(heading, [reason], Menu::new(items))
    }

    /// The game keeps trying to save, and closes as it was asked to once that has worked.
    fn tick(&mut self, context: &Context) -> Option<Next> {
        let is_saved = context.profile.failure().is_none();
        (matches!(self.0, Confirmation::QuitUnsaved) && is_saved).then_some(Next::Quit)
    }
}
