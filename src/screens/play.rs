//! Playing a level.

use super::course::Course;
use super::hud;
use super::screen::{Destination, Moment, Next, Score, Screen};
use crate::input::Action;
use crate::scene::{Layer, View};
use crate::sim::{Buttons, Event, Phase, Ticks, World};

/// Long enough to see the ghost go through the gate.
const RESULTS_DELAY: Ticks = Ticks(36);

pub struct Play {
    course: Course,
    world: World,
    view: View,
    deaths: u32,
    results_in: Ticks,
    /// Under the pause menu, where the picture must hold still.
    frozen: bool,
}

impl Play {
    pub fn new(course: Course) -> Self {
        let world = course.start.clone();
        Self {
            view: View::new(&world),
            world,
            course,
            deaths: 0,
            results_in: RESULTS_DELAY,
            frozen: false,
        }
    }

    fn score(&self) -> Score {
        Score {
            time: self.world.elapsed(),
            wisps: self.world.progress().wisps.len(),
            deaths: self.deaths,
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, action: Action) -> Option<Next> {
        let pauses =
            matches!(action, Action::Back | Action::FocusLost) && self.world.phase() != Phase::Won;
        self.frozen |= pauses;
        pauses.then(|| Next::Push(Destination::Pause(self.course.clone())))
    }

    fn tick(&mut self, buttons: Buttons) -> Option<Next> {
        self.frozen = false;
        let events = self.world.tick(buttons);
        self.view.watch(&self.world, &events);
        self.deaths += u32::from(events.contains(&Event::Died));
        if self.world.phase() == Phase::Won {
            self.results_in.count_down();
        }
        (self.results_in == Ticks::ZERO)
            .then(|| Next::Push(Destination::Results(self.course.clone(), self.score())))
    }

    fn tick_behind(&mut self) {
        if !self.frozen {
            self.view.watch(&self.world, &[]);
        }
    }

    fn draw(&mut self, moment: Moment, layers: &mut Vec<Layer>) {
        let moment = if self.frozen { Moment { between: 1.0, ..moment } } else { moment };
        hud::draw_world(&self.world, &mut self.view, moment, layers);
        if !self.frozen && self.world.phase() != Phase::Won {
            layers.push(hud::key_hints(self.world.player().form));
        }
    }
}
