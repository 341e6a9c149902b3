//! Devices and bindings in; controls for the ghost, and actions for the screens, out.

mod action;
mod bindings;
mod control;
mod devices;
mod float_toggle;
mod key;
mod latch;
mod menu_keys;
mod pad;
mod prompts;
mod shortcuts;
#[cfg(test)]
mod tests;

pub use action::{Action, Mode};
pub use bindings::{Bindings, Device, Input, Rebound, SLOTS};
pub use control::{Control, Held};
pub use devices::Devices;
pub use float_toggle::FloatToggle;
#[cfg(test)]
pub use pad::Family;
pub use pad::Pads;
pub use prompts::{Cap, InUse, Prompts};
pub use shortcuts::Command;
