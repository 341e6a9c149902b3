//! The ghost, and how it moves in one tick.

use super::jump::{Footing, Jump, JumpState, Transition};
use super::swoop::{self, Swoop};
use super::tuning::*;
use super::umbrella::Umbrella;
use super::{
    Aabb, Axis, Blocked, Body, Button, Controls, Event, Fixed, Form, Side, Solids, Vector, nudge,
};
use crate::level::Abilities;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub abilities: Abilities,
    pub body: Body,
    pub speed: Vector,
    /// What the wind adds to the speed, for as long as it has hold of the ghost.
    pub drift: Vector,
    pub in_wind: bool,
    pub form: Form,
    pub jump: Jump,
    pub facing: Side,
    pub swoop: Swoop,
    pub umbrella: Umbrella,
}

impl Player {
    pub fn new(body: Body, abilities: Abilities) -> Self {
        let (speed, drift, in_wind, facing, swoop, umbrella) = Default::default();
        Self {
            abilities,
            body,
            speed,
            drift,
            in_wind,
            form: Form::Solid,
            jump: Jump::new(JumpState::Falling),
            facing,
            swoop,
            umbrella,
        }
    }

    /// Gives a new ghost the form that these solids are for, and its footing among them.
    pub fn settle(&mut self, solids: &Solids<'_>) {
        self.form = solids.form;
        if solids.support(self.body.aabb()) {
            self.jump = Jump::new(JumpState::Grounded);
        }
    }

