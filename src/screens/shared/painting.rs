//! The picture behind a page of a story.

use super::*;
use crate::scene::{Art, Backdrop, Ink, Sprite};

/// With none, it is the night sky of the menus.
pub fn painting_layer(painting: Option<Art>) -> Layer {
    painting.map_or_else(Backdrop::of_menus, |art| {
        let mut layer = Layer::new(Rect::CANVAS);
        layer.push(Sprite::at(Pixel::default(), art.frame(0), Ink::Sky));
        layer
    })
}
