//! Events in, sound out. The game writes what it wants heard in a [`Soundtrack`], and a [`Speaker`]
//! has it synthesised, on other threads, from the text in `assets/audio`.

mod device;
mod effect;
mod guards;
mod library;
mod mixer;
mod notation;
mod order;
mod soundtrack;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;

pub use order::Volumes;
pub use soundtrack::{Chime, Music, Soundtrack, Tune};
pub use speaker::Speaker;
