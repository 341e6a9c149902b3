//! Paints lists of sprites into pixels, and shows those in the window.
//!
//! Painting is done on the CPU, so that the window, the PNG writer and the tests all get the
//! same pixels. The GPU only scales the painted layers and composites them.

mod animation;
mod atlas;
mod bitmap;
mod bloom;
mod canvas;
mod daylight;
mod effects;
pub mod font;
mod grading;
mod haze;
pub mod layer_painter;
mod lighting;
mod picture;
mod pixel;
mod quantise;
mod shade;
mod smooth;
mod surface;
mod viewport;
mod wash;
mod window;

pub use animation::{FrameEncoder, GifWriter};
pub use picture::{Rgb, Screenshots, write_png, write_screenshot};
pub use quantise::Histogram;
pub use viewport::{Framing, Scaling, Viewport};
pub use window::{Presenter, icon};
#[cfg(test)]
pub use {canvas::Canvas, pixel::Rgba};
