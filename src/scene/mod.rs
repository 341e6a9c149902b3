//! A world and a camera in, lists of sprites out. The window and the PNG writer only paint them.

mod accessibility;
mod art;
mod backdrop;
pub mod blueprint;
mod boxes;
mod camera;
mod chance;
mod cues;
mod decoration;
mod entities;
mod geometry;
mod ghost;
mod lightmap;
mod map_image;
mod particles;
mod rival;
mod rooms;
mod sprite;
mod terrain;
mod view;
mod wind;

pub use accessibility::Accessibility;
#[cfg(test)]
pub use art::Sheet;
pub use art::{Art, Frame};
pub use backdrop::Backdrop;
pub use entities::link_colour;
pub use geometry::{CANVAS, Point, Rect, Size};
pub use lightmap::Shade;
pub use map_image::MapImage;
pub use sprite::{Colour, Ink, Layer, Shape, Sprite};
pub use view::View;
