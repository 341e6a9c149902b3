//! What a true colour becomes by night, in lamplight and by day.

use crate::level::Lighting;
use crate::scene::{Atmosphere, Colour, Ink, PlaceArt};

type Channels = [f32; 3];

/// In 256ths.
const LUMINANCE: [u32; 3] = [85, 133, 38];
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

/// Turns one colour into another.
pub struct Grade {
    /// The result for a grey of each lightness.
    greys: Vec<Channels>,
    /// Multiplies how far a colour is from that grey.
    colour: Channels,
}

impl Grade {
    /// For the dark or the day, and for lamplight if that is different. `None` is true colour.
    pub fn of(ink: Ink, atmosphere: Option<Atmosphere>) -> (Option<Self>, Option<Self>) {
        let Some(Atmosphere { place, lighting }) = atmosphere else { return (None, None) };
        let settings = &PlaceArt::of(place).settings;
        let night = |gain, colour| Self::night(&settings.night, gain, colour);
        let scenery = || {
            night(settings.scenery_gain, SCENERY_COLOUR).fogged(settings.night[2], settings.quiet)
        };
        let (unlit, lit) = match (ink, lighting) {
            (Ink::Scenery, Lighting::Night) => {
                let lit = Self::gain([settings.lit_gain; 3]).saturated(LIT_SATURATION);
                (scenery(), lit.fogged(settings.fog.lit, settings.quiet))
            }
            (Ink::Solid, Lighting::Night) => {
                let dark = Self::night(&settings.moonlit, SOLID_GAIN, SOLID_COLOUR);
                (dark, Self::gain(SOLID_LAMPLIGHT))
            }
            (Ink::Distant(fog), Lighting::Night) => {
                return (Some(scenery().fogged(settings.fog.night, f32::from(fog) / 255.0)), None);
            }
            (Ink::Foreground, Lighting::Night) => {
                return (Some(night(FOREGROUND_GAIN, 0.06)), None);
            }
            (Ink::Scenery, Lighting::Day) => {
                let dimmed = Self::gain([DAY_SCENERY_GAIN; 3]);
                return (Some(dimmed.fogged(settings.fog.day, DAY_SCENERY_FOG)), None);
            }
            (Ink::Distant(fog), Lighting::Day) => {
                let fog = DAY_SCENERY_FOG + (1.0 - DAY_SCENERY_FOG) * f32::from(fog) / 255.0;
                return (Some(Self::gain([1.0; 3]).fogged(settings.fog.day, fog)), None);
            }
            (Ink::Foreground, Lighting::Day) => return (Some(Self::gain([0.3, 0.38, 0.42])), None),
            (Ink::Solid, Lighting::Day) => return (None, None),
            (Ink::Glowing | Ink::Sky | Ink::Flat(_) | Ink::Erase, _) => {
                return (None, None);
            }
        };
        (Some(unlit), Some(lit))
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

#[inline]
pub fn lightness(rgb: [u8; 3]) -> u8 {
    let part = |i: usize| u32::from(rgb[i]) * LUMINANCE[i];
    ((part(0) + part(1) + part(2)) >> 8) as u8
}

fn toward(from: Channels, to: Colour, share: f32) -> Channels {
    std::array::from_fn(|i| from[i] + (f32::from(to.rgb[i]) - from[i]) * share)
}
