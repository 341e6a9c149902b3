//! The jump state machine. It decides; the player moves.

use super::tuning::{COYOTE_TIME, JUMP_BUFFER, JUMP_TIME};
use super::{Button, Controls, Form, Ticks};

/// Vertical speed is stored apart, so `Falling` may still be moving up, and `Rising` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum JumpState {
    Grounded,
    Rising,
    Falling,
}

impl JumpState {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// Why the state changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transition {
    Float,
    Jump,
    LeaveEdge,
    Release,
    EndRise,
    Land,
}

/// What the ghost's feet report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Firm,
    /// On something, but moving up and away from it.
    Leaving,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Jump {
    pub state: JumpState,
    /// How long Jump has been held in this state.
    pub held: Ticks,
    /// How much longer a jump from mid-air still counts.
    pub coyote: Ticks,
    /// How much longer an early press waits for the ground.
    pub buffer: Ticks,
    /// A ceiling or the light has ended this rise.
    interrupted: bool,
}

impl Jump {
    pub fn new(state: JumpState) -> Self {
        let none = Ticks::ZERO;
        Self { state, held: none, coyote: none, buffer: none, interrupted: false }
    }

    /// Makes at most one transition.
    pub fn update(
        &mut self,
        form: Form,
        controls: Controls,
        footing: Footing,
    ) -> Option<Transition> {
        let transition = self.choose(form, controls, footing);
        self.coyote.count_down();
        self.buffer.count_down();
        if form == Form::Solid && controls.presses(Button::Jump) {
            self.buffer = JUMP_BUFFER;
        }
        match transition {
            Some(transition) => self.take(transition),
            None if controls.holds(Button::Jump) => self.held.count_up(),
            None => self.held = Ticks::ZERO,
        }
        transition
    }

    /// The transition table. The first row that fits wins.
    fn choose(&self, form: Form, controls: Controls, footing: Footing) -> Option<Transition> {
        use Form::{Solid, Spirit};
        use JumpState::{Falling, Grounded, Rising};
        let held = controls.holds(Button::Jump);
        let pressed = controls.presses(Button::Jump);
        Some(match (self.state, form) {
            (Grounded | Falling, Spirit) if held => Transition::Float,
            (Grounded, Solid) if pressed || self.buffer > Ticks::ZERO => Transition::Jump,
            (Grounded, _) if footing == Footing::None => Transition::LeaveEdge,
            (Rising, Solid) if self.interrupted => Transition::EndRise,
            (Rising, _) if !held => Transition::Release,
            (Rising, Solid) if self.held.0 + 1 >= JUMP_TIME.0 => Transition::EndRise,
            (Falling, _) if footing == Footing::Firm => Transition::Land,
            (Falling, Solid) if pressed && self.coyote > Ticks::ZERO => Transition::Jump,
            _ => return None,
        })
    }

    fn take(&mut self, transition: Transition) {
        let buffer = self.buffer;
        *self = match transition {
            Transition::Float | Transition::Jump => Self::new(JumpState::Rising),
            Transition::LeaveEdge => Self { coyote: COYOTE_TIME, ..Self::new(JumpState::Falling) },
            Transition::Release | Transition::EndRise => {
                Self { buffer, ..Self::new(JumpState::Falling) }
            }
            Transition::Land => Self { buffer, ..Self::new(JumpState::Grounded) },
        };
    }

    /// Keeps an early press waiting for the ground, for as long as Jump stays held.
    pub fn extend_buffer(&mut self, controls: Controls) {
        if self.buffer > Ticks::ZERO && controls.holds(Button::Jump) {
            self.buffer = JUMP_BUFFER;
        }
    }

    /// Ends a solid ghost's rise at the next update.
    pub fn interrupt(&mut self) {
        self.interrupted = self.state == JumpState::Rising;
    }

    /// A change of form never grants a jump, and a float never turns into one.
    pub fn change_form(&mut self, form: Form) {
        *self = Self { held: self.held, ..Self::new(self.state) };
        if form == Form::Solid {
            self.interrupt();
        }
    }
}
