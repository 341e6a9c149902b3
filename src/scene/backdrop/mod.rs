//! The sky and the skylines, sliding past at their own speeds.

mod sunlit_sky;

pub use self::sunlit_sky::sun_on_canvas;
use super::art::Skyline;
use super::light::Daylight;
use super::{
    Art, Atmosphere, CANVAS, Colour, Ink, Layer, Palette, PlaceArt, Point, Rect, Shape, Size,
    Sprite, art, weather,
};
use crate::level::{Ambience, Lighting, Place, Weather};
use crate::sim::{Pixel, Stage};

/// Over the night sky, as it is just before sunrise.
const DAWN: Art = art!("weather/dawn");
/// How far these move for each pixel that the camera does.
const SKY_PARALLAX: f32 = 0.02;
const LANTERN_PARALLAX: f32 = 0.1;
/// In pixels: from this height the skylines have sunk halfway.
const HALFWAY_ALTITUDE: f32 = 400.0;
/// Over a night sky, or a cave, that is seen beside the day: its pale parts could be taken for light.
const DEEPER_NIGHT: Colour = Colour::hex(0x10184c).faded(0.55);

#[derive(Clone, Copy)]
pub struct Backdrop {
    atmosphere: Atmosphere,
    has_lanterns: bool,
    has_flash: bool,
    /// How far the night sky has paled, from 0 to 1.
    dawn: f32,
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
    /// In pixels, of the sky that the sun crosses.
    pub width: i32,
}

impl Viewpoint {
    /// A still view that fills the canvas.
    pub const CANVAS: Self =
        Self { x: 0.0, altitude: 0.0, seconds: 0.0, horizon: CANVAS.height, width: CANVAS.width };

    fn scroll(self, parallax: f32) -> Pixel {
        (Point::new(self.x, -self.altitude.max(0.0)) * parallax).round()
    }
}

impl Backdrop {
    pub fn of(stage: &Stage) -> Self {
        let has_lanterns = weather::of(&stage.level).contains(Weather::Lanterns);
        let dawn = f32::from(Ambience::of(&stage.level.decorations).dawn.0) / 100.0;
        let (atmosphere, has_flash) = (Atmosphere::of(stage), stage.has_flash());
        Self { atmosphere, has_lanterns, has_flash, dawn }
    }

    pub fn of_menus() -> Layer {
        let atmosphere = Atmosphere { place: Place::Street, palette: Palette::Night };
        let backdrop = Self { atmosphere, has_lanterns: true, has_flash: false, dawn: 0.0 };
        backdrop.layer(Rect::CANVAS, Viewpoint::CANVAS, None)
    }

    /// Lamps glow in it, and `daylight` shows, once it is given a lightmap.
    pub fn layer(self, area: Rect, from: Viewpoint, daylight: Option<Daylight>) -> Layer {
        let is_day = matches!(self.atmosphere.palette, Palette::Day | Palette::ShadedDay);
        // A cave is as dark in its shadows as it is by night.
        if is_day && (self.has_sky() || daylight.is_none()) {
            let mut layer = self.by_day(area, from, daylight);
            layer.cover(Shape::DayShadows);
            layer.cover(Shape::Haze(self.atmosphere.place));
            return layer;
        }
        let mut layer = self.by_night(area, from, daylight);
        layer.cover(Shape::Haze(self.atmosphere.place));
        if daylight.is_some() {
            layer.cover(Shape::Daylit(Box::new(self.by_day(area, from, daylight))));
        } else if self.has_flash {
            let art = PlaceArt::of(self.atmosphere.place);
            let skylines = art.skylines.iter().map(|(art, it)| (*art, ink(it, Lighting::Day)));
            layer.sheets_ahead = skylines.chain([(art.sky_day, Ink::Sky)]).collect();
        }
        layer
    }

