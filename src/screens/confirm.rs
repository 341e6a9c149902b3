//! Asks before something is lost.

use super::context::Context;
use super::route::{Confirmation, Cutscene, Destination, Next};
use super::screen::{FrameInfo, Screen};
use crate::input::Action;
use crate::scene::{CANVAS, Layer};
use crate::ui::{Cursor, Dialog, Item, Menu, Text};

pub struct ConfirmScreen {
    confirmation: Confirmation,
    cursor: Cursor,
}

impl ConfirmScreen {
    pub fn new(confirmation: Confirmation) -> Self {
        Self { confirmation, cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let mut items = vec![Item::new(&words.editing.cancel, Next::Pop)];
        let (heading, reason) =
            match self.confirmation {
                Confirmation::NewGame => {
                    items.push(Item::new(
                        &words.title.new_game,
                        Next::Replace(Destination::Cutscene(Cutscene::Opening)),
                    ));
                    (&words.title.new_game, words.title.new_game_warning.to_owned())
                }
                Confirmation::QuitUnsaved => {
                    items.push(Item::new(&words.trouble.try_again, Next::Quit));
                    items.push(Item::new(&words.trouble.quit_anyway, Next::QuitAnyway));
                    let failure = context.profile.failure();
                    (
                        &words.trouble.unsaved,
                        String::from_iter(failure.map(|failure| {
                            format!("{}: {}", failure.file.display(), failure.cause)
                        })),
                    )
                }
            };
        Dialog::new(
            Text::plain(heading),
            [Text::plain(&reason).wrapped(CANVAS.width / 2).cut_to(6)],
            Menu::new(items),
        )
    }
}

impl Screen for ConfirmScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        context.lead(&self.dialog(context).menu, &mut self.cursor, action)
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }
}
