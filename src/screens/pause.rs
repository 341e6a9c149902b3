//! The pause menu.

use super::course::Course;
use super::screen::{Destination, Moment, Next, Screen};
use crate::input::Action;
use crate::scene::{CANVAS, Layer};
use crate::sim::Buttons;
use crate::ui::{Dialog, Text, theme};

pub struct Pause(Dialog<Next>);

impl Pause {
    pub fn new(course: Course) -> Self {
        let credit = course.start.level().author.as_ref().map(|author| format!(", by {author}"));
        let name = Text::plain(&format!("{}{}", course.name(), credit.unwrap_or_default()));
        let items = vec![
            ("Resume", Next::Pop),
            ("Restart the level", Next::Replace(Destination::Play(course))),
            ("Choose a level", Next::Replace(Destination::Chapters)),
            ("Title screen", Next::Replace(Destination::Title)),
            ("Quit", Next::Quit),
        ];
        Self(Dialog::new("Paused", theme::ACCENT, name.wrapped(CANVAS.width / 2).cut_to(3), items))
    }
}

impl Screen for Pause {
    fn handle(&mut self, action: Action) -> Option<Next> {
        if action == Action::Back { Some(Next::Pop) } else { self.0.handle(action) }
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.0.tick();
        None
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, _: Moment, layers: &mut Vec<Layer>) {
        self.0.draw(
            "{up} {down} choose    {confirm} go    {back} resume    {fullscreen} full screen",
            layers,
        );
    }
}
