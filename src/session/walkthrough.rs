//! Finds a way to the exit from the player's checkpoint: a stored route, or else a search.

use std::sync::Arc;

use super::loaded_level::LoadedLevel;
use crate::replay::{Recorder, Replay};
use crate::sim::{EntityId, Ticks};
use crate::solver::{Job, Limits, Task, Verdict, solve};

#[derive(Clone)]
pub struct Walkthrough {
    pub replay: Arc<Replay>,
    /// The tick at which it leaves the checkpoint.
    pub from: Ticks,
}

#[derive(Clone, Copy)]
pub enum NoWalkthrough {
    NoneFound,
    Impossible,
}

impl Walkthrough {
    pub fn search(level: &LoadedLevel, mut run: Recorder) -> Job<Result<Self, NoWalkthrough>> {
        let (level, checkpoint) = (level.clone(), run.world().state().checkpoint);
        Job::start(Limits::INTERACTIVE, move |budget, found| {
            if let Some(stored) = Self::stored(&level, checkpoint) {
                return found(Ok(stored));
            }
            run.restart();
            let from = run.world().elapsed();
            found(match solve(run.world(), Task::HUMAN, budget) {
                Verdict::Beatable(keys) => Ok(Self { replay: run.finish_with(&keys).into(), from }),
                Verdict::Unbeatable(_) => Err(NoWalkthrough::Impossible),
                Verdict::Undecided(_) => Err(NoWalkthrough::NoneFound),
            });
        })
    }

    /// The first of the level's routes that is up to date, and takes this checkpoint.
    fn stored(level: &LoadedLevel, checkpoint: Option<EntityId>) -> Option<Self> {
        level.in_pack()?.routes().iter().find_map(|bytes| {
            let route = Arc::new(Replay::from_bytes(bytes).ok().filter(|it| level.can_race(it))?);
            let (mut world, mut keys) = (route.start().clone(), route.keys().each_tick());
            while world.state().checkpoint != checkpoint {
                world.tick(keys.next()?);
            }
            Some(Self { replay: Arc::clone(&route), from: world.elapsed() })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::EntityKind;

    #[test]
    fn the_campaign_has_a_stored_route_from_every_start_and_checkpoint() {
        for level in crate::pack::campaign().levels() {
            let level = LoadedLevel::of_pack(level).unwrap();
            let start = &level.start;
            let posts = start.level().entities.iter().filter(|it| it.is(EntityKind::Checkpoint));
            let ids = posts.map(|post| Some(start.stage().entities_at(post.cell).next()?.0));
            for checkpoint in ids.chain([None]) {
                let Walkthrough { replay, from } = Walkthrough::stored(&level, checkpoint).unwrap();
                assert!(replay.ends_in_a_win() && (from == Ticks::ZERO) == checkpoint.is_none());
            }
        }
    }
}
