//! Waits for a walkthrough from the player's checkpoint, and opens it in the replay viewer.

use super::shared::*;
use crate::session::{NoWalkthrough, Walkthrough};
use crate::solver::{Job, Poll};

pub enum ShowMeScreen {
    Searching(Job<Result<Walkthrough, NoWalkthrough>>),
    Failed(NoWalkthrough),
}

impl ShowMeScreen {
    pub fn new(level: &LoadedLevel, run: &Recorder) -> Self {
        Self::Searching(Walkthrough::search(level, run.clone()))
    }
}

impl MenuScreen for ShowMeScreen {
    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let message = match self {
            Self::Searching(_) => &words.show_me_searching,
            Self::Failed(NoWalkthrough::NoneFound) => &words.show_me_none_found,
            Self::Failed(NoWalkthrough::Impossible) => &words.show_me_impossible,
        };
        let menu = Menu::new([Item::new(&words.show_me_back, Next::Pop)]);
        Dialog::new(&words.pause_show_me, [Text::plain(message)], menu)
    }

    fn tick(&mut self, _: &Context) -> Option<Next> {
        let Self::Searching(job) = self else { return None };
        *self = Self::Failed(match job.poll() {
            Poll::Working => return None,
            Poll::Found(Ok(found)) => return Some(Next::Swap(Destination::Walkthrough(found))),
            Poll::Found(Err(failure)) => failure,
            Poll::Finished => NoWalkthrough::NoneFound,
        });
        None
    }

    fn hints(&self, _: Option<&Next>, context: &Context) -> Hints {
        Hints(vec![context.back_hint()])
    }
}
