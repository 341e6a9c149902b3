//! Turns keyboard, mouse and gamepad events into controls for the ghost and actions for the screens.

mod action;
mod bindings;
mod clipboard;
mod control;
mod devices;
mod key;
mod latch;
mod layout;
mod look;
mod menu_keys;
mod pad;
mod platform;
mod prompts;
mod setup_channel;
mod shortcuts;
#[cfg(test)]
mod tests;
mod text_keys;
mod wheel;

pub use action::{Action, Mode};
pub use bindings::{BindResult, Bindings, Device, Input, SLOTS};
pub use clipboard::SystemClipboard;
pub use control::{Control, HeldControls};
pub use devices::Devices;
pub use layout::KeyLayout;
pub use look::LookFilter;
#[cfg(test)]
pub use pad::PadFamily;
pub use pad::{PadInput, PadNotice, Pads, SetupPrompt};
pub use platform::{WINDOW_CLASS, WindowInput};
pub use prompts::{ActiveDevice, KeyCap, Prompts};
pub use setup_channel::{SetupChannel, SetupRequest};
pub use shortcuts::Command;
pub use text_keys::{Stride, TextEdit};
