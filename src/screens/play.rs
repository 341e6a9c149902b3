//! Playing a level. Every run is recorded.

use std::sync::Arc;

use super::course::Course;
use super::hud;
use super::screen::{Destination, Moment, Next, Score, Screen};
use crate::input::Action;
use crate::replay::{Recorder, Replay};
use crate::scene::{Layer, View};
use crate::sim::{Buttons, Event, Phase, Ticks};

/// Long enough to see the ghost go through the gate.
const RESULTS_DELAY: Ticks = Ticks(36);

pub struct Play {
    course: Course,
    recorder: Recorder,
    view: View,
    deaths: u32,
    results_in: Ticks,
    /// Under the pause menu, where the picture must hold still.
    frozen: bool,
}

impl Play {
    pub fn new(course: Course) -> Self {
        Self {
            recorder: Recorder::new(Arc::clone(&course.source), course.start.clone()),
            view: View::new(&course.start),
            course,
            deaths: 0,
            results_in: RESULTS_DELAY,
            frozen: false,
        }
    }

    fn is_won(&self) -> bool {
        self.recorder.world().phase() == Phase::Won
    }

    fn score(&self) -> Score {
        let world = self.recorder.world();
        let replay = Arc::new(self.recorder.replay().clone());
        Score {
            time: world.elapsed(),
            wisps: world.progress().wisps.len(),
            deaths: self.deaths,
            replay,
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, action: Action) -> Option<Next> {
        let pauses = matches!(action, Action::Back | Action::FocusLost) && !self.is_won();
        self.frozen |= pauses;
        pauses.then(|| Next::Push(Destination::Pause(self.course.clone())))
    }

    fn tick(&mut self, buttons: Buttons) -> Option<Next> {
        self.frozen = false;
        let events = self.recorder.tick(buttons);
        self.view.watch(self.recorder.world(), &events);
        self.deaths += u32::from(events.contains(&Event::Died));
        if self.is_won() {
            self.results_in.count_down();
        }
        (self.results_in == Ticks::ZERO)
            .then(|| Next::Push(Destination::Results(self.course.clone(), self.score())))
    }

    fn tick_behind(&mut self) {
        if !self.frozen {
            self.view.watch(self.recorder.world(), &[]);
        }
    }

    fn draw(&mut self, moment: Moment, layers: &mut Vec<Layer>) {
        let moment = if self.frozen { Moment { between: 1.0, ..moment } } else { moment };
        hud::draw_world(self.recorder.world(), &mut self.view, moment, layers);
        if !self.frozen && !self.is_won() {
            layers.push(hud::key_hints(self.recorder.world(), self.course.stop));
            layers.extend(
                self.course
                    .stop
                    .and_then(|stop| hud::chapter_card(stop, self.recorder.world().elapsed())),
            );
        }
    }

    fn run(&self) -> Option<&Replay> {
        Some(self.recorder.replay())
    }
}
