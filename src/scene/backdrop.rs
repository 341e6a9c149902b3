//! The sky, the hills and the town, sliding past at their own speeds.

use super::art::Art;
use super::geometry::{CANVAS, Rect};
use super::sprite::{Ink, Layer, Sprite};
use crate::level::Lighting;
use crate::sim::Pixel;

struct Distance {
    art: Art,
    /// How far it moves for each pixel that the camera does.
    parallax: f32,
    /// In pixels: how far it sinks when seen from high up.
    sinks_by: f32,
}

const SKYLINES: [Distance; 3] = [
    Distance { art: Art::Hills, parallax: 0.08, sinks_by: 30.0 },
    Distance { art: Art::TownFar, parallax: 0.18, sinks_by: 70.0 },
    Distance { art: Art::TownNear, parallax: 0.32, sinks_by: 130.0 },
];

const MOON: Pixel = Pixel::new(470, 62);
/// In pixels: from this height the skylines have sunk halfway.
const HALFWAY_ALTITUDE: f32 = 400.0;

/// As seen from `x` pixels along the level, and `altitude` pixels above its lowest view.
pub fn backdrop(lighting: Lighting, x: f32, altitude: f32) -> Layer {
    let mut layer = Layer::new(Rect::CANVAS);
    let ink = if lighting == Lighting::Day { Ink::Glowing } else { Ink::Dark };
    repeat(&mut layer, Art::Sky, ink, x * 0.02, 0);
    if lighting == Lighting::Night {
        repeat(&mut layer, Art::Stars, Ink::Glowing, 0.0, 0);
        layer.push(Sprite::centred(MOON, Art::Moon.frame(0), Ink::Glowing));
    }
    let sunk = altitude.max(0.0) / (altitude.max(0.0) + HALFWAY_ALTITUDE);
    for Distance { art, parallax, sinks_by } in SKYLINES {
        let top = CANVAS.height - art.size().height + (sunk * sinks_by) as i32;
        repeat(&mut layer, art, ink, x * parallax, top);
    }
    layer
}

fn repeat(layer: &mut Layer, art: Art, ink: Ink, scroll: f32, top: i32) {
    let width = art.size().width;
    let first = -(scroll as i32).rem_euclid(width);
    for left in (first..CANVAS.width).step_by(width as usize) {
        layer.push(Sprite::at(Pixel::new(left, top), art.frame(0), ink));
    }
}
