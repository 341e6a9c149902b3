//! The ink wipe from one screen to the next. It is only a picture: the new screen runs at once.

use super::*;
use crate::ui::{dim_overlay, ink_wipe};

const COVER: Ticks = Ticks(8);
const UNCOVER: Ticks = Ticks(14);

pub struct ScreenWipe {
    /// The last picture of the screen that has gone.
    outgoing: Vec<Layer>,
    outgoing_framing: Framing,
    age: Ticks,
}

impl ScreenWipe {
    /// With no picture to cover, it begins covered.
    pub fn new(outgoing: Vec<Layer>, outgoing_framing: Framing) -> Self {
        let age = if outgoing.is_empty() { COVER } else { Ticks::ZERO };
        Self { outgoing, outgoing_framing, age }
    }

    /// `None` once it is over.
    pub fn ticked(mut self) -> Option<Self> {
        self.age.count_up();
        (self.age.0 < COVER.0 + UNCOVER.0).then_some(self)
    }

    /// What is shown in place of the new screen, until the ink has covered it.
    pub fn outgoing(&self) -> Option<Vec<Layer>> {
        (self.age < COVER).then(|| self.outgoing.clone())
    }

    /// Of that picture, for as long as it is shown.
    pub fn outgoing_framing(&self) -> Option<Framing> {
        (self.age < COVER).then_some(self.outgoing_framing)
    }

    pub fn layer(&self, between: f32, context: &Context) -> Layer {
        let age = self.age.0 as f32 + between;
        let (from, amount) = match self.age < COVER {
            true => (Side::Left, age / COVER.0 as f32),
            false => (Side::Right, 1.0 - (age - COVER.0 as f32) / UNCOVER.0 as f32),
        };
        if context.settings().less_flashing { dim_overlay(amount) } else { ink_wipe(from, amount) }
    }
}
