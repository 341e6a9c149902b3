//! Taking a checkpoint, and putting the ghost back at one.

use std::sync::Arc;

use super::saves::{Saves, Snapshot};
use super::{Phase, World};
use crate::level::{Cell, EntityKind};
use crate::sim::dead_end::Mortality;
use crate::sim::mechanics::dispatch;
use crate::sim::tuning::BODY;
use crate::sim::{
    Aabb, Body, Button, Entities, EntityId, EntityRef, Event, Form, LevelState, Player, Rules,
    Stage, Ticks,
};

impl World {
    pub(super) fn save_at(&mut self, checkpoint: EntityId, events: &mut Vec<Event>) {
        self.state.checkpoint = Some(checkpoint);
        let (saved, mut state) = (&self.saves.latest.state, self.state.clone());
        if saved.checkpoint == state.checkpoint {
            self.keep_first_save(&mut state);
        }
        if (saved.checkpoint, &saved.wisps) != (state.checkpoint, &state.wisps) {
            events.push(Event::Checkpoint(checkpoint));
        }
        self.saves = Arc::new(self.saves.after_saving(Snapshot { state, clock: self.clock }));
    }

    /// Puts back in `state` what the latest save has of each [`Rules::KEEPS_FIRST_SAVE`].
    fn keep_first_save(&self, state: &mut LevelState) {
        fn is_kept<M: Rules>(_: EntityRef<'_, M>) -> bool {
            M::KEEPS_FIRST_SAVE
        }
        let (stage, Snapshot { state: saved, clock }) = (&self.stage, &self.saves.latest);
        for &id in stage.listeners().iter().filter(|&&id| dispatch!(stage, id, |me| is_kept(me))) {
            match saved.entities.get(id) {
                Some(timed) => {
                    state.entities.set(id, timed.paused_for(Ticks(self.clock.0 - clock.0)))
                }
                None => state.entities.remove(id),
            }
        }
    }

    /// The next respawn is at the previous checkpoint, or at the start.
    pub(super) fn forget_checkpoint(&mut self) {
        self.saves = Arc::new(self.saves.previous());
    }

    pub(super) fn respawn(&mut self) {
        // The work waits until now because the solver takes checkpoints far more often than it dies.
        if !self.saves.is_prepared {
            let mortality = match self.buttons.contains(Button::Invulnerable) {
                true => Mortality::Invulnerable,
                false => Mortality::Mortal,
            };
            self.saves = Arc::new(self.saves.prepared(&self.stage, mortality));
        }
        self.restore(&self.saves.latest.clone());
    }

    pub(super) fn restore(&mut self, save: &Snapshot) {
        (self.state, self.clock) = (save.state.clone(), save.clock);
        self.put_ghost_in(spawn_cell(&self.stage, save.state.checkpoint));
    }

    /// A copy that has just respawned at a save of `state`, taken just as it is.
    #[cfg(test)]
    pub fn respawned_with(&self, state: LevelState) -> Self {
        let mut saves = Saves::only(Snapshot { state, clock: self.clock });
        saves.is_prepared = true;
        let mut world = Self { saves: Arc::new(saves), ..self.clone() };
        world.respawn();
        world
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
        world.saves = Arc::new(Saves::only(Snapshot { state, clock: old.clock }));
        world.respawn();
        let ghost = old.player.body.aabb();
        // With the ghost outside the level, no gate is held open for it.
        let entities = Entities { ghost: Aabb::of_cell(Cell::new(-1, -1)), ..world.entities() };
        let fits = self.level().tiles.contains(old.player.centre().cell())
            && entities.solids(old.player.form).has_room_for(ghost);
        if fits && old.phase == Phase::Playing {
            world.player = Player { abilities: world.player.abilities, ..old.player };
        }
        world
    }

    fn put_ghost_in(&mut self, cell: Cell) {
        let mut player = Player::new(spawn_body(cell), self.level().abilities);
        let entities = Entities { ghost: player.body.aabb(), ..self.entities() };
        player.settle(&entities.solids(Form::in_light(entities.is_lit(player.centre().pixel()))));
        self.state.drop_heavy_lantern(&player, &self.stage);
        (self.player, self.phase) = (player, Phase::Playing);
    }
}

pub(super) fn spawn_cell(stage: &Stage, checkpoint: Option<EntityId>) -> Cell {
    checkpoint.map_or(stage.level.start, |id| stage.entity(id).cell)
}

/// The ghost appears at the bottom centre of a cell.
pub(super) fn spawn_body(cell: Cell) -> Body {
    Body::standing_at(Aabb::of_cell(cell).bottom_centre(), BODY)
}
