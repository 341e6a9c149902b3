//! Turns notes into samples as they are played. Nothing here allocates once it has started.

mod instrument;
mod music_player;
mod noise;
mod note;
mod one_shot;
mod partials;
mod rush_player;
mod sequencer;
mod voice;

pub use instrument::{Instrument, MAX_PARTIALS, NoiseBand, Partial, Scoop, Vibrato};
pub use music_player::{Fade, MusicHandle, MusicPlayer, MusicScore};
pub use note::{NoteEvent, Pitch};
pub use one_shot::{EffectPatch, OneShot};
pub use rush_player::{RushHandle, RushPlayer};

/// Notes start, and pitches and envelopes move, once in this many frames: 1.3 ms at 48 kHz.
const BLOCK: usize = 64;
