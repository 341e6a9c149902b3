//! Levels: what a file says (a [`LevelText`]), and the check that makes it a playable [`Level`].

mod check;
mod draft;
mod entities;
mod file;
mod grid;
mod header;
mod legend;
pub mod limits;
mod links;
mod model;
mod plan;
mod problem;
mod role;
mod rows;
mod settings;
mod spelling;
mod surroundings;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;
mod traits;
mod words;

pub use check::{Checked, Overrides};
pub use draft::{LevelText, Line};
pub use file::read_file;
pub use grid::{Cell, Direction, Grid};
pub use header::Header;
pub use legend::Kind;
pub use links::unused_link_words;
pub use model::{Level, Lighting, Place, Tile, Waypoint, WaypointKind};
pub use plan::{EditableLevel, LevelInfo, Stamp};
pub use problem::{Cause, Location, Problem, Quote, printable, printable_start};
pub use role::{Cycle, Entity, Link, Patrol, Role, Seconds, Tiles};
pub use settings::{LONGEST_HOLD, Setting};
pub use text::decode;
pub use traits::Properties;
