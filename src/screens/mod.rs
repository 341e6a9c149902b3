//! The screens, and what they share. Each says where to go next, and none builds another.

mod attempt;
mod build;
mod chapters;
mod confirm;
mod context;
mod controls;
mod course;
mod custom_levels;
mod cutscene;
mod editor;
mod folder;
mod hud;
mod layer_picker;
mod listing;
mod notice;
mod options;
mod pause;
mod play;
mod race;
mod recording;
mod replay_viewer;
mod results;
mod route;
mod scores;
mod screen;
mod show_me;
mod stack;
#[cfg(test)]
mod tests;
mod title;
mod watched;

pub use context::Context;
pub use course::{LevelOrigin, LoadedLevel};
pub use recording::RecordingFile;
pub use route::{Destination, StartMode};
pub use screen::{Animation, FrameInfo};
pub use stack::ScreenStack;
