//! What a true colour becomes by night, in lamplight, by day and at dawn.

use super::pixel::lightness;
use crate::scene::{Atmosphere, Colour, Ink, Palette, PlaceArt};

type Channels = [f32; 3];

/// The lightness at which each colour of a night ramp stands.
const RAMP_STOPS: [f32; 6] = [0.0, 0.14, 0.34, 0.6, 0.85, 1.1];
/// The share of its own colour that a thing keeps in the dark.
const SCENERY_COLOUR: f32 = 0.17;
const SOLID_COLOUR: f32 = 0.28;
/// Solids are brighter in the dark than any scenery.
const SOLID_GAIN: f32 = 1.25;
/// Makes up for the light's warmth, which would turn greens and blues brown.
const LIT_SATURATION: f32 = 1.35;
/// A solid is lit evenly, so that it is as easy to see at the edge of the light as at the lamp.
const SOLID_LAMPLIGHT: Channels = [1.2, 1.04, 0.8];
const FOREGROUND_GAIN: f32 = 0.3;
/// By day scenery is this much dimmer and foggier than solids.
const DAY_SCENERY_GAIN: f32 = 0.8;
const DAY_SCENERY_FOG: f32 = 0.2;
const DAY_FOREGROUND_GAIN: Channels = [0.3, 0.38, 0.42];
/// What the skylines' lightness becomes against the dawn and against a flash, and their fog.
const AT_DAWN: ([u32; 6], u32) =
    ([0x401840, 0x702858, 0xb04868, 0xe88060, 0xffb870, 0xffe8b0], 0xec9488);
const IN_A_FLASH: ([u32; 6], u32) =
    ([0x181830, 0x404468, 0x8484a0, 0xd8c8b8, 0xf8e8c4, 0xfff8e0], 0xe0d4c8);
/// The same for a cave, whose own day is too dim to tell from the night beside it.
const SUNLIT_CAVE: [u32; 6] = [0x201c30, 0x54443c, 0xb08848, 0xf4c468, 0xffe8a0, 0xfff8d8];
const CAVE_GAIN: f32 = 1.5;
const CAVE_COLOUR: f32 = 0.35;

/// What a shadow does to the day's red, green and blue: they are multiplied, and then added to.
pub struct DayShadow {
    pub gain: Channels,
    pub lift: Channels,
}

pub const DAY_SHADOW: DayShadow = DayShadow { gain: [0.54, 0.6, 0.72], lift: [0.0, 2.0, 12.0] };
const SOLID_SHADOW: DayShadow = DayShadow { gain: [0.88, 0.86, 0.88], lift: [2.0, 2.0, 8.0] };

/// Turns one colour into another.
pub struct Grade {
    /// The result for a grey of each lightness.
    greys: Vec<Channels>,
    /// Multiplies how far a colour is from that grey.
    colour: Channels,
}

impl Grade {
    /// For the dark, and for the light if that is different. `None` is true colour.
    pub fn of(ink: Ink, atmosphere: Option<Atmosphere>) -> (Option<Self>, Option<Self>) {
        let Some(Atmosphere { place, palette }) = atmosphere else { return (None, None) };
        let art = PlaceArt::of(place);
        let backlit = |(ramp, haze): ([u32; 6], u32), fog: u8| {
            let grade = Self::night(&ramp.map(Colour::hex), 1.0, SOLID_COLOUR);
            Some(grade.fogged(Colour::hex(haze), f32::from(fog) / 255.0))
        };
        match (ink, palette) {
            (Ink::DistantByDay(_), _) if art.settings.underground && palette != Palette::Day => {
                let grade = Self::night(&SUNLIT_CAVE.map(Colour::hex), CAVE_GAIN, CAVE_COLOUR);
                (Some(grade), None)
            }
            (Ink::DistantByDay(fog), Palette::Dawn) => (backlit(AT_DAWN, fog), None),
            (Ink::DistantByDay(fog), Palette::Night) => (backlit(IN_A_FLASH, fog), None),
            (Ink::DistantByDay(_), _) | (_, Palette::Day) => (Self::by_day(ink, art), None),
            (_, Palette::ShadedDay) if art.settings.underground => {
                (Self::in_the_dark(ink, art), Self::by_day(ink, art))
            }
            (_, Palette::ShadedDay) => {
                let in_shadow = Self::by_day(ink, art).map(|grade| grade.shadowed(ink));
                (in_shadow, Self::by_day(ink, art))
            }
            (_, Palette::Night | Palette::Dawn) => {
                (Self::in_the_dark(ink, art), Self::in_lamplight(ink, art))
            }
        }
    }

