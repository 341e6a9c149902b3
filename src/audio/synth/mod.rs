//! Turns notes into samples as they are played. Nothing here allocates once it has started.

mod instrument;
mod noise;
mod note;
mod partials;
mod performance;
mod sequencer;
mod shot;
mod voice;

pub use instrument::{Breath, Instrument, MAX_PARTIALS, Partial, Scoop, Vibrato};
pub use note::{Note, Pitch};
pub use performance::{Baton, Performance, Score};
pub use shot::{Recipe, Shot};

/// Notes start, and pitches and envelopes move, once in this many frames: 1.3 ms at 48 kHz.
const BLOCK: usize = 64;
