//! Wind carries the spirit, and passes the solid ghost by.

use super::tuning::{BELL_SPEED, FALL_SPEED, RUN_SPEED, TOP_SPEED, WIND_ACCELERATION, WIND_SPEED};
use super::{Axis, Event, Fixed, Form, Player, Solids, Vector};
use crate::level::Tile;

pub fn blow(player: &mut Player, solids: &Solids<'_>, events: &mut Vec<Event>) {
    let tile = solids.entities.stage.level.tile(player.centre().cell());
    let (Tile::Wind(direction), Form::Spirit) = (tile, player.form) else { return let_go(player) };
    let (x, y) = direction.step();
    if !std::mem::replace(&mut player.in_wind, true) {
        events.push(Event::Blown);
    }
    let drift = &mut player.drift;
    for (axis, speed, sign) in [(Axis::X, &mut drift.x, x), (Axis::Y, &mut drift.y, y)] {
        *speed = speed.approach(WIND_SPEED * sign, WIND_ACCELERATION);
        if player.body.step(axis, *speed, solids).is_some() {
            *speed = Fixed::ZERO;
        }
    }
}

/// What the wind lent becomes the ghost's own speed, so that an updraught throws it into the light.
fn let_go(player: &mut Player) {
    if std::mem::take(&mut player.in_wind) {
        let speed = player.speed + std::mem::take(&mut player.drift);
        let (across, down) = if player.swoop.is_swooping() {
            (TOP_SPEED, TOP_SPEED)
        } else {
            (RUN_SPEED, FALL_SPEED)
        };
        player.speed =
            Vector::new(speed.x.clamp(-across, across), speed.y.clamp(-BELL_SPEED, down));
    }
}
