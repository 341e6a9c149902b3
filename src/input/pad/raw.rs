//! What a back end reports: pads, and their buttons, axes and hats as SDL numbers them.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::PadId;
use super::guid::Guid;
use super::layout::Layout;

pub trait Backend {
    fn next_event(&mut self) -> Option<(PadId, RawEvent)>;
}

#[derive(Clone, Debug)]
pub enum RawEvent {
    Connected(PadInfo),
    /// A button is 0 or 1. The others run from -1 to 1, rightward and downward.
    Changed(PadElement, f32),
    Disconnected,
}

#[derive(Clone, Debug)]
pub struct PadInfo {
    pub name: String,
    pub guid: Guid,
    /// What the system says the elements are, if that can be trusted.
    pub layout: Option<Layout>,
    /// Where the axes are said to be at first. Not to be played by: until some pads have sent a
    /// report, their sticks seem to be in a corner.
    pub first_state: RawState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PadElement {
    Button(u16),
    Axis(u16),
    HatX(u16),
    HatY(u16),
}

/// The latest value of each element that has reported one.
pub type RawState = HashMap<PadElement, f32>;

/// From -1 to 1 across the range, and 0 if that is empty.
pub fn normalise(value: i32, range: &RangeInclusive<i32>) -> f32 {
    let (least, most) = (f64::from(*range.start()), f64::from(*range.end()));
    if least >= most {
        return 0.0;
    }
    ((f64::from(value) - least) / (most - least) * 2.0 - 1.0).clamp(-1.0, 1.0) as f32
}
