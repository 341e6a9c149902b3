//! Whether no keys can win from where the ghost has appeared, short of getting a lantern back by
//! dying at another checkpoint.
//!
//! It floods the level cell by cell, with every doubt settled in the player's favour: only a thicket
//! kills, any gap can be crossed, and a link that can be worked is on and off at once. So a dead end
//! is certain, and anything else may still be a lost game.

mod ghost;
mod headwind;
mod lanterns;
mod lighting;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use self::ghost::Reach;
use super::{Aabb, Entities, EntityId, Persistence};
use crate::level::{Cell, EntityKind, Link, Tile};

/// What is left of a limit on effort, in cells and entities looked at.
#[derive(Clone, Copy, Debug)]
pub struct Work(pub usize);

/// A way out was found, or the work ran out.
pub struct MayEscape;

type Flow<T = ()> = ControlFlow<MayEscape, T>;

impl Work {
    pub fn spend(&mut self, amount: usize) -> Flow {
        self.0 = self.0.saturating_sub(amount);
        if self.0 == 0 { Flow::Break(MayEscape) } else { Flow::Continue(()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mortality {
    Mortal,
    Invulnerable,
}

/// All that the player may be able to change. It grows until a flood finds nothing new.
#[derive(Clone, Default)]
pub struct Changeable {
    pub links: FxHashSet<Link>,
    lanterns: FxHashSet<EntityId>,
}

struct Flood<'a> {
    entities: Entities<'a>,
    mortality: Mortality,
    changeable: Changeable,
    /// The links with a plate that stays down for good, on which other plates have no effect.
    held: FxHashSet<Link>,
    work: &'a mut Work,
}

/// `entities` has a ghost at rest, and no state that a checkpoint drops.
pub fn is_dead_end(entities: Entities<'_>, mortality: Mortality, work: &mut Work) -> bool {
    is_cut_off(entities, mortality, Changeable::default(), work, |_| false)
}

/// Whether the ghost can reach neither an exit nor a cell that `is_way_out`.
pub fn is_cut_off(
    entities: Entities<'_>,
    mortality: Mortality,
    changeable: Changeable,
    work: &mut Work,
    is_way_out: impl Fn(Cell) -> bool,
) -> bool {
    let mut flood = Flood::new(entities, mortality, changeable, work);
    let is_goal = |cell| entities.stage.level.tile(cell) == Tile::Exit || is_way_out(cell);
    !entities.stage.exits().is_empty() && flood.run(&is_goal).is_continue()
}

impl<'a> Flood<'a> {
    fn new(
        entities: Entities<'a>,
        mortality: Mortality,
        changeable: Changeable,
        work: &'a mut Work,
    ) -> Self {
        Self { entities, mortality, changeable, held: FxHashSet::default(), work }
    }

    fn run(&mut self, is_goal: &dyn Fn(Cell) -> bool) -> Flow<Reach> {
        self.note_moving_lanterns();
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
        for id in state.entities.keys() {
            match (stage.entity(id).link, stage.persistence(id)) {
                (Some(link), Persistence::Permanent) => drop(self.held.insert(link)),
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
        let stays_shut = |id| !self.is_changeable(id) && self.entities.is_solid(id);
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
