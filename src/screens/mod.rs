//! One file a screen. Each says where to go next, and only the [`Stack`] builds them.

mod attempt;
mod chapters;
mod context;
mod controls;
mod course;
mod editor;
mod folder;
mod hud;
mod layers;
mod notice;
mod options;
mod pause;
mod play;
mod question;
mod race;
mod results;
mod screen;
mod shelf;
mod show_me;
mod stack;
mod standing;
mod story;
mod tape;
#[cfg(test)]
mod tests;
mod title;
mod watch;
mod watched;

pub use context::Context;
pub use course::{Course, Origin, recall};
pub use screen::{Destination, Moment, Motion, Start};
pub use stack::Stack;
pub use tape::Tape;
