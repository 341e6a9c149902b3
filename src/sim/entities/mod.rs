//! The things in a level, a file to each mechanic.
//!
//! What never changes is in the [`Stage`]; what has changed is in [`LevelState`]; and what is
//! periodic follows from the clock. [`Entities`] puts the three together to answer questions.

pub mod bat;
pub mod bell;
pub mod crumble;
pub mod lamp;
pub mod lantern;
pub mod link;
pub mod patrol;
pub mod platform;
pub mod wind;

use super::aabb::Aabb;
use super::stage::{EntityId, Stage};
use super::state::LevelState;
use super::units::Ticks;

/// The level's things at one moment.
#[derive(Clone, Copy)]
pub struct Entities<'a> {
    pub stage: &'a Stage,
    pub progress: &'a LevelState,
    /// Goes back with everything else at a death, so that each try has the same timing.
    pub clock: Ticks,
    pub ghost: Aabb,
}

impl Entities<'_> {
    /// How long ago a thing's timer was set, if it is running.
    pub fn age(&self, id: EntityId) -> Option<Ticks> {
        self.progress.timers.get(id).map(|since| Ticks(self.clock.0 - since.0))
    }

    /// A thing's cell, moved along its patrol.
    pub fn patrolling_cell(&self, id: EntityId) -> Aabb {
        let entity = self.stage.entity(id);
        let offset = entity
            .role
            .patrol()
            .map(|patrol| patrol::offset(patrol, self.clock))
            .unwrap_or_default();
        Aabb::of_cell(entity.cell).shifted(offset.x, offset.y)
    }

    pub fn is_occupied(&self, space: Aabb) -> bool {
        self.bodies().any(|body| body.overlaps(space))
    }

    /// The ghost and the lanterns that lie about. Nothing shuts or returns on top of one.
    fn bodies(&self) -> impl Iterator<Item = Aabb> {
        [self.ghost]
            .into_iter()
            .chain(self.progress.loose.iter().map(|(_, lantern)| lantern.body.aabb()))
    }
}
