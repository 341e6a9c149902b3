//! Finds a way onward from the player's checkpoint, and hands it over to be watched.

use std::sync::Arc;

use super::context::Context;
use super::course::LoadedLevel;
use super::route::{Destination, Next};
use super::screen::{FrameInfo, Screen};
use crate::input::{Action, HeldControls};
use crate::pack::PackLevel;
use crate::replay::{Recorder, Replay};
use crate::scene::Layer;
use crate::sim::{EntityId, Ticks};
use crate::solver::{Job, Limits, Poll, Task, Verdict, solve};
use crate::ui::{Cursor, Dialog, Hints, Item, Menu, Text};

/// A run, and the tick at which it leaves the checkpoint.
type Walkthrough = (Arc<Replay>, Ticks);

enum SearchState {
    Running(Job<Result<Walkthrough, SearchFailure>>),
    Failed(SearchFailure),
}

#[derive(Clone, Copy)]
enum SearchFailure {
    NoneFound,
    Impossible,
}

pub struct ShowMeScreen(SearchState);

impl ShowMeScreen {
    pub fn new(course: &LoadedLevel, run: &Recorder) -> Self {
        let (level, mut run) = (course.in_pack().cloned(), run.clone());
        Self(SearchState::Running(Job::start(Limits::INTERACTIVE, move |budget, found| {
            if let Some(walkthrough) =
                level.and_then(|level| stored(&level, run.world().state().checkpoint))
            {
                return found(Ok(walkthrough));
            }
            run.restart();
            let from = run.world().elapsed();
            found(match solve(run.world(), Task::HUMAN, budget) {
                Verdict::Beatable(keys) => Ok((Arc::new(run.finish_with(&keys)), from)),
                Verdict::Unbeatable(_) => Err(SearchFailure::Impossible),
                Verdict::Undecided(_) => Err(SearchFailure::NoneFound),
            });
        })))
    }

    fn dialog(&self, context: &Context) -> Dialog<Next> {
        let words = context.words();
        let message = match self.0 {
            SearchState::Running(_) => &words.show_me.searching,
            SearchState::Failed(SearchFailure::NoneFound) => &words.show_me.none_found,
            SearchState::Failed(SearchFailure::Impossible) => &words.show_me.impossible,
        };
        let menu = Menu::new([Item::new(&words.show_me.back, Next::Pop)]);
        Dialog::new(Text::plain(&words.pause.show_me), [Text::plain(message)], menu)
    }
}

/// The first of a campaign level's routes that takes this checkpoint, from where it does.
fn stored(level: &PackLevel, checkpoint: Option<EntityId>) -> Option<Walkthrough> {
    level.routes().iter().find_map(|bytes| {
        let route = Replay::from_bytes(bytes).ok()?;
        let (mut world, mut keys) = (route.start().clone(), route.keys().each_tick());
        while world.state().checkpoint != checkpoint {
            world.tick(keys.next()?);
        }
        drop(keys);
        Some((Arc::new(route), world.elapsed()))
    })
}

impl Screen for ShowMeScreen {
    fn handle(&mut self, action: Action, context: &mut Context) -> Option<Next> {
        context.lead(&self.dialog(context).menu, &mut Cursor::default(), action)
    }

    fn tick(&mut self, _: HeldControls, _: &mut Context) -> Option<Next> {
        let SearchState::Running(job) = &self.0 else { return None };
        self.0 = SearchState::Failed(match job.poll() {
            Poll::Working => return None,
            Poll::Found(Ok((run, from))) => {
                return Some(Next::Swap(Destination::Walkthrough(run, from)));
            }
            Poll::Found(Err(failure)) => failure,
            Poll::Finished => SearchFailure::NoneFound,
        });
        None
    }

    fn draw(&mut self, _: FrameInfo, context: &Context, layers: &mut Vec<Layer>) {
        layers.push(self.dialog(context).layer(Cursor::default(), context.clock));
    }

    fn hints(&self, context: &Context) -> Hints {
        Hints(vec![context.hint(&[Action::Back], &context.words().hint.back)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Role;

    #[test]
    fn the_campaign_has_a_stored_way_on_from_every_start_and_checkpoint() {
        for level in crate::pack::campaign().levels() {
            let start = LoadedLevel::campaign(level.clone()).unwrap().start;
            let entities =
                start.level().entities.iter().filter(|entity| entity.role == Role::Checkpoint);
            for checkpoint in
                entities.map(|entity| start.stage().entity_at(entity.cell)).chain([None])
            {
                let (route, from) = stored(&level, checkpoint).unwrap();
                assert!(route.ends_in_a_win() && (from == Ticks::ZERO) == checkpoint.is_none());
            }
        }
    }
}
