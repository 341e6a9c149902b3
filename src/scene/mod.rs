//! A world and a camera in, lists of sprites out. The window and the PNG writer only paint them.

mod art;
mod backdrop;
pub mod blueprint;
mod boxes;
mod camera;
mod chance;
mod chart;
mod comfort;
mod cues;
mod dressing;
mod geometry;
mod ghost;
mod lightmap;
mod particles;
mod rival;
mod rooms;
mod sprite;
mod terrain;
mod things;
mod view;
mod wind;

#[cfg(test)]
pub use art::Sheet;
pub use art::{Art, Frame};
pub use backdrop::Backdrop;
pub use chart::Chart;
pub use comfort::Comfort;
pub use geometry::{CANVAS, Point, Rect, Size};
pub use lightmap::Shade;
pub use sprite::{Colour, Ink, Layer, Shape, Sprite};
pub use things::link_colour;
pub use view::View;
