//! Shows what went wrong with a file, to someone who may have no terminal.

use super::screen::{Destination, Moment, Next, Screen};
use crate::input::Action;
use crate::level::{Lighting, Scenery};
use crate::render::font::Font;
use crate::scene::{Backdrop, CANVAS, Layer};
use crate::sim::Buttons;
use crate::ui::{Dialog, Text, theme};

pub struct Notice {
    dialog: Dialog<Next>,
    back: Next,
}

impl Notice {
    pub fn bad_file(message: &str) -> Self {
        let items = vec![("Title screen", Next::Replace(Destination::Title)), ("Quit", Next::Quit)];
        Self::new("Cannot open this file", message, items, Next::Quit)
    }

    pub fn not_saved(message: &str) -> Self {
        let message = format!("{message}\nThe game will try again when you leave the level.");
        Self::new("The replay was not saved", &message, vec![("Go on", Next::Pop)], Next::Pop)
    }

    fn new(heading: &str, message: &str, items: Vec<(&str, Next)>, back: Next) -> Self {
        // Fixed-width, so that the caret stands under the column that it points at.
        let message = Text::in_font(Font::Universal, message).wrapped(CANVAS.width - 32).cut_to(12);
        Self { dialog: Dialog::new(heading, theme::DANGER, message, items), back }
    }
}

impl Screen for Notice {
    fn handle(&mut self, action: Action) -> Option<Next> {
        if action == Action::Back { Some(self.back.clone()) } else { self.dialog.handle(action) }
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.dialog.tick();
        None
    }

    fn draw(&mut self, _: Moment, layers: &mut Vec<Layer>) {
        layers.push(
            Backdrop { scenery: Scenery::Courtyard, lighting: Lighting::Night }.seen_from(0.0, 0.0),
        );
        self.dialog.draw("{up} {down} choose    {confirm} go    {back} close", layers);
    }
}
