//! Devices and bindings in; buttons for the world, and actions for the screens, out.

mod action;
mod bindings;
mod devices;
mod latch;

pub use action::Action;
pub use bindings::key_names;
pub use devices::Devices;
