//! Which lanterns may ever move, and what they may then work.

use rustc_hash::FxHashSet;

use super::ghost::Reach;
use super::headwind::sideways_wind;
use super::{Flood, Flow};
use crate::level::{EntityKind, Tile};
use crate::sim::mechanics::lantern::{LooseLantern, REACH};
use crate::sim::{Aabb, Entities, EntityId, Vector, hazard};

impl Flood<'_> {
    /// The one in hand, and those that have not come to rest on firm ground.
    pub(super) fn note_moving_lanterns(&mut self) {
        let Entities { stage, state, .. } = self.entities;
        let is_firm =
            |cell| matches!(stage.level.tile(cell), Tile::Brick | Tile::Grate | Tile::Ledge);
        let stays = |lantern: LooseLantern| {
            let body = lantern.body.aabb();
            let holds_it = |cell| is_firm(cell) && body.stands_on(Aabb::of_cell(cell));
            lantern.speed == Vector::default()
                && body.underside().cells().any(holds_it)
                && !lantern.is_afloat(stage)
                && !hazard::touches_spikes(&stage.level, body)
                && stage.platforms_near(body).next().is_none()
        };
        let moving = state.loose.iter().filter(|&(_, lantern)| !stays(lantern));
        self.changeable.lanterns.extend(moving.map(|(id, _)| id).chain(state.carried));
    }

    /// Those that the ghost can pick up.
    pub(super) fn note_lanterns_within(&mut self, reach: &Reach, touched: &[EntityId]) {
        let entities @ Entities { stage, state, .. } = self.entities;
        // The bounds of a lantern at home are its light's, which is wider than an arm's reach.
        let near = touched.iter().copied().filter(|&id| stage.entity(id).is(EntityKind::Lantern));
        let is_in_reach = |&id: &EntityId| {
            entities.lantern_box(id).grown(REACH, REACH).cells().any(|cell| reach.contains(cell))
        };
        self.changeable.lanterns.extend(near.chain(state.loose.keys()).filter(is_in_reach));
    }

    /// Those that a retry at some checkpoint sends home, if the ghost can get into their light there.
    pub(super) fn note_lanterns_sent_home(&mut self, touched: &[EntityId]) -> Flow {
        let Entities { stage, state, .. } = self.entities;
        let is_checkpoint = |&id: &EntityId| stage.entity(id).is(EntityKind::Checkpoint);
        let checkpoints = Vec::from_iter(touched.iter().copied().filter(is_checkpoint));
        for (id, lantern) in state.loose.iter().filter(|(id, _)| touched.binary_search(id).is_ok())
        {
            self.work.spend(checkpoints.len())?;
            let tile = stage.level.tile(lantern.body.aabb().centre().cell());
            let ignored =
                if sideways_wind(tile).is_some() { &self.attempt.passed[..] } else { &[] };
            let mut retries = checkpoints.iter().filter(|checkpoint| !ignored.contains(checkpoint));
            if retries.any(|&checkpoint| !lantern.is_saved_by(checkpoint, stage)) {
                self.changeable.lanterns.insert(id);
            }
        }
        Flow::Continue(())
    }

    /// A lantern that moves may be lost and start again from home. Only walls and grates stop it,
    /// and it can be handed past the corner where two meet. A spirit may take a dark one through
    /// a grate.
    pub(super) fn flood_lanterns(&mut self) -> Flow {
        let (entities, stage) = (self.entities, self.entities.stage);
        let places = |&id| [entities.lantern_box(id).centre().cell(), stage.entity(id).cell];
        let mut stack = Vec::from_iter(self.changeable.lanterns.iter().flat_map(places));
        stack.sort_unstable();
        let mut seen = FxHashSet::from_iter(stack.iter().copied());
        while let Some(cell) = stack.pop() {
            for id in self.entities_touching(Aabb::of_cell(cell))? {
                self.changeable.links.extend(self.link_worked_by(id));
            }
            let around = cell.offset(-1, -1).through(cell.offset(1, 1));
            let is_barred = |next| stage.level.tile(next) == Tile::Grate && !stage.has_shade();
            let open = around.filter(|&next| !self.is_wall(next) && !is_barred(next));
            stack.extend(open.filter(|&next| seen.insert(next)));
        }
        Flow::Continue(())
    }
}
