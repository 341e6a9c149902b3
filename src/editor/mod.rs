//! The level that is being edited, the tools that change it, and its file. There is no window here.

mod adjust;
mod clip;
mod dials;
mod document;
mod file;
mod inspection;
mod opened;
mod region;
mod rescue;
#[cfg(test)]
mod tests;
mod workbench;

pub use adjust::change as change_traits;
pub use clip::Clip;
pub use dials::{FieldValue, PropertyField};
pub use document::{Document, Revision};
pub use file::{LevelFile, SaveError};
pub use inspection::Inspection;
pub use opened::Opened;
pub use region::Region;
pub use rescue::{Rescue, Rescued};
pub use workbench::{Tool, Workbench};
