//! Shows what went wrong, to someone who may have no terminal.

use super::context::Context;
use super::route::Next;
use super::screen::{FrameInfo, MENU_MUSIC, Screen};
use crate::audio::Music;
use crate::input::Action;
use crate::render::font::Font;
use crate::scene::{Backdrop, CANVAS, Layer};
use crate::ui::{Cursor, Dialog, Item, Menu, Text, theme};

pub struct NoticeScreen {
    heading: &'static str,
    message: String,
    cursor: Cursor,
}

impl NoticeScreen {
    pub fn new(heading: &'static str, message: String) -> Self {
        Self { heading, message, cursor: Cursor::default() }
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        // Fixed-width, so that the caret stands under the column that it points at.
        let font = if self.message.ends_with('^') {
            Font::Universal
        } else {
            Font::for_text(&self.message)
        };
        let message = Text::in_font(font, &self.message).wrapped(CANVAS.width - 40).cut_to(12);
        let menu = Menu::new([
            Item::new(&words.show_me.back, Next::Pop),
            Item::new(&words.title.quit, Next::Quit),
        ]);
        Dialog::new(Text::plain(self.heading).tinted(theme::DANGER), [message], menu).left_aligned()
    }
}

impl Screen for NoticeScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        context.lead(&self.dialog(context).menu, &mut self.cursor, action)
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers
            .extend([Backdrop::of_menus(), self.dialog(context).layer(self.cursor, context.clock)]);
    }

    fn music(&self) -> Option<Music> {
        Some(MENU_MUSIC)
    }
}
