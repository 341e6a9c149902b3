//! Shows why a file did not open, to someone who may have no terminal.

use super::screen::{Destination, Moment, Next, Screen};
use crate::input::Action;
use crate::level::Lighting;
use crate::render::font::Font;
use crate::scene::{CANVAS, Layer, backdrop};
use crate::sim::Buttons;
use crate::ui::{Dialog, Text, theme};

pub struct Notice(Dialog<Next>);

impl Notice {
    pub fn new(heading: &str, message: &str) -> Self {
        // Fixed-width, so that the caret stands under the column that it points at.
        let message = Text::in_font(Font::Universal, message).wrapped(CANVAS.width - 32).cut_to(12);
        let items = vec![("Title screen", Next::Replace(Destination::Title)), ("Quit", Next::Quit)];
        Self(Dialog::new(heading, theme::DANGER, message, items))
    }
}

impl Screen for Notice {
    fn handle(&mut self, action: Action) -> Option<Next> {
        if action == Action::Back { Some(Next::Quit) } else { self.0.handle(action) }
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.0.tick();
        None
    }

    fn draw(&mut self, _: Moment, layers: &mut Vec<Layer>) {
        layers.push(backdrop(Lighting::Night, 0.0, 0.0));
        self.0.draw("{up} {down} choose    {confirm} go    {back} quit", layers);
    }
}
