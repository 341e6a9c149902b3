//! Finds the checkpoints with no way on once the timed plates have come up, however the rest was
//! left.

use rustc_hash::FxHashSet;

use super::{Findings, SpawnId, WORK, snapshot_at};
use crate::level::{AnyMechanic, Cell, SpawnRisk};
use crate::sim::dead_end::{Attempt, Changeable, Flow, Unproved, Work, is_dead_end, prove_cut_off};
use crate::sim::world::spawn::spawn_cell;
use crate::sim::{Stage, Ticks};

impl Findings {
    pub(super) fn add_dead_ends(&mut self, stage: &Stage, checkpoints: &[SpawnId]) {
        let Some(&exit) = stage.exits().first() else { return };
        let mut test = WayOnTest::new(stage);
        // Nearest the exit first, so that each flood soon comes to a checkpoint with a way on.
        let mut checkpoints = checkpoints.to_vec();
        checkpoints.sort_by_key(|&id| spawn_cell(stage, id).steps_to(exit));
        let mut found = Vec::new();
        for id in checkpoints {
            match test.prove_dead_end(id) {
                Flow::Continue(risk) => found.push((id, risk)),
                Flow::Break(Unproved::WayOut) => {
                    test.open.insert(spawn_cell(stage, id));
                }
                Flow::Break(Unproved::OutOfWork) => {
                    self.untested.insert(id);
                }
            }
        }
        // A level that cannot be won at all is the solver's to explain.
        let start = snapshot_at(None, Ticks::ZERO);
        if found.is_empty()
            || is_dead_end(start.entities(stage), &Attempt::default(), &mut { WORK })
        {
            return;
        }
        for (id, risk) in found {
            self.risks.entry(id).or_insert(risk);
        }
    }
}

struct WayOnTest<'a> {
    stage: &'a Stage,
    /// The links that can be left on for good.
    lasting: Changeable,
    /// Those, and the ones that only timed plates work.
    all: Changeable,
    /// The cells of the checkpoints that have a way on.
    open: FxHashSet<Cell>,
    work: Work,
}

impl<'a> WayOnTest<'a> {
    fn new(stage: &'a Stage) -> Self {
        let (mut lasting, mut all) = (Changeable::default(), Changeable::default());
        for (_, control) in stage.entities().filter(|(_, entity)| entity.is_control()) {
            let is_timed =
                matches!(&control.mechanic, AnyMechanic::Plate(plate) if plate.hold.is_some());
            lasting.links.extend(control.link.filter(|_| !is_timed || stage.has_portable_light()));
            all.links.extend(control.link);
        }
        Self { stage, lasting, all, open: FxHashSet::default(), work: WORK }
    }

    fn prove_dead_end(&mut self, id: SpawnId) -> Flow<SpawnRisk> {
        let Self { stage, lasting, all, open, work } = self;
        let save = snapshot_at(id, Ticks::ZERO);
        let mut prove = |changeable: &Changeable| {
            work.spend(changeable.links.len())?;
            let (entities, is_open) = (save.entities(stage), |cell| open.contains(&cell));
            prove_cut_off(entities, &Attempt::default(), changeable.clone(), work, is_open)
        };
        prove(lasting)?;
        let needs_timer =
            all.links != lasting.links && matches!(prove(all), Flow::Break(Unproved::WayOut));
        Flow::Continue(if needs_timer { SpawnRisk::TimedDeadEnd } else { SpawnRisk::DeadEnd })
    }
}
