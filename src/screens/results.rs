//! What a won level came to, and where to go from it.

use super::course::Course;
use super::screen::{Destination, Moment, Next, Score, Screen, Tale};
use crate::input::Action;
use crate::scene::Layer;
use crate::sim::{Buttons, Ticks};
use crate::ui::{Dialog, Text, theme};

pub struct Results {
    dialog: Dialog<Next>,
    again: Next,
}

impl Results {
    pub fn new(course: Course, score: Score) -> Self {
        let wisps = course.start.stage().wisp_count();
        let par = course
            .start
            .level()
            .par
            .map(|par| format!(" (par {})", Ticks::from(par)))
            .unwrap_or_default();
        let mut lines = format!("Time {}{par}    Deaths {}", score.time, score.deaths);
        if wisps > 0 {
            lines += &format!("    Wisps {}/{wisps}", score.wisps);
        }
        let again = Next::Replace(Destination::Play(course.clone()));
        let title = ("Title screen", Next::Replace(Destination::Title));
        let replay = ("Play again", again.clone());
        let watch = ("Watch the replay", Next::Push(Destination::Watch(score.replay)));
        let items = match course.stop.map(|stop| stop.next()) {
            Some(Some(next)) => {
                vec![
                    ("Next level", Next::Replace(Destination::Campaign(next))),
                    replay,
                    watch,
                    title,
                ]
            }
            Some(None) => {
                vec![("Go home", Next::Replace(Destination::Story(Tale::Ending))), replay, watch]
            }
            None => vec![replay, watch, title, ("Quit", Next::Quit)],
        };
        Self {
            dialog: Dialog::new(&course.name(), theme::ACCENT, Text::plain(&lines), items),
            again,
        }
    }
}

impl Screen for Results {
    fn handle(&mut self, action: Action) -> Option<Next> {
        match action {
            Action::Restart => Some(self.again.clone()),
            _ => self.dialog.handle(action),
        }
    }

    fn tick(&mut self, _: Buttons) -> Option<Next> {
        self.dialog.tick();
        None
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn draw(&mut self, _: Moment, layers: &mut Vec<Layer>) {
        self.dialog.draw("{up} {down} choose    {confirm} go    {restart} play again", layers);
    }
}
