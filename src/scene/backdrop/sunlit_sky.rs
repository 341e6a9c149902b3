//! What the sun, or a flash, does to the sky: its colours, the disc and its beams.

use super::Viewpoint;
use crate::level::Lighting;
use crate::scene::light::{Daylight, DaylightSource, SunInSky};
use crate::scene::{Art, Colour, Ink, Point, Rect, Shape, Size, Sprite, art};
use crate::sim::Pixel;

const DISC: Art = art!("things/sun");
/// In pixels: how far above the skylines' foot it rises and sets, how much higher it is at noon,
/// and how near it comes to the sides.
const ARC_FOOT: f32 = 176.0;
const ARC_HEIGHT: f32 = 138.0;
const ARC_MARGIN: f32 = 64.0;
/// Over the disc, which would otherwise be lost in the sky round it.
const GLARE: Colour = Colour::hex(0xfff8d0).faded(0.5);
/// All that shows of the sun from a shadow at dawn. The size is in pixels.
const GLOW: Colour = Colour::hex(0xe8806c).faded(0.6);
const GLOW_SIZE: Size = Size::new(300, 240);

/// Each runs from the top of the sky to the sun.
const FIRST_LIGHT: [u32; 6] = [0x4c3c94, 0x8048a0, 0xc85890, 0xf07068, 0xfc9050, 0xffac58];
const MORNING: [u32; 6] = [0x6088d8, 0x9c98dc, 0xeca8b4, 0xffb488, 0xffc078, 0xffd088];
const GOLDEN_HOUR: [u32; 6] = [0x4c80d4, 0x88a4e4, 0xdcbcd0, 0xfcc498, 0xfcc878, 0xfcd080];
const NOON: [u32; 6] = [0x2c7cd8, 0x4ca0ec, 0x84c8f4, 0xb0dcec, 0xdce4c4, 0xf0e0a0];
const FLASH: [u32; 6] = [0x7888b8, 0xa8b4d4, 0xdcdcdc, 0xf8ecc8, 0xfff4d0, 0xfff8e0];
/// By day a little of the place's own sky shows through.
const DAY_OPACITY: f32 = 0.8;

/// For a low and a high sun.
const DAWN_BEAMS: [Colour; 2] =
    [Colour::hex(0xff9c50).faded(0.8), Colour::hex(0xffc870).faded(0.85)];
const DAY_BEAMS: [Colour; 2] = [Colour::hex(0xffac48).faded(0.8), Colour::hex(0xffdc88).faded(0.6)];

/// `None` where the day sky keeps its own.
pub fn colours(daylight: Daylight, from: Viewpoint) -> Option<Shape> {
    let colours = match daylight.source {
        DaylightSource::Day => return None,
        DaylightSource::Flash => FLASH.map(Colour::hex),
        DaylightSource::Sun(sun) => {
            let (low, high, opacity) = match sun.lighting {
                Lighting::Day => (GOLDEN_HOUR, NOON, DAY_OPACITY),
                Lighting::Night => (FIRST_LIGHT, MORNING, 1.0),
            };
            let [low, high] = [low, high].map(|colours| colours.map(Colour::hex));
            std::array::from_fn(|i| low[i].lerp(high[i], sun.height()).faded(opacity))
        }
    };
    let sun = daylight.sun().map(|sun| centre(sun, from));
    Some(Shape::SkyColours { colours, horizon: from.horizon, sun })
}

pub fn disc(sun: SunInSky, from: Viewpoint) -> [Sprite; 2] {
    [Ink::Glowing, Ink::Flat(GLARE)]
        .map(|ink| Sprite::centred(centre(sun, from), DISC.frame(0), ink))
}

pub fn glow(sun: SunInSky, from: Viewpoint) -> Sprite {
    Sprite { rect: Rect::around(centre(sun, from), GLOW_SIZE), shape: Shape::Spot(GLOW) }
}

pub fn beams(sun: SunInSky, from: Viewpoint) -> Shape {
    let [low, high] = if sun.lighting == Lighting::Day { DAY_BEAMS } else { DAWN_BEAMS };
    let colour = low.lerp(high, sun.height());
    Shape::Sunbeams { sun: centre(sun, from), colour, seconds: from.seconds }
}

pub fn sun_on_canvas(sun: SunInSky) -> Pixel {
    centre(sun, Viewpoint::CANVAS)
}

fn centre(sun: SunInSky, from: Viewpoint) -> Pixel {
    let (middle, (up, left)) = (from.width as f32 / 2.0, sun.degrees.to_radians().sin_cos());
    let x = middle - left * (middle - ARC_MARGIN).max(0.0);
    Point::new(x, from.horizon as f32 - ARC_FOOT - up * ARC_HEIGHT).round()
}
