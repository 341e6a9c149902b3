//! The sky and three skylines, sliding past at their own speeds.

use super::{Art, CANVAS, Ink, Layer, PlaceArt, Point, Rect, Shape, Size, Sprite};
use crate::level::{Level, Lighting, Place};
use crate::sim::Pixel;

struct ParallaxLayer {
    part: PlaceArt,
    /// How far it moves for each pixel that the camera does.
    parallax: f32,
    /// In pixels: how far it sinks when seen from high up.
    sinks_by: f32,
}

const PARALLAX_LAYERS: [ParallaxLayer; 4] = [
    ParallaxLayer { part: PlaceArt::Sky, parallax: 0.02, sinks_by: 0.0 },
    ParallaxLayer { part: PlaceArt::Far, parallax: 0.08, sinks_by: 30.0 },
    ParallaxLayer { part: PlaceArt::Middle, parallax: 0.18, sinks_by: 70.0 },
    ParallaxLayer { part: PlaceArt::Near, parallax: 0.32, sinks_by: 130.0 },
];

const MOON: Pixel = Pixel::new(470, 62);
/// In pixels: from this height the skylines have sunk halfway.
const HALFWAY_ALTITUDE: f32 = 400.0;

/// On the way to the moon they sink this much further, and the pagoda drops out of sight.
const MOON_SINKING: f32 = 3.5;

#[derive(Clone, Copy)]
pub struct Backdrop {
    pub place: Place,
    pub lighting: Lighting,
}

impl Backdrop {
    pub fn of(level: &Level) -> Self {
        Self { place: level.place, lighting: level.lighting }
    }

    pub fn of_menus() -> Layer {
        Self { place: Place::Street, lighting: Lighting::Night }.seen_from(0.0, 0.0)
    }

    /// As seen from `x` pixels along the level, and `altitude` pixels above its lowest view.
    pub fn seen_from(self, x: f32, altitude: f32) -> Layer {
        let mut layer = Layer::new(Rect::CANVAS);
        let altitude = if self.is_underground() { 0.0 } else { altitude.max(0.0) };
        let sunk = altitude / (altitude + HALFWAY_ALTITUDE);
        let sunk = if self.place == Place::Moon { sunk * MOON_SINKING } else { sunk };
        self.draw(&mut layer, CANVAS.height, Point::new(x, sunk));
        layer
    }

    /// One part of a backdrop as large as the whole level.
    pub fn panorama(self, area: Rect, level: Size) -> Layer {
        let mut layer = Layer::new(area);
        let sky = Art::of(self.place, PlaceArt::Sky).frame(0);
        layer.push(Sprite { rect: area, shape: Shape::EdgeFill(sky, self.ink()) });
        let storeys = if self.is_underground() { level.height / CANVAS.height } else { 0 };
        for storey in 0..=storeys {
            self.draw(&mut layer, level.height - storey * CANVAS.height, Point::default());
        }
        layer
    }

    /// `shift` is the camera's x, and the share of the way that the skylines have sunk.
    fn draw(self, layer: &mut Layer, bottom: i32, shift: Point) {
        for ParallaxLayer { part, parallax, sinks_by } in PARALLAX_LAYERS {
            let art = Art::of(self.place, part);
            let top = bottom - art.size().height + (shift.y * sinks_by) as i32;
            repeat(layer, art, self.ink(), shift.x * parallax, top);
            if part == PlaceArt::Sky && self.lighting == Lighting::Night && !self.is_underground() {
                self.draw_night_sky(layer, top);
            }
        }
    }

    fn draw_night_sky(self, layer: &mut Layer, lowest_top: i32) {
        let step = Art::STARS.size().height;
        for top in (layer.area.top - step..=lowest_top).rev().step_by(step as usize) {
            repeat(layer, Art::STARS, Ink::Glowing, 0.0, top);
        }
        if self.place != Place::Moon {
            layer.push(Sprite::centred(MOON, Art::MOON.frame(0), Ink::Glowing));
        }
    }

    fn is_underground(self) -> bool {
        self.place == Place::Cellar
    }

    fn ink(self) -> Ink {
        if self.lighting == Lighting::Day { Ink::Glowing } else { Ink::Dark }
    }
}

fn repeat(layer: &mut Layer, art: Art, ink: Ink, scroll: f32, top: i32) {
    let width = art.size().width;
    let first = layer.area.left - (layer.area.left + scroll as i32).rem_euclid(width);
    for left in (first..layer.area.right).step_by(width as usize) {
        layer.push(Sprite::at(Pixel::new(left, top), art.frame(0), ink));
    }
}
