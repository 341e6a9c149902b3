//! The screens, and what they share. Each says where to go next, and none builds another.

mod attempt;
mod build;
mod chapters;
mod context;
mod controls;
mod course;
mod editor;
mod folder;
mod hud;
mod layers;
mod listing;
mod notice;
mod options;
mod pause;
mod play;
mod question;
mod race;
mod results;
mod route;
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
pub use course::{Course, Origin};
pub use route::{Destination, Start};
pub use screen::{Moment, Motion};
pub use stack::Stack;
pub use tape::Tape;
