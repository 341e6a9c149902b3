//! Which of a pad's elements is which input.

use enumset::EnumSet;

use super::raw::{PadElement, RawState};
use super::{PadChange, PadInput};
use crate::level::Direction;
use crate::scene::Point;

/// Fractions of full travel. A trigger lets go at less than presses it, to stop chatter.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout(pub Vec<(Target, Source)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Input(PadInput),
    StickX,
    StickY,
    RightStickX,
    RightStickY,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Button(u16),
    Axis { index: u16, span: AxisSpan, is_inverted: bool },
    Hat(u16, Direction),
}

/// The part of an axis that counts. A half runs outward from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisSpan {
    Whole,
    Positive,
    Negative,
}

/// What a layout makes of a pad's elements at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadReading {
    buttons: EnumSet<PadInput>,
    stick: Point,
    right_stick: Point,
}

impl Layout {
    /// Leaves out what the pad does not have. `axes` are the left stick's x and y, then the right's.
    pub fn of_found(
        inputs: impl Iterator<Item = (PadInput, Option<Source>)>,
        axes: [Option<Source>; 4],
    ) -> Self {
        let inputs = inputs.map(|(input, source)| (Target::Input(input), source));
        let sticks = [Target::StickX, Target::StickY, Target::RightStickX, Target::RightStickY];
        let all = inputs.chain(sticks.into_iter().zip(axes));
        Self(all.filter_map(|(target, source)| Some((target, source?))).collect())
    }

    pub fn read(&self, state: &RawState, before: PadReading) -> PadReading {
        let mut reading = PadReading::default();
        for &(target, source) in &self.0 {
            let Some(travel) = source.travel(state) else { continue };
            let is_axis = matches!(source, Source::Axis { .. });
            let tilt = if is_axis { travel * 2.0 - 1.0 } else { travel };
            match target {
                Target::StickX => reading.stick.x += tilt,
                Target::StickY => reading.stick.y += tilt,
                Target::RightStickX => reading.right_stick.x += tilt,
                Target::RightStickY => reading.right_stick.y += tilt,
                Target::Input(PadInput::StickLeft) => reading.stick.x -= travel,
                Target::Input(PadInput::StickRight) => reading.stick.x += travel,
                Target::Input(PadInput::StickUp) => reading.stick.y -= travel,
                Target::Input(PadInput::StickDown) => reading.stick.y += travel,
                Target::Input(input) => {
                    if travel > if before.buttons.contains(input) { RELEASE } else { PRESS } {
                        reading.buttons |= input;
                    }
                }
            }
        }
        reading
    }
}

impl Source {
    pub fn axis(index: u16, span: AxisSpan) -> Self {
        Self::Axis { index, span, is_inverted: false }
    }

    /// From 0 to 1. `None` until the element has reported, and while it is outside its span.
    pub fn travel(self, state: &RawState) -> Option<f32> {
        let value = |element| state.get(&element).copied();
        let travel = match self {
            Self::Button(index) => value(PadElement::Button(index))?,
            Self::Hat(index, Direction::Up) => -value(PadElement::HatY(index))?,
            Self::Hat(index, Direction::Right) => value(PadElement::HatX(index))?,
            Self::Hat(index, Direction::Down) => value(PadElement::HatY(index))?,
            Self::Hat(index, Direction::Left) => -value(PadElement::HatX(index))?,
            Self::Axis { index, span, is_inverted } => {
                let value = value(PadElement::Axis(index))?;
                let travel = match span {
                    AxisSpan::Whole => (value + 1.0) / 2.0,
                    AxisSpan::Positive => value,
                    AxisSpan::Negative => -value,
                };
                if is_inverted { 1.0 - travel } else { travel }
            }
        };
        (0.0..=1.0).contains(&travel).then_some(travel)
    }
}

impl PadReading {
    pub fn changes_since(self, before: Self) -> impl Iterator<Item = PadChange> {
        let released = (before.buttons - self.buttons).iter().map(PadChange::Released);
        let pressed = (self.buttons - before.buttons).iter().map(PadChange::Pressed);
        let moved = self.axes().into_iter().zip(before.axes()).filter(|(now, was)| now != was);
        released.chain(pressed).chain(moved.map(|(now, _)| now))
    }

    fn axes(self) -> [PadChange; 4] {
        [
            PadChange::StickX(self.stick.x),
            PadChange::StickY(self.stick.y),
            PadChange::RightStickX(self.right_stick.x),
            PadChange::RightStickY(self.right_stick.y),
        ]
    }
}
