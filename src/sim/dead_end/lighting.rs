//! Where the ghost must be solid, and where it may be.

use itertools::Itertools;

use super::ghost::{FORM_LAG, Reach};
use super::{Flood, Flow};
use crate::level::{Ability, Cell, Glow, Level, Tile};
use crate::sim::{
    Aabb, Assumption, Entities, EntityId, Light, Pixel, TILE_PIXELS, Vector, Visibility,
};

/// Following a ray costs about as much as looking at this many entities.
const RAY_WORK: usize = 4;

impl Flood<'_> {
    /// Whether a ghost there is sure to be solid. `near` has at least the entities whose bounds
    /// reach into the cell. The sun is not counted on.
    pub(super) fn is_always_lit(&mut self, cell: Cell, near: &[EntityId]) -> Flow<bool> {
        let (entities, level) = (self.entities, &self.entities.stage.level);
        let is_steady = |&id: &EntityId| {
            entities.stage.assumption(id) == Assumption::FixedLight
                && entities.stage.entity(id).glow == Glow::Light
                && entities.stage.entity(id).cycle.is_none()
                && !self.is_changeable(id)
                && entities.is_shining(id)
        };
        let steady = near.iter().copied().filter(is_steady);
        let is_lit = level.is_all_lit()
            || steady.filter_map(|id| entities.light(id)).any(|light| covers(light, cell, level));
        Flow::Continue(is_lit && !self.may_be_shaded(Aabb::of_cell(cell))?)
    }

    /// Whether the ghost may come to an entity's cell with weight.
    pub(super) fn may_be_solid_at(&mut self, id: EntityId, reach: &Reach) -> Flow<bool> {
        let at = self.entities.stage.entity(id).cell;
        let around = at.offset(-FORM_LAG, -FORM_LAG).through(at.offset(FORM_LAG, FORM_LAG));
        for cell in around.filter(|&cell| reach.contains(cell)) {
            if self.may_be_solid_in(Aabb::of_cell(cell))? {
                return Flow::Continue(true);
            }
        }
        Flow::Continue(false)
    }

    /// Whether the ghost may have weight anywhere in `area`, which is within one cell. It keeps its
    /// weight in the dark for as long as it is touching water.
    pub(super) fn may_be_solid_in(&mut self, area: Aabb) -> Flow<bool> {
        let stage = self.entities.stage;
        Flow::Continue(
            stage.level.is_all_lit()
                || stage.sun().is_some()
                || stage.has_flash()
                || stage.level.tile(area.first_cell()) == Tile::Water
                || self.may_fall_on(Glow::Light, area)?,
        )
    }

    fn may_be_shaded(&mut self, area: Aabb) -> Flow<bool> {
        let stage = self.entities.stage;
        Flow::Continue(
            stage.level.abilities.contains(Ability::Umbrella)
                || stage.has_shade() && self.may_fall_on(Glow::Shade, area)?,
        )
    }

    /// Whether the light, or the shade, of any entity may ever reach `area`.
    fn may_fall_on(&mut self, glow: Glow, area: Aabb) -> Flow<bool> {
        let Entities { stage, state, .. } = self.entities;
        let has_glow = |id: &EntityId| stage.entity(*id).glow == glow;
        if self.changeable.lanterns.iter().any(has_glow) {
            return Flow::Continue(true);
        }
        let near = self.entities_touching(area)?.into_iter().chain(state.loose.keys());
        for id in near.filter(has_glow) {
            if self.may_reach(id, area)? {
                return Flow::Continue(true);
            }
        }
        Flow::Continue(false)
    }

    fn may_reach(&mut self, id: EntityId, area: Aabb) -> Flow<bool> {
        let (entities, level) = (self.entities, &self.entities.stage.level);
        let entity = entities.stage.entity(id);
        let may_shine = entity.cycle.is_some() || self.is_changeable(id) || entities.is_shining(id);
        let Some(light) = entities.light(id).filter(|_| may_shine) else {
            return Flow::Continue(false);
        };
        if !entity.path.is_empty() {
            return Flow::Continue(true);
        }
        let (first, end) = (area.corner().pixel(), Vector::new(area.right, area.bottom).pixel());
        let Pixel { x, y } = light.centre;
        let nearest = Pixel::new(x.clamp(first.x, end.x - 1), y.clamp(first.y, end.y - 1));
        self.work.spend(RAY_WORK)?;
        if !light.reaches_given(Visibility::Clear, nearest, level) {
            return Flow::Continue(false);
        }
        match light.visibility_of(area.first_cell(), level) {
            Visibility::Clear => Flow::Continue(true),
            Visibility::Hidden => Flow::Continue(false),
            Visibility::Partly => {
                self.work.spend(TILE_PIXELS.pow(2) as usize * RAY_WORK)?;
                let mut pixels = (first.x..end.x).cartesian_product(first.y..end.y);
                Flow::Continue(pixels.any(|(x, y)| light.reaches(Pixel::new(x, y), level)))
            }
        }
    }
}

fn covers(light: Light, cell: Cell, level: &Level) -> bool {
    let (corner, far) = (Pixel::corner_of(cell), TILE_PIXELS - 1);
    let is_in_range = |(x, y)| light.reaches_given(Visibility::Clear, corner.offset(x, y), level);
    [(0, 0), (far, 0), (0, far), (far, far)].into_iter().all(is_in_range)
        && light.visibility_of(cell, level) == Visibility::Clear
}
