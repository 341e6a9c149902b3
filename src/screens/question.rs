//! Asks before something is lost.

use super::context::Context;
use super::route::{Destination, Doubt, Next, Tale};
use super::screen::{Moment, Screen};
use crate::input::Action;
use crate::scene::{CANVAS, Layer};
use crate::ui::{Cursor, Dialog, Item, Menu, Text};

pub struct Question {
    doubt: Doubt,
    cursor: Cursor,
}

impl Question {
    pub fn new(doubt: Doubt) -> Self {
        Self { doubt, cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let mut items = vec![Item::new(&words.editing.cancel, Next::Pop)];
        let (heading, reason) =
            match self.doubt {
                Doubt::NewGame => {
                    items.push(Item::new(
                        &words.title.new_game,
                        Next::Replace(Destination::Story(Tale::Opening)),
                    ));
                    (&words.title.new_game, words.title.new_game_warning.to_owned())
                }
                Doubt::QuitUnsaved => {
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

impl Screen for Question {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        context.lead(&self.dialog(context).menu, &mut self.cursor, action)
    }

    fn draw(&mut self, _: Moment, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(self.cursor, context.clock));
    }
}
