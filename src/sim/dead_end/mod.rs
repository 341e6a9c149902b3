//! Whether no keys can win from where the ghost has appeared.
//!
//! It floods the level cell by cell, with every doubt settled in the player's favour: only a thicket
//! kills, any gap can be crossed, and a link that can be worked is on and off at once. So a dead end
//! is certain, short of what [`Attempt::passed`] leaves out, and anything else may still be a lost
//! game.

mod gates;
mod ghost;
mod headwind;
mod lanterns;
mod lighting;
#[cfg(test)]
mod soundness;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use self::ghost::Reach;
use super::{Aabb, Entities, EntityId, Persistence};
use crate::level::{Ability, Cell, EntityKind, Link, Tile};

/// What is left of a limit on effort, in cells and entities looked at.
#[derive(Clone, Copy, Debug)]
pub struct Work(pub usize);

/// Why a test ended early, having proved nothing.
pub enum Unproved {
    WayOut,
    OutOfWork,
}

pub type Flow<T = ()> = ControlFlow<Unproved, T>;

impl Work {
    pub fn spend(&mut self, amount: usize) -> Flow {
        self.0 = self.0.saturating_sub(amount);
        if self.0 == 0 { Flow::Break(Unproved::OutOfWork) } else { Flow::Continue(()) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mortality {
    #[default]
    Mortal,
    Invulnerable,
}

/// What the flood knows of the run, besides the state of the level.
#[derive(Clone, Default)]
pub struct Attempt {
    pub mortality: Mortality,
    /// The checkpoints that the ghost has moved on from. Going back to retry at one would bring
    /// home a lantern that is stranded in a headwind, but no player is expected to think of that.
    pub passed: Vec<EntityId>,
}

/// All that the player may be able to change. It grows until a flood finds nothing new.
#[derive(Clone, Default)]
pub struct Changeable {
    pub links: FxHashSet<Link>,
    lanterns: FxHashSet<EntityId>,
}

struct Flood<'a> {
    entities: Entities<'a>,
    attempt: &'a Attempt,
    changeable: Changeable,
    /// The links with a plate that stays down for good, on which other plates have no effect.
    held: FxHashSet<Link>,
    /// The gates that a body may hold open, whatever their link does.
    propped: FxHashSet<EntityId>,
    work: &'a mut Work,
}

/// `entities` has a ghost at rest, and no state that a checkpoint drops.
pub fn is_dead_end(entities: Entities<'_>, attempt: &Attempt, work: &mut Work) -> bool {
    prove_cut_off(entities, attempt, Changeable::default(), work, |_| false).is_continue()
}

/// Runs to its end only if the ghost can reach neither an exit nor a cell that `is_way_out`.
/// A level with no exit has nothing to be cut off from.
pub fn prove_cut_off(
    entities: Entities<'_>,
    attempt: &Attempt,
    changeable: Changeable,
    work: &mut Work,
    is_way_out: impl Fn(Cell) -> bool,
) -> Flow {
    if entities.stage.exits().is_empty() {
        return Flow::Break(Unproved::WayOut);
    }
    let is_goal = |cell| entities.stage.level.tile(cell) == Tile::Exit || is_way_out(cell);
    Flood::new(entities, attempt, changeable, work).run(&is_goal).map_continue(|_| ())
}

impl<'a> Flood<'a> {
    fn new(
        entities: Entities<'a>,
        attempt: &'a Attempt,
        changeable: Changeable,
        work: &'a mut Work,
    ) -> Self {
        let (held, propped) = Default::default();
        Self { entities, attempt, changeable, held, propped, work }
    }

    fn run(&mut self, is_goal: &dyn Fn(Cell) -> bool) -> Flow<Reach> {
        self.note_moving_lanterns();
        self.note_propped_gates()?;
        loop {
            let before = (self.changeable.links.len(), self.changeable.lanterns.len());
            self.note_pressed_plates()?;
            self.flood_lanterns()?;
            let reach = self.flood_ghost(is_goal)?;
            self.note_what_is_touched(&reach)?;
            if before == (self.changeable.links.len(), self.changeable.lanterns.len()) {
                return Flow::Continue(reach);
            }
        }
    }

    /// A plate that is down comes up again, unless it latches or a lantern stays on it.
    fn note_pressed_plates(&mut self) -> Flow {
        let Entities { stage, state, .. } = self.entities;
        self.work.spend(state.entities.len() + state.loose.len())?;
        let mut passing = Vec::new();
        self.held.clear();
        for id in state.entities.keys().filter(|&id| stage.entity(id).is_control()) {
            match (stage.entity(id).link, self.entities.persistence(id)) {
                (link, Persistence::Permanent) => self.held.extend(link),
                (link, _) => passing.extend(link),
            }
        }
        for (id, lantern) in state.loose.iter() {
            let plates = stage.touching(lantern.body.aabb()).filter(|&id| self.is_plate(id));
            for plate in Vec::from_iter(plates) {
                let link = stage.entity(plate).link;
                if state.entities.contains(plate) && !self.changeable.lanterns.contains(&id) {
                    self.held.extend(link);
                } else {
                    passing.extend(link);
                }
            }
        }
        self.changeable.links.extend(passing.into_iter().filter(|link| !self.held.contains(link)));
        Flow::Continue(())
    }

    /// The link that would become changeable if something came to this entity.
    fn link_worked_by(&self, id: EntityId) -> Option<Link> {
        let entity = self.entities.stage.entity(id);
        let link = entity.link.filter(|link| !self.changeable.links.contains(link))?;
        let is_moot = self.is_plate(id) && self.held.contains(&link);
        (entity.is_control() && !is_moot).then_some(link)
    }

    fn has_swoop(&self) -> bool {
        self.entities.stage.level.abilities.contains(Ability::Swoop)
    }

    fn is_plate(&self, id: EntityId) -> bool {
        self.entities.stage.entity(id).is(EntityKind::Plate)
    }

    fn is_changeable(&self, id: EntityId) -> bool {
        let link = self.entities.stage.entity(id).link;
        link.is_some_and(|link| self.changeable.links.contains(&link))
    }

    /// A brick, or a gate that stays shut.
    fn is_wall(&self, cell: Cell) -> bool {
        let stage = self.entities.stage;
        let stays_shut = |id| {
            !self.is_changeable(id) && !self.propped.contains(&id) && self.entities.is_solid(id)
        };
        match stage.level.tiles.get(cell) {
            None | Some(Tile::Brick) => true,
            Some(Tile::Door) => stage.block_at(cell).is_some_and(stays_shut),
            Some(_) => false,
        }
    }

    /// The entities whose bounds reach into `area`, which is at most a little larger than a cell.
    fn entities_touching(&mut self, area: Aabb) -> Flow<Vec<EntityId>> {
        let stage = self.entities.stage;
        self.work.spend(1 + stage.near(area.centre()).entities.len())?;
        Flow::Continue(stage.touching(area).collect())
    }
}
