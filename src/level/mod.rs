//! Levels: what a file says (a [`Draft`]), and the check that makes it a playable [`Level`].

pub mod campaign;
mod check;
mod draft;
mod file;
mod fingerprint;
mod grid;
mod header;
mod legend;
mod limits;
mod links;
mod model;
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
mod words;

pub use check::{Checked, Overrides};
pub use draft::Draft;
pub use file::{Source, read_file};
pub use grid::{Cell, Direction, Grid};
pub use model::{Errand, Level, Lighting, Scenery, Tile, Waypoint};
pub use problem::{Cause, Problem, printable};
pub use role::{Link, Patrol, Rhythm, Role, Seconds, Thing, Tiles};
pub use text::decode;
