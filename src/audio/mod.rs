//! Music and sound effects, synthesised from the text files in `assets/audio`. The game fills in a
//! [`Soundtrack`], and the [`AudioThread`] plays it.

mod assets;
mod crossfader;
mod device;
mod footsteps;
mod limiter;
mod mixer;
mod notation;
mod request;
mod rush;
mod soundtrack;
mod synth;
#[cfg(test)]
mod tests;
mod thread;

pub use request::Volumes;
pub use soundtrack::{Chime, Music, Soundtrack, Tune};
pub use thread::AudioThread;
