//! Holds the open screens, and builds the ones that they ask for.

use super::chapters::Chapters;
use super::course::Course;
use super::notice::Notice;
use super::pause::Pause;
use super::play::Play;
use super::results::Results;
use super::screen::{Destination, Moment, Next, Screen};
use super::story::Story;
use super::tape::Tape;
use super::title::Title;
use super::watch::Watch;
use crate::input::Action;
use crate::level::Problem;
use crate::scene::Layer;
use crate::sim::{Buttons, Ticks};
use crate::ui::veil;

const FADE_IN: Ticks = Ticks(14);

pub struct Stack {
    /// The last has the keys. With none, the game is over.
    screens: Vec<Box<dyn Screen>>,
    tape: Option<Tape>,
    fade_left: Ticks,
    changed: bool,
}

impl Stack {
    pub fn new(first: Destination, tape: Option<Tape>) -> Self {
        let mut stack = Self { screens: Vec::new(), tape, fade_left: FADE_IN, changed: false };
        stack.open(first);
        stack
    }

    pub fn handle(&mut self, action: Action) {
        let next = self.screens.last_mut().and_then(|screen| screen.handle(action));
        self.follow(next);
    }

    pub fn tick(&mut self, buttons: Buttons) {
        self.fade_left.count_down();
        let first_shown = self.first_shown();
        let Some((top, behind)) = self.screens[first_shown..].split_last_mut() else { return };
        behind.iter_mut().for_each(|screen| screen.tick_behind());
        let next = top.tick(buttons);
        self.follow(next);
    }

    pub fn draw(&mut self, moment: Moment) -> Vec<Layer> {
        let (mut layers, first_shown) = (Vec::new(), self.first_shown());
        self.screens[first_shown..].iter_mut().for_each(|screen| screen.draw(moment, &mut layers));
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

    pub fn recording_failure(&self) -> Option<&str> {
        self.tape.as_ref()?.failure.as_deref()
    }

    fn first_shown(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    fn follow(&mut self, next: Option<Next>) {
        let Some(next) = next else { return };
        self.changed = true;
        match next {
            Next::Push(destination) => self.open(destination),
            Next::Pop => drop(self.screens.pop()),
            Next::Replace(destination) => {
                self.close_all();
                self.open(destination);
                self.fade_left = FADE_IN;
            }
            Next::Quit => self.close_all(),
        }
    }

    fn open(&mut self, destination: Destination) {
        let won = matches!(destination, Destination::Results(..));
        let screen = self
            .build(destination)
            .unwrap_or_else(|problem| Box::new(Notice::bad_file(&problem.to_string())));
        self.screens.push(screen);
        if won {
            self.save_run();
            let notice = self.recording_failure().map(Notice::not_saved);
            self.screens.extend(notice.map(|notice| Box::new(notice) as _));
        }
    }

    fn close_all(&mut self) {
        self.save_run();
        self.screens.clear();
    }

    fn save_run(&mut self) {
        if let (Some(tape), Some(run)) =
            (&mut self.tape, self.screens.iter().find_map(|screen| screen.run()))
        {
            tape.save(run);
        }
    }

    fn build(&self, destination: Destination) -> Result<Box<dyn Screen>, Problem> {
        Ok(match destination {
            Destination::Title => Box::new(Title::new()?),
            Destination::Chapters => Box::new(Chapters::new()?),
            Destination::Story(tale) => Box::new(Story::new(tale)),
            Destination::Campaign(stop) => Box::new(Play::new(Course::campaign(stop)?)),
            Destination::Play(course) => Box::new(Play::new(course)),
            Destination::Pause(course) => Box::new(Pause::new(course)),
            Destination::Results(course, score) => Box::new(Results::new(course, score)),
            Destination::Watch(replay) => {
                let leave =
                    if self.is_empty() { Next::Replace(Destination::Title) } else { Next::Pop };
                Box::new(Watch::new(replay, leave))
            }
            Destination::BadFile(message) => Box::new(Notice::bad_file(&message)),
        })
    }
}
