//! Learns a pad's layout by asking for each input in turn.

use std::collections::HashMap;

use enumset::{EnumSet, enum_set};

use super::PadInput::{self, *};
use super::layout::{AxisSpan, Layout, Source, Target};
use super::raw::{PadElement, RawState};
use crate::level::Direction;

const ORDER: [PadInput; 18] = [
    South,
    East,
    West,
    North,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
];
const D_PAD: EnumSet<PadInput> = enum_set!(Up | Down | Left | Right);
const STICK: EnumSet<PadInput> = enum_set!(StickUp | StickDown | StickLeft | StickRight);

/// Fractions of full travel, far enough apart that a worn stick's jitter crosses neither.
const PRESS: f32 = 0.7;
const RELEASE: f32 = 0.35;
/// Only a switch gets this far from the centre in its first report.
const END_STOP: f32 = 0.999;

/// What the set-up is asking for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetupPrompt {
    pub input: PadInput,
    /// From 1 to `SetupPrompt::STEPS`.
    pub step: usize,
    /// Whether pressing South again skips this input.
    pub can_skip: bool,
    /// The last answer was refused, because it is this input already.
    pub repeated: Option<PadInput>,
}

impl SetupPrompt {
    pub const STEPS: usize = ORDER.len();
}

/// An answer counts when it is let go, so a switch that is stuck is never taken for one.
#[derive(Default)]
pub struct PadSetup {
    step: usize,
    answers: Vec<(PadInput, Source)>,
    /// Where each axis rests: -1, 0 or 1.
    rests: HashMap<u16, f32>,
    held: Vec<Source>,
    /// The one of those that will answer this step.
    candidate: Option<Source>,
    repeated: Option<PadInput>,
}

impl PadSetup {
    /// `None` when it is done.
    pub fn prompt(&self) -> Option<SetupPrompt> {
        let input = *ORDER.get(self.step)?;
        // South cannot skip East, or one press too many would leave the menus with no way back.
        let can_skip = input != East && self.is_optional(input);
        Some(SetupPrompt { input, step: self.step + 1, can_skip, repeated: self.repeated })
    }

    pub fn layout(&self) -> Layout {
        Layout(self.answers.iter().map(|&(input, source)| (Target::Input(input), source)).collect())
    }

    /// Passes over the input if a pad can do without it. The D-pad and the stick go as a whole.
    pub fn skip(&mut self) {
        let Some(&input) = ORDER.get(self.step).filter(|&&input| self.is_optional(input)) else {
            return;
        };
        let group = [D_PAD, STICK].into_iter().find(|group| group.contains(input));
        self.advance(group.map_or(1, |group| group.len()));
    }

    /// Takes each axis to rest where it is in this state.
    pub fn note_rests(&mut self, state: &RawState) {
        for (element, value) in state {
            if let PadElement::Axis(index) = element {
                self.rests.insert(*index, value.round());
            }
        }
    }

    /// Call with each element that changes, and the state after that.
    pub fn observe(&mut self, element: PadElement, state: &RawState) {
        for source in self.sources(element, state) {
            let travel = source.travel(state).unwrap_or(0.0);
            let was_held = self.held.contains(&source);
            if travel > PRESS && !was_held {
                self.held.push(source);
                // Many buttons move an axis too, and the button is the plainer of the two.
                if self.candidate.is_none() || matches!(source, Source::Button(_)) {
                    self.candidate = Some(source);
                }
            } else if travel < RELEASE && was_held {
                self.held.retain(|&held| held != source);
                if self.candidate.take_if(|candidate| *candidate == source).is_some() {
                    self.answer(source, state);
                }
            }
        }
    }

    /// Every pad needs South, and one whole set of directions.
    fn is_optional(&self, input: PadInput) -> bool {
        match input {
            South => false,
            Up => true,
            StickUp => self.answers.iter().any(|&(input, _)| input == Up),
            _ => !(D_PAD | STICK).contains(input),
        }
    }

    /// The ways in which the element can be pressed. The first answer must be a button.
    fn sources(&mut self, element: PadElement, state: &RawState) -> Vec<Source> {
        let hat = |index, ways: [Direction; 2]| ways.map(|way| Source::Hat(index, way)).to_vec();
        match element {
            PadElement::Button(index) => vec![Source::Button(index)],
            _ if self.answers.is_empty() => Vec::new(),
            PadElement::HatX(index) => hat(index, [Direction::Left, Direction::Right]),
            PadElement::HatY(index) => hat(index, [Direction::Up, Direction::Down]),
            PadElement::Axis(index) => {
                let halves =
                    [AxisSpan::Negative, AxisSpan::Positive].map(|half| Source::axis(index, half));
                let value = state.get(&element).copied().unwrap_or(0.0);
                // Some systems say nothing of an axis until it moves. If it then leaps to an end it
                // is a switch, and rests wherever it goes next.
                if !self.rests.contains_key(&index) {
                    let has_leapt = halves.iter().any(|half| self.held.contains(half));
                    if has_leapt || value.abs() < END_STOP {
                        self.rests.insert(index, value.round());
                    }
                }
                let ways = match self.rests.get(&index) {
                    Some(&rest) if rest != 0.0 => {
                        vec![Source::Axis { index, span: AxisSpan::Whole, is_inverted: rest > 0.0 }]
                    }
                    _ => halves.to_vec(),
                };
                let held = halves.into_iter().filter(|half| self.held.contains(half));
                held.filter(|half| !ways.contains(half)).chain(ways.clone()).collect()
            }
        }
    }

    fn answer(&mut self, source: Source, state: &RawState) {
        let Some(prompt) = self.prompt() else { return };
        if prompt.input == South {
            // The thumb was on a button just now, so the sticks and triggers are at rest.
            self.note_rests(state);
        }
        match self.answers.iter().find(|(_, taken)| *taken == source) {
            Some((South, _)) if prompt.can_skip => self.skip(),
            Some(&(input, _)) => self.repeated = Some(input),
            None => {
                self.answers.push((prompt.input, source));
                self.advance(1);
            }
        }
    }

    fn advance(&mut self, steps: usize) {
        self.step += steps;
        (self.candidate, self.repeated) = (None, None);
    }
}
