//! The one set of widgets that every screen is made of, and the words on them.

mod dialog;
mod field;
mod hints;
mod language;
mod menu;
mod panel;
mod piece;
mod text;
pub mod theme;
mod toasts;
mod words;

pub use dialog::Dialog;
pub use field::Field;
pub use hints::{Hint, Hints};
pub use language::Language;
pub use menu::{Cursor, Item, Menu, Outcome, Pick};
pub use panel::{panel, plaque, veil};
pub use piece::Piece;
pub use text::{Align, Text};
pub use toasts::Toasts;
pub use words::{Phrase, Words};
