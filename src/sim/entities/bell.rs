//! Bells throw the ghost up, in either form.

use super::Entities;
use crate::level::Role;
use crate::sim::player::Player;
use crate::sim::stage::EntityId;
use crate::sim::tuning::BELL_SPEED;

impl Entities<'_> {
    /// None rings while the ghost is still on its way out of the last.
    pub fn bell_struck_by(&self, player: &Player) -> Option<EntityId> {
        let mut touched = self.stage.entities_touching(player.body.aabb());
        let bell =
            touched.find(|&(id, entity)| entity.role == Role::Bell && self.age(id).is_none());
        bell.map(|(id, _)| id).filter(|_| player.speed.y > -BELL_SPEED * 2 / 3)
    }
}
