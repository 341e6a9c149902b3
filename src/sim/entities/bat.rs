//! Bats kill at a touch, unless a solid ghost comes down on them.

use super::Entities;
use crate::sim::aabb::Aabb;
use crate::sim::form::Form;
use crate::sim::player::Player;
use crate::sim::stage::EntityId;
use crate::sim::tuning::{BAT_INSET, STOMP_GRACE};
use crate::sim::units::Fixed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meeting {
    Stomp,
    Bite,
}

impl Entities<'_> {
    pub fn bat_box(&self, bat: EntityId) -> Aabb {
        self.patrolling_cell(bat).grown(-BAT_INSET.x, -BAT_INSET.y)
    }

    /// `before` is where the ghost began the tick.
    pub fn meet(&self, bat: EntityId, player: &Player, before: Aabb) -> Option<Meeting> {
        let bat_box = self.bat_box(bat);
        let from_above =
            before.bottom <= bat_box.top + STOMP_GRACE && player.speed.y >= Fixed::ZERO;
        // A stomp is easier to land than a bite.
        let stomps = player.form == Form::Solid
            && from_above
            && bat_box.grown(STOMP_GRACE / 2, Fixed::ZERO).overlaps(player.body.aabb());
        match self.age(bat) {
            Some(_stunned) => None,
            None if stomps => Some(Meeting::Stomp),
            None => bat_box.overlaps(player.hurt_box()).then_some(Meeting::Bite),
        }
    }
}
