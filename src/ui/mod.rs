//! The one set of widgets that every screen is made of.

mod dialog;
mod menu;
mod panel;
mod text;
pub mod theme;

pub use dialog::Dialog;
pub use menu::Menu;
pub use panel::{panel, veil};
pub use text::{Align, Text};
