//! Levels. The text format, the editor and the importers all make an [`EditableLevel`], and one
//! check turns that into a playable [`Level`].

// A file imports only those above it.
mod grid;

pub mod limits;

mod units;

mod problem;

mod file;

mod decoration;

mod info;

mod tile;

pub mod setting;

mod script;

mod description;

pub mod mechanics;

mod speech;

mod legend;

mod entity;

mod playable;

mod editable;

mod check;

pub mod text;

mod data;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use check::{Checked, Overrides, unused_link_words};
pub use data::LevelData;
#[cfg(test)]
pub use decoration::SCENERY_NAMES;
pub use decoration::{Decoration, Scenery, SceneryOption, Weather};
pub use description::Placement;
pub use editable::{Brush, EditableEntity, EditableLevel};
pub use entity::Entity;
pub use file::read_file;
pub use grid::{Cell, Direction, Grid, Region};
pub use info::{Abilities, Ability, LevelInfo, Lighting, Place, Waypoint, WaypointKind};
pub use legend::Kind;
pub use mechanics::{AnyMechanic, EntityKind};
pub use playable::Level;
pub use problem::{
    Cause, Lint, Location, Problem, Quote, Spawn, SpawnRisk, printable, printable_start,
};
pub use script::{Figure, MusicChoice};
pub use setting::{Glow, Link, Properties, Setting, Value, ValueType};
pub use speech::{Speaker, SpokenLine};
pub use text::{LevelText, decode};
pub use tile::Tile;
pub use units::{Degrees, Seconds, Tiles, TilesPerSecond};
