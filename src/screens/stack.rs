//! Holds the open screens, and builds the ones that they ask for.

use super::course::Course;
use super::notice::Notice;
use super::pause::Pause;
use super::play::Play;
use super::results::Results;
use super::screen::{Destination, Moment, Next, Screen};
use super::title::Title;
use crate::input::Action;
use crate::scene::Layer;
use crate::sim::{Buttons, Ticks};
use crate::ui::veil;

const FADE_IN: Ticks = Ticks(14);

pub struct Stack {
    /// The last has the keys. With none, the game is over.
    screens: Vec<Box<dyn Screen>>,
    fade_left: Ticks,
    changed: bool,
}

impl Stack {
    pub fn new(first: Destination) -> Self {
        Self { screens: vec![build(first)], fade_left: FADE_IN, changed: false }
    }

    pub fn handle(&mut self, action: Action) {
        let next = self.screens.last_mut().and_then(|screen| screen.handle(action));
        self.follow(next);
    }

    pub fn tick(&mut self, buttons: Buttons) {
        self.fade_left.count_down();
        let Some((top, behind)) = self.screens.split_last_mut() else { return };
        behind.iter_mut().for_each(|screen| screen.tick_behind());
        let next = top.tick(buttons);
        self.follow(next);
    }

    pub fn draw(&mut self, moment: Moment) -> Vec<Layer> {
        let mut layers = Vec::new();
        self.screens.iter_mut().for_each(|screen| screen.draw(moment, &mut layers));
        if self.fade_left > Ticks::ZERO {
            layers.push(veil(self.fade_left.0 as f32 / FADE_IN.0 as f32));
        }
        layers
    }

    /// Whether another screen has come to the top since this was last asked.
    pub fn take_change(&mut self) -> bool {
        std::mem::take(&mut self.changed)
    }

    pub fn quit(&mut self) {
        self.follow(Some(Next::Quit));
    }

    pub fn is_empty(&self) -> bool {
        self.screens.is_empty()
    }

    fn follow(&mut self, next: Option<Next>) {
        let Some(next) = next else { return };
        self.changed = true;
        match next {
            Next::Push(destination) => self.screens.push(build(destination)),
            Next::Pop => drop(self.screens.pop()),
            Next::Replace(destination) => {
                self.screens = vec![build(destination)];
                self.fade_left = FADE_IN;
            }
            Next::Quit => self.screens.clear(),
        }
    }
}

fn build(destination: Destination) -> Box<dyn Screen> {
    let unplayable = |problem: crate::level::Problem| {
        Box::new(Notice::new("Cannot open this", &problem.to_string()))
    };
    match destination {
        Destination::Title => match Title::new() {
            Ok(title) => Box::new(title),
            Err(problem) => unplayable(problem),
        },
        Destination::Campaign(stop) => match Course::campaign(stop) {
            Ok(course) => Box::new(Play::new(course)),
            Err(problem) => unplayable(problem),
        },
        Destination::Play(course) => Box::new(Play::new(course)),
        Destination::Pause(course) => Box::new(Pause::new(course)),
        Destination::Results(course, score) => Box::new(Results::new(course, score)),
        Destination::Notice { heading, message } => Box::new(Notice::new(heading, &message)),
    }
}
