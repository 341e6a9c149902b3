//! The widgets that screens are made of, and their text.

pub mod art;
mod brush;
mod button_row;
mod catalog;
mod dialog;
mod glyph;
mod hints;
mod language;
mod menu;
mod pad_diagram;
mod panel;
mod scroll;
mod speech_scroll;
mod text;
mod text_field;
pub mod theme;
mod toasts;
mod undo;
mod words;

pub use brush::{brush_strokes, brushed_area, ink_wipe, letterbox, written};
pub use button_row::{BUTTON_HEIGHT, ButtonRow};
pub use catalog::Catalog;
pub use dialog::Dialog;
pub use glyph::Glyph;
pub use hints::{Hint, Hints};
pub use language::Language;
pub use menu::{Cursor, Item, Menu, MenuResponse, MenuStyle, Pick};
pub use pad_diagram::pad_diagram;
pub use panel::{dim_overlay, panel};
pub use speech_scroll::SpeechScroll;
pub use text::{Align, Text};
pub use text_field::{FieldFocus, TextField};
pub use theme::Tone;
pub use toasts::Toasts;
pub use undo::{TextChange, UndoStack};
pub use words::{Msg, Words};
