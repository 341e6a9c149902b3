//! Reads back what is drawn of a world's entities.

use super::*;
use crate::scene::Shape;

#[derive(Debug, PartialEq)]
pub struct DrawnFrame {
    pub art: Art,
    pub index: u32,
    pub rect: Rect,
    pub facing: Side,
}

/// Back to front.
pub fn frames_drawn(world: &World, area: Rect) -> Vec<DrawnFrame> {
    let (animations, mut layer) = (Animations::default(), Layer::new(area));
    let painter = Painter::still(world, &animations);
    painter.draw_behind(&mut layer);
    painter.draw_in_front(&mut layer);
    let frames = layer.sprites().iter().filter_map(|sprite| match sprite.shape {
        Shape::Frame { frame, facing, .. } => {
            Some(DrawnFrame { art: frame.art, index: frame.index, rect: sprite.rect, facing })
        }
        _ => None,
    });
    frames.collect()
}
