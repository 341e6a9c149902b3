//! The rules of the game, in whole numbers at 60 ticks a second. No window, files or clock.

mod aabb;
mod approximation;
pub mod body;
mod buttons;
mod dead_end;
mod entities;
mod event;
mod form;
pub mod hazard;
mod jump;
mod keys;
mod light;
pub mod mechanics;
mod nudge;
pub mod patrol;
mod player;
mod pose;
mod riding;
mod rules;
mod small_map;
mod solids;
mod stage;
mod state;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tick;
mod tile;
pub mod tuning;
mod units;
mod wind;
mod world;

pub use aabb::Aabb;
pub use approximation::LevelApproximation;
use body::{Axis, Blocked, Body};
use buttons::Controls;
pub use buttons::{Button, Buttons, Side};
pub use entities::Entities;
pub use event::Event;
pub use form::Form;
pub use jump::JumpState;
pub use keys::{Hold, Keys};
pub use light::{Light, Visibility};
pub use player::Player;
pub use pose::{Pose, PoseState};
use rules::{Assumption, Contact, Hitbox, WhenLit};
pub use rules::{EntityRef, HitboxKind, Never, Persistence, Rules};
use solids::{Ledges, Solids};
pub use stage::{EntityId, Stage};
use state::{LevelState, TimedState};
use tick::Tick;
pub use units::{Fixed, Pixel, TICKS_PER_SECOND, TILE, TILE_PIXELS, Ticks, Vector};
pub use world::{Phase, World, spawn_warnings};
