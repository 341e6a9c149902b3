//! What a checkpoint saves, and where and when the ghost appears.

use std::sync::Arc;

use super::{Phase, Snapshot, World};
use crate::level::{Cell, EntityKind};
use crate::sim::tuning::{BODY, SPAWN_GRACE};
use crate::sim::{
    Aabb, Body, Entities, EntityId, Event, Form, HitboxKind, LevelState, Persistence, Player, Ticks,
};

impl World {
    pub(super) fn save_at(&mut self, checkpoint: EntityId, events: &mut Vec<Event>) {
        self.state.checkpoint = Some(checkpoint);
        let mut state = self.state.clone();
        state.entities.retain(|id, _| self.stage.persistence(id) != Persistence::Transient);
        state.loose.retain(|_, lantern| lantern.is_saved_by(checkpoint, &self.stage));
        let saved = &self.saved.state;
        if (saved.checkpoint, &saved.wisps) != (state.checkpoint, &state.wisps) {
            events.push(Event::Checkpoint(checkpoint));
        }
        self.saved = Arc::new(Snapshot { state, clock: self.clock });
    }

    pub(super) fn respawn(&mut self) {
        (self.state, self.clock) = (self.saved.state.clone(), self.saved.clock);
        let checkpoint = self.state.checkpoint.map(|id| self.stage.entity(id).cell);
        let cell = checkpoint.unwrap_or(self.level().start);
        self.clock = self.safe_moment(spawn_body(cell).aabb());
        self.put_ghost_in(cell);
    }

    /// The first moment from now at which nothing deadly, and no platform, is in `space`, or about to be.
    fn safe_moment(&self, space: Aabb) -> Ticks {
        let at = |clock| Entities { clock: Ticks(clock), ..self.entities() };
        let platforms = &self.stage.near(space.centre()).platforms;
        let is_in_the_way = |id, from: u32, clock: u32| {
            let Some(hitbox) = at(clock).hitbox(id) else { return false };
            let pushes = || platforms.contains(&id) && at(from).platform_under(space) != Some(id);
            hitbox.aabb.overlaps(space) && (hitbox.kind == HitboxKind::Deadly || pushes())
        };
        let is_clear =
            |from, clock| !self.stage.touching(space).any(|id| is_in_the_way(id, from, clock));
        let cycle = self.stage.near(space.centre()).cycle.unwrap_or_default();
        let first_clear_for = |grace: u32| {
            (self.clock.0..self.clock.0 + cycle.0)
                .find(|&from| (from..=from + grace).all(|clock| is_clear(from, clock)))
        };
        first_clear_for(SPAWN_GRACE.0).or_else(|| first_clear_for(0)).map_or(self.clock, Ticks)
    }

    /// A copy with the ghost at rest in `cell`, if it fits there.
    pub fn placed_at(&self, cell: Cell) -> Option<Self> {
        let mut world = self.clone();
        world.put_ghost_in(cell);
        let fits =
            world.entities().solids(world.player.form).has_room_for(world.player.body.aabb());
        (fits && self.stage.block_at(cell).is_none()).then_some(world)
    }

    /// This new world, with the ghost, the clock and the checkpoint of an older version of its level.
    /// A ghost that no longer fits is at that checkpoint, or at the start.
    pub fn taking_over_from(&self, old: &Self) -> Self {
        let mut world = self.clone();
        let cell = old.state.checkpoint.map(|id| old.stage.entity(id).cell);
        let mut there = cell.into_iter().flat_map(|cell| self.stage.entities_at(cell));
        let checkpoint =
            there.find(|(_, entity)| entity.is(EntityKind::Checkpoint)).map(|(id, _)| id);
        let state = LevelState { checkpoint, ..LevelState::default() };
        world.saved = Arc::new(Snapshot { state, clock: old.clock });
        world.respawn();
        let ghost = old.player.body.aabb();
        // With the ghost outside the level, no gate is held open for it.
        let entities = Entities { ghost: Aabb::of_cell(Cell::new(-1, -1)), ..world.entities() };
        let fits = self.level().tiles.contains(old.player.centre().cell())
            && entities.solids(old.player.form).has_room_for(ghost);
        if fits && old.phase == Phase::Playing {
            world.player = old.player;
        }
        world
    }

    fn put_ghost_in(&mut self, cell: Cell) {
        let mut player = Player::new(spawn_body(cell));
        let entities = Entities { ghost: player.body.aabb(), ..self.entities() };
        player.settle(&entities.solids(Form::in_light(entities.is_lit(player.centre().pixel()))));
        (self.player, self.phase) = (player, Phase::Playing);
    }
}

/// The ghost appears at the bottom centre of a cell.
pub(super) fn spawn_body(cell: Cell) -> Body {
    Body::standing_at(Aabb::of_cell(cell).bottom_centre(), BODY)
}
