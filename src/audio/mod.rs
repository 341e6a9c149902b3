//! Events in, sound out. The game writes what it wants heard in a [`Soundtrack`], and a [`AudioThread`]
//! has it synthesised, on other threads, from the text in `assets/audio`.

mod assets;
mod device;
mod effect;
mod limiter;
mod mixer;
mod notation;
mod request;
mod soundtrack;
mod synth;
#[cfg(test)]
mod tests;
mod thread;

pub use request::Volumes;
pub use soundtrack::{Chime, Music, Soundtrack, Tune};
pub use thread::AudioThread;
