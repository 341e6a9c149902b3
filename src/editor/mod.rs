//! The level that is being edited, the tools that change it, and its file. There is no window here.

mod adjust;
mod analysis;
mod autosave;
mod clipboard;
mod document;
mod entity_key;
mod fields;
mod file;
mod flip;
mod handles;
mod history;
mod opened;
mod overlay;
#[cfg(test)]
mod overlay_tests;
mod pack_draft;
mod paths;
mod regions;
#[cfg(test)]
mod scripting_tests;
mod selection;
#[cfg(test)]
mod selection_tests;
mod shapes;
#[cfg(test)]
mod tests;
mod tools;
#[cfg(test)]
mod wall_tests;

pub use adjust::change_properties;
pub use analysis::Analysis;
pub use autosave::{Autosave, RecoveredWork};
pub use clipboard::Clip;
pub use document::Document;
pub use entity_key::EntityKey;
pub use fields::{FieldValue, PropertyField};
pub use file::{LevelFile, SaveError};
pub use flip::Flip;
pub use handles::{BodyDrag, Handle, Part, adjustable_at, outer_parts};
pub use history::Revision;
pub use opened::{OpenedLevel, standalone_text, with_writable_start};
pub use overlay::Overlay;
pub use pack_draft::{DraftError, LevelSlot, PackDraft};
pub use tools::{PalettePage, Tool, ToolState};
