//! The swoop: weight gains speed, and weightlessness keeps it.
//!
//! This file only changes the ghost's speed. [`Player::r#move`] moves it, in its usual three steps.

use super::tuning::*;
use super::{
    Button, Controls, Event, Fixed, Form, JumpState, Player, Side, Solids, TILE, Ticks, Vector,
};
use crate::level::Ability;

/// Always `Idle` in a level that does not grant the swoop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Swoop {
    #[default]
    Idle,
    /// A solid ghost holds Down in the air.
    Plunging,
    /// It has hit a floor at the speed `impact`, and a jump is a vault for `left` longer.
    Slammed { impact: Fixed, left: Ticks },
    /// A spirit is faster than it can fly.
    Swooping {
        /// The speed that it keeps. It outlasts a wall, a floor or a reversal by a moment.
        momentum: Fixed,
        has_turned: bool,
    },
}

impl Swoop {
    pub fn is_swooping(self) -> bool {
        matches!(self, Self::Swooping { .. })
    }
}

/// Starts and ends plunges and swoops, and gives a swooping spirit its speed for this tick.
pub fn update(
    player: &mut Player,
    controls: Controls,
    solids: &Solids<'_>,
    events: &mut Vec<Event>,
) {
    if player.abilities.contains(Ability::Swoop) {
        player.swoop = match player.form {
            Form::Solid => update_solid(player, controls, solids, events),
            Form::Spirit => update_spirit(player, controls, events),
        };
    }
}

/// For a ghost that is shown from poses alone: works out what it is doing, and leaves its speed be.
pub fn follow(
    player: &mut Player,
    last_speed: Vector,
    controls: Controls,
    solids: &Solids<'_>,
    events: &mut Vec<Event>,
) {
    if !player.abilities.contains(Ability::Swoop) || events.contains(&Event::Respawned) {
        return;
    }
    let mut copy = *player;
    update(&mut copy, controls, solids, events);
    if events.contains(&Event::Jumped) {
        take_off(&mut copy, events);
    } else if !matches!(copy.swoop, Swoop::Slammed { .. }) {
        land(&mut copy, last_speed.y, solids, events);
    }
    player.swoop = copy.swoop;
}

fn update_solid(
    player: &mut Player,
    controls: Controls,
    solids: &Solids<'_>,
    events: &mut Vec<Event>,
) -> Swoop {
    // Down that is still held from before does not cut short a jump, a bounce or a bell's throw.
    let is_falling = player.jump.state == JumpState::Falling && player.speed.y >= Fixed::ZERO;
    let is_fresh = controls.presses(Button::Down) || events.contains(&Event::TurnedSolid);
    let wants_to_plunge = controls.holds(Button::Down) && (is_fresh || is_falling);
    match player.swoop {
        Swoop::Plunging if wants_to_plunge => {
            // A plunge is too quick to time a press by eye.
            player.jump.extend_buffer(controls);
            Swoop::Plunging
        }
        _ if wants_to_plunge && !solids.support(player.body.aabb()) => {
            player.speed.y = player.speed.y.max(PLUNGE_KICK);
            player.jump.interrupt();
            events.push(Event::Plunged);
            Swoop::Plunging
        }
        Swoop::Slammed { impact, left } if left > Ticks::ZERO => {
            Swoop::Slammed { impact, left: Ticks(left.0 - 1) }
        }
        _ => Swoop::Idle,
    }
}

/// A tick's gravity. At the top speed it bends the ghost's path downward instead of adding to it.
pub fn plunging_speed(speed: Vector) -> Vector {
    Vector::new(speed.x, speed.y + PLUNGE_GRAVITY).at_most(TOP_SPEED)
}

/// Slams if the ghost has just come down on a floor with a plunge, or with the speed of one.
pub fn land(player: &mut Player, impact: Fixed, solids: &Solids<'_>, events: &mut Vec<Event>) {
    let is_hard = player.swoop == Swoop::Plunging || impact > FALL_SPEED;
    if is_hard && player.form == Form::Solid && solids.support(player.body.aabb()) {
        player.swoop = Swoop::Slammed { impact, left: VAULT_TIME };
        player.speed.y = Fixed::ZERO;
        events.push(Event::Slammed);
    }
}

