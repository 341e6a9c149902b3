//! Levels: what a file says (a [`Draft`]), and the check that makes it a playable [`Level`].

pub mod campaign;
mod check;
mod draft;
mod file;
mod fingerprint;
mod foreign;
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
mod things;
mod traits;
mod words;

pub use check::{Checked, Overrides};
pub use draft::Draft;
pub use file::{Request, Source, read_file};
pub use foreign::{Candidate, Choices, MapFault, Reading, is_map};
pub use grid::{Cell, Direction, Grid};
pub use legend::Kind;
pub use links::unused_link_words;
pub use model::{Errand, Level, Lighting, Scenery, Tile, Waypoint};
pub use plan::{About, Plan, Stamp};
pub use problem::{Cause, Problem, printable, printable_start};
pub use role::{Link, Patrol, Rhythm, Role, Seconds, Thing, Tiles};
pub use settings::{LONGEST_HOLD, Setting};
pub use text::decode;
pub use traits::Traits;
