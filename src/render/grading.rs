//! What a true colour becomes by night, in lamplight and by day.

use crate::level::Lighting;
use crate::scene::{Atmosphere, Colour, Ink, PlaceArt, PlaceSettings};

type Channels = [f32; 3];

const LUMINANCE: Channels = [0.33, 0.52, 0.15];
/// The lightness at which each colour of a night ramp stands.
const RAMP_STOPS: [f32; 6] = [0.0, 0.14, 0.34, 0.6, 0.85, 1.1];
/// The share of its own colour that a thing keeps in the dark.
const SCENERY_COLOUR: f32 = 0.17;
const SOLID_COLOUR: f32 = 0.28;
/// Makes up for the light's warmth, which would turn greens and blues brown.
const LIT_SATURATION: f32 = 1.25;
/// A solid is lit evenly, so that it is as easy to see at the edge of the light as at the lamp.
const SOLID_LAMPLIGHT: Channels = [1.16, 1.04, 0.86];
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
        let night = |gain, colour| Self::night(settings, gain, colour);
        let scenery = || {
            let lit = Self::gain([settings.lit_gain; 3]).saturated(LIT_SATURATION);
            let dark = night(settings.scenery_gain, SCENERY_COLOUR);
            (
                dark.fogged(settings.night[2], settings.quiet),
                lit.fogged(settings.fog.lit, settings.quiet),
            )
        };
        let (unlit, lit) = match (ink, lighting) {
            (Ink::Scenery, Lighting::Night) => scenery(),
            (Ink::Solid, Lighting::Night) => {
                (night(settings.solid_gain, SOLID_COLOUR), Self::gain(SOLID_LAMPLIGHT))
            }
            (Ink::Distant(fog), Lighting::Night) => {
                let ((dark, lit), fog) = (scenery(), f32::from(fog) / 255.0);
                (dark.fogged(settings.fog.night, fog), lit.fogged(settings.fog.lit, fog))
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
            (Ink::Glowing | Ink::Sky | Ink::LitSky | Ink::Flat(_) | Ink::Erase, _) => {
                return (None, None);
            }
        };
        (Some(unlit), Some(lit))
    }

    pub fn apply(&self, rgb: [u8; 3]) -> [u8; 3] {
        let rgb = rgb.map(f32::from);
        let lightness = rgb[0] * LUMINANCE[0] + rgb[1] * LUMINANCE[1] + rgb[2] * LUMINANCE[2];
        let grey = self.greys[usize::from(lightness as u8)];
        std::array::from_fn(|i| (grey[i] + self.colour[i] * (rgb[i] - lightness) + 0.5) as u8)
    }

    fn gain(gain: Channels) -> Self {
        let grey = |lightness: u8| gain.map(|gain| gain * f32::from(lightness));
        Self { greys: (0..=u8::MAX).map(grey).collect(), colour: gain }
    }

    fn night(settings: &PlaceSettings, gain: f32, colour: f32) -> Self {
        let grey = |lightness: u8| {
            let at = f32::from(lightness) / 255.0 * gain;
            let next =
                RAMP_STOPS.partition_point(|&stop| stop <= at).clamp(1, RAMP_STOPS.len() - 1);
            let share = (at - RAMP_STOPS[next - 1]) / (RAMP_STOPS[next] - RAMP_STOPS[next - 1]);
            toward(
                settings.night[next - 1].rgb.map(f32::from),
                settings.night[next],
                share.min(1.0),
            )
        };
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

fn toward(from: Channels, to: Colour, share: f32) -> Channels {
    std::array::from_fn(|i| from[i] + (f32::from(to.rgb[i]) - from[i]) * share)
}
