//! A lantern to pick up, carry, put down and throw.

use super::{Entities, platform};
use crate::level::Role;
use crate::sim::aabb::Aabb;
use crate::sim::body::{Axis, Body};
use crate::sim::buttons::{Button, Controls};
use crate::sim::form::Form;
use crate::sim::hazard;
use crate::sim::player::Player;
use crate::sim::solids::Solids;
use crate::sim::stage::EntityId;
use crate::sim::tuning::{FALL_SPEED, LANTERN, LANTERN_GRAVITY, LANTERN_REACH, THROW_SPEED};
use crate::sim::units::{Fixed, Vector};

/// A lantern that is neither at home nor in the ghost's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Loose {
    pub body: Body,
    pub speed: Vector,
}

impl Entities<'_> {
    pub fn is_at_home(&self, id: EntityId) -> bool {
        self.progress.carried != Some(id) && !self.progress.loose.contains(id)
    }

    /// A carried lantern is inside the ghost's box, so that it is never in a wall when let go.
    pub fn lantern_box(&self, id: EntityId) -> Aabb {
        let holder = if self.progress.carried == Some(id) {
            self.ghost
        } else {
            Aabb::of_cell(self.stage.entity(id).cell)
        };
        self.progress
            .loose
            .get(id)
            .map_or(Body::standing_at(holder.bottom_centre(), LANTERN), |loose| loose.body)
            .aabb()
    }

    pub fn lantern_in_reach(&self, player: &Player) -> Option<EntityId> {
        let at_home = self.stage.near(player.centre()).lights.iter().copied();
        let lanterns =
            at_home.filter(|&id| matches!(self.stage.entity(id).role, Role::Lantern { .. }));
        let reach = player.body.aabb().grown(LANTERN_REACH, LANTERN_REACH);
        let mut candidates =
            self.progress.loose.keys().chain(lanterns).filter(|_| player.form == Form::Solid);
        candidates.find(|&id| self.lantern_box(id).overlaps(reach))
    }
}

impl Loose {
    /// Thrown if the ghost is steering, and otherwise put down.
    pub fn from_hands(player: &Player, controls: Controls) -> Self {
        let speed = match controls.steering() {
            Some(side) if !controls.holds(Button::Down) => {
                Vector::new(THROW_SPEED.x * side.sign(), THROW_SPEED.y)
            }
            _ => Vector::default(),
        };
        Self { body: Body::standing_at(player.body.aabb().bottom_centre(), LANTERN), speed }
    }

    /// The lantern a tick later. `None` if it is lost: crushed, in spikes or down a pit.
    pub fn fly(mut self, solids: &Solids<'_>) -> Option<Self> {
        platform::carry(&mut self.body, solids).ok()?;
        if self.body.step(Axis::X, self.speed.x, solids).is_some() {
            self.speed.x = Fixed::ZERO;
        }
        self.speed.y = self.speed.y.approach(FALL_SPEED, LANTERN_GRAVITY);
        if self.body.step(Axis::Y, self.speed.y, solids).is_some() {
            // It stops dead where it lands, so that a throw can be aimed at a plate.
            self.speed.x = if self.speed.y > Fixed::ZERO { Fixed::ZERO } else { self.speed.x };
            self.speed.y = Fixed::ZERO;
        }
        let (level, aabb) = (&solids.entities.stage.level, self.body.aabb());
        (!hazard::touches_spikes(level, aabb) && !hazard::is_in_pit(level, aabb.centre().y))
            .then_some(self)
    }
}