    /// One tick of movement. Each of the three steps moves through [`Body::step`], which saves x
    /// and y, checks the box against the bricks, and reverts on overlap.
    pub fn r#move(&mut self, controls: Controls, solids: &Solids<'_>, events: &mut Vec<Event>) {
        self.move_horizontally(controls, solids, events);
        self.run_jump_state_machine(controls, solids, events);
        self.apply_gravity(controls, solids, events);
    }

    fn move_horizontally(
        &mut self,
        controls: Controls,
        solids: &Solids<'_>,
        events: &mut Vec<Event>,
    ) {
        self.facing = controls.steering().unwrap_or(self.facing);
        swoop::update(self, controls, solids, events);
        if !self.swoop.is_swooping() {
            self.speed.x = self.steered_speed(controls.steering());
        }
        if self.speed.y >= Fixed::ZERO
            && !self.is_diving(controls)
            && let Some(lifted) = nudge::onto_ledge(self.body, self.speed.x, solids)
        {
            (self.body, self.speed.y) = (lifted, Fixed::ZERO);
        } else if self.step(Axis::X, self.speed.x, solids).is_some() {
            if self.swoop.is_swooping() && self.speed.x.abs() > SWOOP_SPEED {
                events.push(Event::Bumped);
            }
            self.speed.x = Fixed::ZERO;
        }
    }

    fn run_jump_state_machine(
        &mut self,
        controls: Controls,
        solids: &Solids<'_>,
        events: &mut Vec<Event>,
    ) {
        match self.jump.update(self.form, controls, self.footing(solids)) {
            Some(Transition::Jump) => {
                events.push(Event::Jumped);
                swoop::take_off(self, events);
            }
            Some(Transition::Float) => events.push(Event::Floated),
            Some(Transition::Land) => events.push(Event::Landed),
            Some(Transition::Release) if self.form == Form::Solid => {
                self.speed.y = self.speed.y / 2
            }
            _ => {}
        }
        if self.jump.state == JumpState::Rising {
            self.speed.y = self.rising_speed();
            self.move_vertically(solids, events);
        }
    }

    fn apply_gravity(&mut self, controls: Controls, solids: &Solids<'_>, events: &mut Vec<Event>) {
        if self.jump.state != JumpState::Rising {
            match self.swoop {
                Swoop::Plunging => self.speed = swoop::plunging_speed(self.speed),
                Swoop::Swooping { .. } => {}
                _ => self.speed.y = self.falling_speed(controls),
            }
            let impact = self.speed.y;
            self.move_vertically(solids, events);
            swoop::land(self, impact, solids, events);
        }
    }

    fn move_vertically(&mut self, solids: &Solids<'_>, events: &mut Vec<Event>) {
        if self.step(Axis::Y, self.speed.y, solids).is_none() {
            return;
        }
        // A ceiling ends a jump, but only holds a spirit back.
        if self.speed.y < Fixed::ZERO && self.form == Form::Solid {
            self.jump.interrupt();
            events.push(Event::Bumped);
        }
        self.speed.y = Fixed::ZERO;
    }

    /// [`Body::step`], with help round the corner of a ceiling, and in a swoop that of a wall.
    #[inline(always)]
    fn step(&mut self, axis: Axis, distance: Fixed, solids: &Solids<'_>) -> Option<Blocked> {
        let blocked = self.body.step(axis, distance, solids)?;
        let is_upward = axis == Axis::Y && distance < Fixed::ZERO;
        let reach = match self.swoop {
            Swoop::Swooping { .. } if is_upward || axis == Axis::X => SWOOP_NUDGE,
            _ if is_upward => NUDGE,
            _ => return Some(blocked),
        };
        let slipped = nudge::round_corner(self.body, self.speed, (axis, blocked), reach, solids);
        self.body = slipped.unwrap_or(self.body);
        slipped.is_none().then_some(blocked)
    }

    /// Down at speed, when a ledge that caught the ghost would be no help.
    fn is_diving(&self, controls: Controls) -> bool {
        self.swoop != Swoop::Idle && controls.holds(Button::Down)
    }

    pub(super) fn steered_speed(&self, steering: Option<Side>) -> Fixed {
        let feel = match (self.form, self.jump.state) {
            (Form::Solid, JumpState::Grounded) => &SOLID_ON_GROUND,
            (Form::Solid, _) => &SOLID_IN_AIR,
            (Form::Spirit, _) => &SPIRIT,
        };
        let Some(side) = steering else { return self.speed.x.approach(Fixed::ZERO, feel.friction) };
        let rate = match self.speed.x * side.sign() {
            forward if forward < Fixed::ZERO => feel.turning,
            forward if forward > feel.top_speed => EXCESS_FADE,
            _ => feel.acceleration,
        };
        self.speed.x.approach(feel.top_speed * side.sign(), rate)
    }

    fn rising_speed(&self) -> Fixed {
        match self.form {
            Form::Solid => -jump_speed(self.jump.held),
            Form::Spirit if self.swoop.is_swooping() => self.speed.y,
            Form::Spirit if self.speed.y < -FLOAT_SPEED => {
                self.speed.y.approach(-FLOAT_SPEED, EXCESS_FADE)
            }
            Form::Spirit => self.speed.y.approach(-FLOAT_SPEED, FLOAT_ACCELERATION),
        }
    }

    fn falling_speed(&self, controls: Controls) -> Fixed {
        let hanging = controls.holds(Button::Jump) && self.speed.y.abs() < HANG_SPEED;
        let (limit, acceleration) = match self.form {
            Form::Solid if self.speed.y > FALL_SPEED => (FALL_SPEED, EXCESS_FADE),
            Form::Solid if hanging => (FALL_SPEED, HANG_GRAVITY),
            Form::Solid => (FALL_SPEED, GRAVITY),
            Form::Spirit if controls.holds(Button::Down) => (DIVE_SPEED, DIVE_ACCELERATION),
            Form::Spirit => (SINK_SPEED, SINK_ACCELERATION),
        };
        self.speed.y.approach(limit, acceleration)
    }

    fn footing(&self, solids: &Solids<'_>) -> Footing {
        match solids.support(self.body.aabb()) {
            true if self.speed.y >= Fixed::ZERO => Footing::Firm,
            true => Footing::Leaving,
            false => Footing::None,
        }
    }

    /// Speed survives the change.
    pub fn change_form(&mut self, events: &mut Vec<Event>) {
        self.form = self.form.other();
        self.jump.change_form(self.form);
        events.push(Event::turned(self.form));
    }

    /// Throws the ghost upward. It coasts, so the height does not depend on Jump.
    pub fn launch(&mut self, speed: Fixed) {
        self.speed.y = -speed;
        (self.jump, self.swoop) = (Jump::new(JumpState::Falling), Swoop::Idle);
    }

    pub fn centre(&self) -> Vector {
        self.body.aabb().centre()
    }

    pub fn hurt_box(&self) -> Aabb {
        self.body.aabb().grown(-HURT_INSET.x, -HURT_INSET.y)
    }
}
