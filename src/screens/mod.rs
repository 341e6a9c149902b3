//! One file a screen. Each says where to go next, and only the [`Stack`] builds them.

mod chapters;
mod course;
mod hud;
mod notice;
mod pause;
mod play;
mod results;
mod screen;
mod stack;
mod story;
mod tape;
mod title;
mod watch;

pub use course::Course;
pub use screen::{Destination, Moment};
pub use stack::Stack;
pub use tape::Tape;
