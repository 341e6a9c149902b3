//! Holds states of real play against what the proofs say of them.

use crate::sim::{Button, LevelApproximation, Phase, World, hazard, water};
use crate::solver::proof::bucket::LANE_WIDTH;
use crate::solver::proof::{Precision, ReachableSet};
use crate::solver::{Budget, DistanceMap, Limits};

/// All that the proofs allow in one level. It is as strict as an exit in every cell at once, and
/// also knows the ghost's form, height and speed.
pub struct Oracle<'a> {
    reach: ReachableSet<'a>,
    flood: DistanceMap,
}

impl<'a> Oracle<'a> {
    pub fn new(start: &'a World, precision: Precision) -> Self {
        let mut budget = Budget::new(Limits::NONE);
        let reach = ReachableSet::of_level(start, precision, &mut budget, |_| false).unwrap();
        Self { reach, flood: DistanceMap::flood(start.level(), [start.level().start]).unwrap() }
    }

    pub fn allows(&self, world: &World) -> bool {
        let (level, player) = (world.level(), world.player());
        let mut cells = player.body.aabb().cells().filter(|&cell| level.tiles.contains(cell));
        // The model stops following a ghost that has left the level.
        (self.reach.covers(player) || hazard::is_in_pit(level, player.body.y))
            && cells.all(|cell| self.reach.touches(cell) && self.flood.to(cell).is_some())
    }

    /// Whether an exit in some open cell would be proved to be out of reach.
    pub fn rules_out_a_cell(&self) -> bool {
        self.flood.flooded().any(|cell| !self.reach.touches(cell))
    }
}

/// Whether one tick of the model covers this real one. Over a whole level, a move that the model
/// lacks is mostly hidden by its other ways to the same place.
pub fn one_tick_covers(before: &World, after: &World, precision: Precision) -> bool {
    let ghost = before.player();
    let respawns = !after.buttons().is_disjoint(Button::Restart | Button::Back);
    let is_dying = hazard::touches_spikes(before.level(), ghost.hurt_box())
        || water::is_under(before.level(), ghost.centre());
    // Near something dynamic, a real tick may take the model several.
    let bucket = ghost.body.aabb().grown(LANE_WIDTH, LANE_WIDTH);
    respawns
        || is_dying
        || before.phase() != Phase::Playing
        || before.is_in_cutscene()
        || LevelApproximation::of(before).is_dynamic(bucket)
        || ReachableSet::after_one_tick(before, precision).covers(after.player())
}
