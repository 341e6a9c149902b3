//! Turns keyboard, mouse and gamepad events into controls for the ghost and actions for the screens.

mod action;
mod bindings;
mod control;
mod devices;
mod key;
mod latch;
mod menu_keys;
mod pad;
mod prompts;
mod shortcuts;
#[cfg(test)]
mod tests;

pub use action::{Action, Mode};
pub use bindings::{BindResult, Bindings, Device, Input, SLOTS};
pub use control::{Control, HeldControls};
pub use devices::Devices;
#[cfg(test)]
pub use pad::PadFamily;
pub use pad::Pads;
pub use prompts::{ActiveDevice, KeyCap, Prompts};
pub use shortcuts::Command;
