//! Light from the sky: the plain day's, the sun's or a flash's.

use super::{Brightness, flash};
use crate::level::Lighting;
use crate::scene::{Colour, Painter};
use crate::sim::{SunAngle, Sunlight};

/// In degrees above the horizon: the sun's light is at its reddest up to the first, and white from
/// the second.
const CLIMB: [f32; 2] = [5.0, 60.0];

/// What scenery's red, green and blue are multiplied by. The pairs are for a low and a high sun.
const DAY_GAIN: [[f32; 3]; 2] = [[1.3, 1.06, 0.8], [1.1, 1.06, 0.98]];
const DAWN_GAIN: [[f32; 3]; 2] = [[1.5, 0.98, 0.8], [1.45, 1.25, 0.95]];
const FLASH_GAIN: [f32; 3] = [1.3, 1.3, 1.2];
/// The light in the air, in front of scenery. Without it a dark wall would look unlit.
const DAY_HAZE: [Colour; 2] = [Colour::hex(0xffc870).faded(0.26), Colour::hex(0xffe8a0).faded(0.2)];
const DAWN_HAZE: [Colour; 2] = [Colour::hex(0xff8c60).faded(0.3), Colour::hex(0xffc078).faded(0.3)];
const FLASH_HAZE: Colour = Colour::hex(0xf0e8d8).faded(0.28);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    pub source: DaylightSource,
    /// What it gives even where no sun reaches.
    pub everywhere: Brightness,
    /// From 0 to 1: how much of it is shown. It is less than 1 only as a warning.
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DaylightSource {
    Day,
    Sun(SunInSky),
    Flash,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SunInSky {
    pub light: Sunlight,
    /// From the left horizon.
    pub degrees: f32,
    /// By night it is a dawn.
    pub lighting: Lighting,
}

impl Daylight {
    /// `None` while only lamps give light.
    pub fn of(painter: Painter<'_>) -> Option<Self> {
        let (level, entities) = (painter.world.level(), painter.world.entities());
        if level.is_all_lit() {
            let source = DaylightSource::Day;
            return Some(Self { source, everywhere: Brightness::AT_EDGE, strength: 1.0 });
        }
        let everywhere = flash::brightness(painter);
        let source = match entities.sun_angle() {
            Some(angle) => DaylightSource::Sun(SunInSky {
                light: Sunlight::from_angle(angle),
                degrees: angle.0 as f32 / SunAngle::DEGREE as f32,
                lighting: level.lighting,
            }),
            None if everywhere != Brightness::DARK => DaylightSource::Flash,
            None => return None,
        };
        Some(Self { source, everywhere, strength: flash::strength(painter) })
    }

    pub fn is_flash(self) -> bool {
        self.source == DaylightSource::Flash
    }

    pub fn sun(self) -> Option<SunInSky> {
        if let DaylightSource::Sun(sun) = self.source { Some(sun) } else { None }
    }

    /// What scenery's red, green and blue are multiplied by.
    pub fn gain(self) -> [f32; 3] {
        let sun = match self.source {
            DaylightSource::Day => return [1.0; 3],
            DaylightSource::Flash => return FLASH_GAIN,
            DaylightSource::Sun(sun) => sun,
        };
        let [low, high] = if sun.lighting == Lighting::Day { DAY_GAIN } else { DAWN_GAIN };
        std::array::from_fn(|i| low[i] + (high[i] - low[i]) * sun.height())
    }

    /// What is laid over scenery.
    pub fn haze(self) -> Colour {
        match self.source {
            DaylightSource::Day => Colour::CLEAR,
            DaylightSource::Flash => FLASH_HAZE,
            DaylightSource::Sun(sun) => {
                let [low, high] = if sun.lighting == Lighting::Day { DAY_HAZE } else { DAWN_HAZE };
                low.lerp(high, sun.height())
            }
        }
    }
}

impl SunInSky {
    /// From 0 at either horizon to 1 when it is high.
    pub fn height(self) -> f32 {
        let above_horizon = self.degrees.min(180.0 - self.degrees);
        ((above_horizon - CLIMB[0]) / (CLIMB[1] - CLIMB[0])).clamp(0.0, 1.0)
    }
}
