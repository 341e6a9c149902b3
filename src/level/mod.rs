//! Levels. The text format, the editor and the importers all make an [`EditableLevel`], and one
//! check turns that into a playable [`Level`].

// A file imports only those above it.
mod grid;

pub mod limits;

mod units;

mod problem;

mod file;

mod tile;

pub mod setting;

mod script;

mod decoration;

mod ambience;

mod info;

mod description;

pub mod mechanics;

mod speech;

mod legend;

mod entity;

mod playable;

mod editable;

mod back_walls;

mod check;

pub mod text;

mod data;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use ambience::Ambience;
pub use check::{Checked, Overrides, unused_link_words};
pub use data::LevelData;
#[cfg(test)]
pub use decoration::SCENERY_NAMES;
pub use decoration::{Decoration, Scatter, Scenery, SceneryOption, Weather};
pub use description::Placement;
pub use editable::{BackWall, Brush, EditableEntity, EditableLevel};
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
pub use speech::{Speaker, SpokenLine, Typo};
pub use text::{LevelText, decode};
pub use tile::Tile;
pub use units::{Degrees, Hundredths, Seconds, Tiles, TilesPerSecond};
