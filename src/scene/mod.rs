//! A world and a camera in, lists of sprites out. The window and the PNG writer only paint them.

mod art;
mod backdrop;
mod boxes;
mod camera;
mod chance;
mod chart;
mod dressing;
mod geometry;
mod ghost;
mod lightmap;
mod particles;
mod sprite;
mod terrain;
mod things;
mod view;

pub use art::{Art, Frame};
pub use backdrop::backdrop;
pub use chart::Chart;
pub use geometry::{CANVAS, Point, Rect, Size};
pub use lightmap::Shade;
pub use sprite::{Colour, Ink, Layer, Shape, Sprite};
pub use view::View;
