//! Paints lists of sprites into pixels, and shows those in the window.
//!
//! Painting is done on the processor, so that the window, the PNG writer and the tests all get the
//! same pixels. The graphics card only scales the painted layers and lays them over each other.

mod atlas;
pub mod canvas;
pub mod font;
mod palette;
mod picture;
mod viewport;
mod window;

pub use picture::{write_png, write_screenshot};
pub use viewport::Viewport;
pub use window::{Presenter, icon};
