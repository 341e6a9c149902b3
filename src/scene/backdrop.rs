//! The sky, the hills and the town, sliding past at their own speeds.

use super::art::Art;
use super::geometry::{CANVAS, Point, Rect, Size};
use super::sprite::{Colour, Ink, Layer, Sprite};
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

/// The sky picture's top row, which a tall map carries on upward.
const DAY_ZENITH: Colour = Colour::rgb(128, 136, 180);
const NIGHT_ZENITH: Colour = Colour::rgb(15, 16, 48);
const MOON: Pixel = Pixel::new(470, 62);
/// In pixels: from this height the skylines have sunk halfway.
const HALFWAY_ALTITUDE: f32 = 400.0;

/// As seen from `x` pixels along the level, and `altitude` pixels above its lowest view.
pub fn backdrop(lighting: Lighting, x: f32, altitude: f32) -> Layer {
    let mut layer = Layer::new(Rect::CANVAS);
    let sunk = altitude.max(0.0) / (altitude.max(0.0) + HALFWAY_ALTITUDE);
    draw(&mut layer, lighting, CANVAS.height, Point::new(x, sunk));
    layer
}

/// One part of a backdrop as large as the whole level.
pub fn panorama(lighting: Lighting, area: Rect, level: Size) -> Layer {
    let mut layer = Layer::new(area);
    layer.fill(area, if lighting == Lighting::Day { DAY_ZENITH } else { NIGHT_ZENITH });
    draw(&mut layer, lighting, level.height, Point::default());
    layer
}

/// `shift` is the camera's x, and the share of the way that the skylines have sunk.
fn draw(layer: &mut Layer, lighting: Lighting, bottom: i32, shift: Point) {
    let ink = if lighting == Lighting::Day { Ink::Glowing } else { Ink::Dark };
    let sky_top = bottom - CANVAS.height;
    repeat(layer, Art::Sky, ink, shift.x * 0.02, sky_top);
    if lighting == Lighting::Night {
        for top in (layer.area.top - CANVAS.height..=sky_top)
            .rev()
            .step_by(Art::Stars.size().height as usize)
        {
            repeat(layer, Art::Stars, Ink::Glowing, 0.0, top);
        }
        layer.push(Sprite::centred(MOON, Art::Moon.frame(0), Ink::Glowing));
    }
    for Distance { art, parallax, sinks_by } in SKYLINES {
        repeat(
            layer,
            art,
            ink,
            shift.x * parallax,
            bottom - art.size().height + (shift.y * sinks_by) as i32,
        );
    }
}

fn repeat(layer: &mut Layer, art: Art, ink: Ink, scroll: f32, top: i32) {
    let width = art.size().width;
    let first = layer.area.left - (layer.area.left + scroll as i32).rem_euclid(width);
    for left in (first..layer.area.right).step_by(width as usize) {
        layer.push(Sprite::at(Pixel::new(left, top), art.frame(0), ink));
    }
}
