//! The widgets that screens are made of, and their text.

mod catalog;
mod dialog;
mod glyph;
mod hints;
mod language;
mod menu;
mod panel;
mod text;
mod text_field;
pub mod theme;
mod toasts;
mod words;

pub use catalog::Catalog;
pub use dialog::Dialog;
pub use glyph::Glyph;
pub use hints::{Hint, Hints};
pub use language::Language;
pub use menu::{Cursor, Item, Menu, MenuResponse, Pick};
pub use panel::{dim_overlay, panel, text_backing};
pub use text::{Align, Text};
pub use text_field::TextField;
pub use toasts::Toasts;
pub use words::{Msg, Words};
