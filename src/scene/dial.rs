//! A disc of ink in a ring that fills, with a pointer. It stands for something that is out of view.

use std::f32::consts::TAU;

use super::{Art, Colour, Ink, Layer, Point, Rect, Size, Sprite, art};
use crate::sim::Pixel;

const DISC: Art = art!("signals/dial");
/// In pixels from the centre: the ring's two edges, and the pointer's base and tip.
const RING: (f32, f32) = (13.0, 16.0);
const POINTER: (f32, f32) = (18.0, 25.0);

pub struct Dial {
    /// Drawn on the disc, back to front.
    pub face: Vec<(Art, Ink)>,
    pub colour: Colour,
    /// How much of the ring is full, from 0 to 1.
    pub share: f32,
}

impl Dial {
    /// In pixels from the centre, the pointer included.
    pub const REACH: i32 = POINTER.1 as i32 + 1;

    pub fn draw(&self, centre: Pixel, toward: Point, opacity: f32, layer: &mut Layer) {
        for &(art, ink) in [(DISC, Ink::Glowing)].iter().chain(&self.face) {
            layer.push(Sprite::centred(centre, art.frame(0), ink).faded(opacity));
        }
        let (colour, heading) = (self.colour, toward.y.atan2(toward.x));
        for pixel in Rect::new(centre, Size::default()).grown(Self::REACH).pixels() {
            let from_centre = Point::from(pixel) + Point::new(0.5, 0.5) - centre.into();
            let Point { x: along, y: across } = from_centre.turned(-heading);
            let inside_pointer = (POINTER.1 - along - across.abs()).min(along - POINTER.0);
            let dot = if inside_pointer > 0.0 {
                colour
            } else if inside_pointer > -1.5 {
                Colour::INK
            } else if (RING.0..RING.1).contains(&from_centre.length()) {
                // Anticlockwise from the top, so that it empties as a clock's hand turns.
                let turn = ((-from_centre.x).atan2(-from_centre.y) / TAU).rem_euclid(1.0);
                if turn < self.share { colour } else { colour.faded(0.18) }
            } else {
                continue;
            };
            layer.fill(Rect::new(pixel, Size::new(1, 1)), dot.faded(opacity));
        }
    }
}
