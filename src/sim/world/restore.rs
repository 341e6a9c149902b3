//! What a respawn restores: the latest save, unless that is sure to be a lost game.

use super::safe_moment::wait_until_safe;
use super::saves::{Saves, Snapshot};
use super::spawn::{spawn_body, spawn_cell};
use crate::sim::dead_end::{Mortality, Work, is_dead_end};
use crate::sim::{Entities, LevelState, Persistence, Stage, Ticks};

/// For all the tests of one respawn. When it is used up, a save is taken to be a good one.
const WORK: Work = Work(1_000_000);

impl Saves {
    /// With `latest` as the ghost is to find it.
    pub(super) fn prepared(&self, stage: &Stage, mortality: Mortality) -> Self {
        let mut saves = self.rescued(stage, mortality).unwrap_or_else(|| {
            let [usual, ..] = self.latest.choices(stage);
            self.with(usual)
        });
        saves.latest.skip_to_safe_moment(stage);
        saves.is_prepared = true;
        saves
    }

    /// The newest save that is no dead end. `None` if even the start is one.
    fn rescued(&self, stage: &Stage, mortality: Mortality) -> Option<Self> {
        self.latest.state.checkpoint?;
        let mut work = WORK;
        let mut is_open =
            |save: &Snapshot| !is_dead_end(save.entities(stage), mortality, &mut work);
        let older = std::iter::successors(Some(self.on_arrival()), |saves| {
            saves.latest.state.checkpoint.map(|_| saves.previous())
        });
        let [usual, ..] = self.latest.choices(stage);
        if is_open(&usual) {
            return Some(self.with(usual));
        }
        if !is_open(&Snapshot::default()) {
            return None;
        }
        let mut tried = vec![usual.state];
        [self.clone()].into_iter().chain(older).find_map(|saves| {
            let open = saves.latest.choices(stage).into_iter().find(|choice| {
                let is_new = !tried.contains(&choice.state);
                tried.push(choice.state.clone());
                is_new && is_open(choice)
            });
            Some(saves.with(open?))
        })
    }
}

impl Snapshot {
    /// With the ghost where it will appear.
    pub(super) fn entities<'a>(&'a self, stage: &'a Stage) -> Entities<'a> {
        let ghost = spawn_body(spawn_cell(stage, self.state.checkpoint)).aabb();
        Entities { stage, state: &self.state, clock: self.clock, ghost }
    }

    /// The ways to restore it, best first: with the far lanterns sent home, with all those that are
    /// not on plates, with every one, and with none.
    fn choices(&self, stage: &Stage) -> [Self; 4] {
        let mut lasting = self.state.clone();
        lasting.entities.retain(|id, _| stage.persistence(id) != Persistence::Transient);
        let (mut near, mut on_plates) = (lasting.clone(), lasting.clone());
        if let Some(checkpoint) = lasting.checkpoint {
            near.loose.retain(|_, lantern| lantern.is_saved_by(checkpoint, stage));
        }
        on_plates.loose.retain(|_, lantern| lantern.is_on_a_plate(stage));
        let at_home = LevelState { loose: Default::default(), ..lasting.clone() };
        [near, on_plates, at_home, lasting].map(|state| Self { state, clock: self.clock })
    }

    /// Timers stand still meanwhile.
    pub(super) fn skip_to_safe_moment(&mut self, stage: &Stage) {
        let wait = wait_until_safe(self.entities(stage)).unwrap_or_default();
        self.clock = Ticks(self.clock.0 + wait.0);
        self.state.entities = self.state.entities.map(|timed| timed.paused_for(wait));
    }
}