/// The floor has given way under a slam, so the plunge goes on.
pub fn break_through(player: &mut Player) {
    if let Swoop::Slammed { impact, .. } = player.swoop {
        (player.swoop, player.speed.y) = (Swoop::Plunging, impact);
    }
}

/// A jump has begun. Straight after a slam it is a vault, which leaves low and fast.
pub fn take_off(player: &mut Player, events: &mut Vec<Event>) {
    if let Swoop::Slammed { impact, .. } = std::mem::take(&mut player.swoop) {
        let forward = player.facing.sign();
        player.speed.x = vault_speed(impact).max(player.speed.x * forward) * forward;
        player.jump.held = VAULT_HEAD_START;
        events.push(Event::Vaulted);
    }
}

fn update_spirit(player: &mut Player, controls: Controls, events: &mut Vec<Event>) -> Swoop {
    let (momentum, has_turned) = match player.swoop {
        Swoop::Swooping { momentum, has_turned } => (momentum, has_turned),
        _ if player.speed.length() > SWOOP_SPEED => (Fixed::ZERO, false),
        _ => return Swoop::Idle,
    };
    let heading = wanted_heading(controls);
    let momentum = faded(momentum, player, heading.is_some());
    if momentum <= SWOOP_END_SPEED {
        return Swoop::Idle;
    }
    let speed = match heading {
        Some(heading) => steered(player.speed, heading, momentum, player.facing),
        None if controls.holds(Button::Down) => Vector::new(
            player.steered_speed(controls.steering()),
            player.speed.y + DIVE_ACCELERATION,
        ),
        None => player.speed.at_most(player.speed.length().approach(Fixed::ZERO, SWOOP_BRAKE)),
    };
    player.speed = speed.at_most(momentum);
    if heading.is_some() && !has_turned {
        events.push(Event::Swooped);
    }
    Swoop::Swooping { momentum, has_turned: has_turned || heading.is_some() }
}

/// Where the keys point, with Jump as up. Nowhere while Down is held.
fn wanted_heading(controls: Controls) -> Option<Vector> {
    let (x, y) = (controls.steering().map_or(0, Side::sign), controls.holds(Button::Jump));
    let heading = Vector::new(TILE * x, -TILE * i32::from(y));
    (heading != Vector::default() && !controls.holds(Button::Down)).then_some(heading)
}

/// The momentum a tick later. It rises only with speed that a bell or the wind has given.
fn faded(mut momentum: Fixed, player: &Player, is_steering: bool) -> Fixed {
    let speed = player.speed.length();
    if !is_steering || speed < STALL_SPEED {
        momentum = momentum - STALL_FADE;
    }
    // A bell's throw keeps its extra speed only for as long as it goes straight up.
    momentum = momentum.max(speed).min(TOP_SPEED.max(-player.speed.y));
    if player.umbrella.is_open() && player.speed.y < Fixed::ZERO && momentum > SWOOP_SPEED {
        momentum = momentum.approach(SWOOP_SPEED, UMBRELLA_DRAG);
    }
    momentum - EXCESS_FADE
}

/// `speed`, turned a tick's worth toward `heading`, and pushed that way if it is short of `momentum`.
fn steered(speed: Vector, heading: Vector, momentum: Fixed, facing: Side) -> Vector {
    // Only a plunge loops back. One who brakes, or catches a plain fall, must not be thrown aside.
    let loops = heading.y != Fixed::ZERO && speed.length() > FALL_SPEED;
    if !loops && speed.is_within(SKID_ANGLE, -heading) {
        return speed + heading.with_length(SWOOP_THRUST);
    }
    let turn = if speed.dot(heading) < 0 { SHARP_TURN } else { SWOOP_TURN };
    let turned = match speed.cross(heading).signum() {
        _ if speed.is_within(turn, heading) => heading.with_length(speed.length()),
        1 => speed.turned(turn),
        -1 => speed.turned(-turn),
        // From straight down to straight up, it goes round in front.
        _ => speed.turned(if facing == Side::Left { turn } else { -turn }),
    };
    turned + heading.with_length((momentum - speed.length()).clamp(Fixed::ZERO, SWOOP_THRUST))
}
