//! The sky and the skylines, sliding past at their own speeds.

use super::{Atmosphere, CANVAS, Ink, Layer, PlaceArt, Point, Rect, Shape, Size, Sprite, weather};
use crate::level::{Level, Lighting, Place, Weather};
use crate::sim::Pixel;

/// How far these move for each pixel that the camera does.
const SKY_PARALLAX: f32 = 0.02;
const LANTERN_PARALLAX: f32 = 0.1;
/// In pixels: from this height the skylines have sunk halfway.
const HALFWAY_ALTITUDE: f32 = 400.0;

#[derive(Clone, Copy)]
pub struct Backdrop {
    atmosphere: Atmosphere,
    has_lanterns: bool,
}

/// Where and when a backdrop is seen from.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    /// In pixels: along the level, and above its lowest view.
    pub x: f32,
    pub altitude: f32,
    pub seconds: f32,
    /// The row that the skylines stand on.
    pub horizon: i32,
}

impl Viewpoint {
    /// A still view that fills the canvas.
    pub const CANVAS: Self = Self { x: 0.0, altitude: 0.0, seconds: 0.0, horizon: CANVAS.height };
}

impl Backdrop {
    pub fn of(level: &Level) -> Self {
        let has_lanterns = weather::of(level).contains(Weather::Lanterns);
        Self { atmosphere: Atmosphere::of(level), has_lanterns }
    }

    pub fn of_menus() -> Layer {
        let atmosphere = Atmosphere { place: Place::Street, lighting: Lighting::Night };
        Self { atmosphere, has_lanterns: true }.layer(Rect::CANVAS, Viewpoint::CANVAS)
    }

    /// Lamps glow in it once it is given a lightmap.
    pub fn layer(self, area: Rect, from: Viewpoint) -> Layer {
        let (art, mut layer) =
            (PlaceArt::of(self.atmosphere.place), Layer::in_atmosphere(area, self.atmosphere));
        let altitude = from.altitude.max(0.0);
        let scroll = |parallax: f32| (Point::new(from.x, -altitude) * parallax).round();
        let is_night = self.atmosphere.lighting == Lighting::Night;

        let sky = if is_night { art.sky_night } else { art.sky_day }.frame(0);
        let origin = Pixel::new(-scroll(SKY_PARALLAX).x, from.horizon - sky.art.size().height);
        layer.push(Sprite::tiled(area, origin, sky, Ink::Sky));
        if !art.settings.underground {
            for top in area.top..origin.y.min(area.bottom) {
                let row = Rect { top, bottom: top + 1, ..area };
                layer.push(Sprite::tiled(row, Pixel::new(origin.x, top), sky, Ink::Sky));
            }
        }
        if is_night {
            layer.extend(
                art.moon.map(|(moon, centre)| Sprite::centred(centre, moon.frame(0), Ink::Sky)),
            );
        }
        for (index, (sheet, skyline)) in art.skylines.iter().enumerate() {
            let size = sheet.size();
            let x = (skyline.drift * from.seconds - from.x * skyline.parallax)
                .rem_euclid(size.width as f32);
            let sunk = match art.settings.underground {
                true => altitude * skyline.parallax,
                false => f32::from(skyline.sink) * altitude / (altitude + HALFWAY_ALTITUDE),
            };
            let origin =
                Pixel::new(x.round() as i32, from.horizon - size.height + sunk.round() as i32);
            let row = Rect::new(
                Pixel::new(area.left, origin.y),
                Size::new(area.size().width, size.height),
            );
            let rect = if art.settings.underground { area } else { row };
            let ink = Ink::Distant((skyline.fog * 255.0) as u8);
            layer.push(Sprite::tiled(rect, origin, sheet.frame(0), ink));
            if index == 0 && self.has_lanterns && is_night {
                weather::draw_sky_lanterns(scroll(LANTERN_PARALLAX), from.seconds, &mut layer);
            }
        }
        layer.cover(Shape::Haze(self.atmosphere.place));
        layer
    }
}