    fn in_the_dark(ink: Ink, PlaceArt { settings, .. }: &PlaceArt) -> Option<Self> {
        let night = |gain, colour| Self::night(&settings.night, gain, colour);
        let scenery = || {
            night(settings.scenery_gain, SCENERY_COLOUR).fogged(settings.night[2], settings.quiet)
        };
        Some(match ink {
            Ink::Scenery | Ink::Wind => scenery(),
            Ink::Solid => Self::night(&settings.moonlit, SOLID_GAIN, SOLID_COLOUR),
            Ink::Distant(fog) => scenery().fogged(settings.fog.night, f32::from(fog) / 255.0),
            Ink::Foreground => night(FOREGROUND_GAIN, 0.06),
            Ink::DistantByDay(_) | Ink::Glowing | Ink::Sky | Ink::Flat(_) | Ink::Erase => {
                return None;
            }
        })
    }

    /// `None` for what lamps do not change.
    fn in_lamplight(ink: Ink, PlaceArt { settings, .. }: &PlaceArt) -> Option<Self> {
        match ink {
            Ink::Scenery | Ink::Wind => {
                let lit = Self::gain([settings.lit_gain; 3]).saturated(LIT_SATURATION);
                Some(lit.fogged(settings.fog.lit, settings.quiet))
            }
            Ink::Solid => Some(Self::gain(SOLID_LAMPLIGHT)),
            _ => None,
        }
    }

    /// `None` for what has no look of its own by day.
    fn by_day(ink: Ink, PlaceArt { settings, .. }: &PlaceArt) -> Option<Self> {
        let plain = || Self::gain([1.0; 3]);
        Some(match ink {
            Ink::Scenery => {
                Self::gain([DAY_SCENERY_GAIN; 3]).fogged(settings.fog.day, DAY_SCENERY_FOG)
            }
            Ink::Wind => plain().fogged(Colour::WIND_BY_DAY, 1.0),
            Ink::Solid => plain(),
            Ink::DistantByDay(fog) => {
                let fog = DAY_SCENERY_FOG + (1.0 - DAY_SCENERY_FOG) * f32::from(fog) / 255.0;
                plain().fogged(settings.fog.day, fog)
            }
            Ink::Foreground => Self::gain(DAY_FOREGROUND_GAIN),
            Ink::Distant(_) | Ink::Glowing | Ink::Sky | Ink::Flat(_) | Ink::Erase => return None,
        })
    }

    pub fn apply(&self, rgb: [u8; 3]) -> [u8; 3] {
        let lightness = lightness(rgb);
        let (grey, rgb) = (self.greys[usize::from(lightness)], rgb.map(f32::from));
        let from_grey = |i: usize| rgb[i] - f32::from(lightness);
        std::array::from_fn(|i| (grey[i] + self.colour[i] * from_grey(i) + 0.5) as u8)
    }

    fn gain(gain: Channels) -> Self {
        let grey = |lightness: u8| gain.map(|gain| gain * f32::from(lightness));
        Self { greys: (0..=u8::MAX).map(grey).collect(), colour: gain }
    }

    fn night(colours: &[Colour; 6], gain: f32, colour: f32) -> Self {
        let ramp = Ramp { stops: &RAMP_STOPS, colours };
        let grey = |lightness: u8| ramp.at(f32::from(lightness) / 255.0 * gain);
        Self { greys: (0..=u8::MAX).map(grey).collect(), colour: [colour; 3] }
    }

    fn shadowed(self, ink: Ink) -> Self {
        let DayShadow { gain, lift } = if ink == Ink::Solid { SOLID_SHADOW } else { DAY_SHADOW };
        let shadowed = |grey: Channels| std::array::from_fn(|i| grey[i] * gain[i] + lift[i]);
        Self {
            greys: self.greys.into_iter().map(shadowed).collect(),
            colour: std::array::from_fn(|i| self.colour[i] * gain[i]),
        }
    }

    fn saturated(self, amount: f32) -> Self {
        Self { colour: self.colour.map(|colour| colour * amount), ..self }
    }

    fn fogged(self, fog: Colour, amount: f32) -> Self {
        Self {
            greys: self.greys.into_iter().map(|grey| toward(grey, fog, amount)).collect(),
            colour: self.colour.map(|colour| colour * (1.0 - amount)),
        }
    }
}

/// Colours that shade into each other, each at its own lightness.
pub struct Ramp<'a, const COUNT: usize> {
    pub stops: &'a [f32; COUNT],
    pub colours: &'a [Colour; COUNT],
}

impl<const COUNT: usize> Ramp<'_, COUNT> {
    pub fn at(&self, lightness: f32) -> Channels {
        let Self { stops, colours } = self;
        let next = stops.partition_point(|&stop| stop <= lightness).clamp(1, COUNT - 1);
        let share = (lightness - stops[next - 1]) / (stops[next] - stops[next - 1]);
        toward(colours[next - 1].rgb.map(f32::from), colours[next], share.min(1.0))
    }
}

fn toward(from: Channels, to: Colour, share: f32) -> Channels {
    std::array::from_fn(|i| from[i] + (f32::from(to.rgb[i]) - from[i]) * share)
}