    fn by_night(self, area: Rect, from: Viewpoint, daylight: Option<Daylight>) -> Layer {
        let art = PlaceArt::of(self.atmosphere.place);
        let mut layer = self.sky(art.sky_night, area, from);
        let is_beside_day = self.atmosphere.palette != Palette::Night;
        if is_beside_day && self.has_sky() {
            layer.fill(area, DEEPER_NIGHT);
        } else if self.dawn > 0.0 && self.has_sky() {
            let origin =
                Pixel::new(-from.scroll(SKY_PARALLAX).x, from.horizon - DAWN.size().height);
            let glow = Rect { top: origin.y, bottom: from.horizon, ..area };
            layer.push(Sprite::tiled(glow, origin, DAWN.frame(0), Ink::Sky).faded(self.dawn));
        }
        match daylight.and_then(Daylight::sun) {
            Some(sun) => layer.extend(self.has_sky().then(|| sunlit_sky::glow(sun, from))),
            None => layer.extend(
                art.moon.map(|(moon, centre)| Sprite::centred(centre, moon.frame(0), Ink::Sky)),
            ),
        }
        for (index, skyline) in self.skylines(Lighting::Night, area, from).enumerate() {
            layer.push(skyline);
            if index == 0 && self.has_lanterns {
                weather::draw_sky_lanterns(from.scroll(LANTERN_PARALLAX), from.seconds, &mut layer);
            }
        }
        if is_beside_day && !self.has_sky() {
            layer.fill(area, DEEPER_NIGHT);
        }
        layer
    }

    fn by_day(self, area: Rect, from: Viewpoint, daylight: Option<Daylight>) -> Layer {
        let sun = daylight.and_then(Daylight::sun).filter(|_| self.has_sky());
        let mut layer = self.sky(PlaceArt::of(self.atmosphere.place).sky_day, area, from);
        if let Some(colours) = daylight.and_then(|it| sunlit_sky::colours(it, from)) {
            layer.cover(colours);
        }
        if let Some(sun) = sun {
            layer.extend(sunlit_sky::disc(sun, from));
        }
        layer.extend(self.skylines(Lighting::Day, area, from));
        if let Some(sun) = sun {
            layer.cover(sunlit_sky::beams(sun, from));
        }
        layer
    }

    fn has_sky(self) -> bool {
        !PlaceArt::of(self.atmosphere.place).settings.underground
    }

    fn sky(self, sheet: Art, area: Rect, from: Viewpoint) -> Layer {
        let mut layer = Layer::in_atmosphere(area, self.atmosphere);
        let origin = Pixel::new(-from.scroll(SKY_PARALLAX).x, from.horizon - sheet.size().height);
        layer.push(Sprite::tiled(area, origin, sheet.frame(0), Ink::Sky));
        if self.has_sky() {
            for top in area.top..origin.y.min(area.bottom) {
                let row = Rect { top, bottom: top + 1, ..area };
                layer.push(Sprite::tiled(row, Pixel::new(origin.x, top), sheet.frame(0), Ink::Sky));
            }
        }
        layer
    }

    /// The farthest first.
    fn skylines(
        self,
        lighting: Lighting,
        area: Rect,
        from: Viewpoint,
    ) -> impl Iterator<Item = Sprite> {
        let altitude = from.altitude.max(0.0);
        PlaceArt::of(self.atmosphere.place).skylines.iter().map(move |(sheet, skyline)| {
            let size = sheet.size();
            let x = (skyline.drift * from.seconds - from.x * skyline.parallax)
                .rem_euclid(size.width as f32);
            let sunk = match self.has_sky() {
                true => f32::from(skyline.sink) * altitude / (altitude + HALFWAY_ALTITUDE),
                false => altitude * skyline.parallax,
            };
            let origin =
                Pixel::new(x.round() as i32, from.horizon - size.height + sunk.round() as i32);
            let row = Rect::new(
                Pixel::new(area.left, origin.y),
                Size::new(area.size().width, size.height),
            );
            let rect = if self.has_sky() { row } else { area };
            Sprite::tiled(rect, origin, sheet.frame(0), ink(skyline, lighting))
        })
    }
}

fn ink(skyline: &Skyline, lighting: Lighting) -> Ink {
    let fog = (skyline.fog * 255.0) as u8;
    match lighting {
        Lighting::Night => Ink::Distant(fog),
        Lighting::Day => Ink::DistantByDay(fog),
    }
}
