//! Light from the sky: on scenery, in the sky's own colours, and as the sun's beams.

use std::f32::consts::TAU;

use wide::{f32x4, u16x8};

use super::grading::{DAY_SHADOW, DayShadow, Ramp};
use super::lighting::share_lit;
use super::pixel::{Amounts, CLEAR, NOTHING, Quad, Rgba, blend_row, premultiplied};
use super::smooth;
use super::surface::Surface;
use crate::scene::{Brightness, CANVAS, Colour, Lightmap};
use crate::sim::Pixel;

/// A gain of 1.
const UNIT: f32 = 64.0;

/// What moves a pixel of the sky along its colours: its own lightness, being low, and being near
/// the sun.
const BY_LIGHTNESS: f32 = 0.6;
const BY_LOWNESS: f32 = 0.34;
const BY_NEARNESS: f32 = 0.4;
/// Where each colour stands in the sum of those.
const STOPS: [f32; 6] = [0.25, 0.45, 0.62, 0.8, 0.98, 1.2];
/// The steps in 1 of that sum.
const SKY_STEPS: f32 = 256.0;
/// In pixels from the top of the sky: all that is lower is as low as can be.
const LOWEST: f32 = 250.0;

/// In pixels from the sun: where each has fallen to half.
const SKY_REACH: f32 = 230.0;
const GLOW_REACH: f32 = 105.0;
const RAY_REACH: f32 = 330.0;
const GLOW_STRENGTH: f32 = 0.4;
const RAY_STRENGTH: f32 = 0.3;
const BEAM_OPACITY: f32 = 0.62;
/// The directions that are told apart in a whole turn.
const RAY_STEPS: usize = 1024;

/// Where daylight falls, `dark` takes `lit`'s pixels. Their red, green and blue are multiplied by
/// `gain`, and then `haze` is laid over them.
pub fn shine(dark: &mut Surface, lit: &Surface, lightmap: &Lightmap, gain: [f32; 3], haze: Colour) {
    let Some(daylight) = lightmap.daylight() else { return };
    let strength = u16x8::splat((daylight.strength * 256.0) as u16);
    let is_plain = gain == [1.0; 3] && haze.opacity == 0 && daylight.strength >= 1.0;
    let gain = Quad::splat([gain[0], gain[1], gain[2], 1.0].map(|it| (it * UNIT) as u8)).split();
    let haze_colour = Quad::splat(premultiplied(Colour { opacity: u8::MAX, ..haze }));
    let haze_amount = Amounts::splat(haze.opacity);
    dark.each_row(lit.area, |start, row| {
        let Some(daylit) = lightmap.daylit(start) else { return };
        blend_row(row, (&lit.pixels[lit.area.index_of(start)..], daylit), |dark, lit, light| {
            if light == [Brightness::DARK; 4] || lit == [CLEAR; 4] && dark.is_clear() {
                return dark;
            }
            if is_plain && light == [Brightness::AT_EDGE; 4] {
                return lit.into();
            }
            let lit = Quad::from(lit).split();
            let half = |index: usize| {
                let shone: u16x8 = (lit[index] * gain[index]) >> 6;
                shone.min(u16x8::splat(255))
            };
            let share = Amounts((share_lit(light).0 * strength) >> 8);
            let lit = Quad::join([half(0), half(1)]);
            let hazy = lit.mixed(haze_colour.scaled(lit.opacity()), haze_amount);
            dark.mixed(hazy, share)
        });
    });
}

/// Darkens an opaque picture of the day, where daylight does not fall.
pub fn cast_shadows(surface: &mut Surface, lightmap: &Lightmap) {
    let Some(daylight) = lightmap.daylight() else { return };
    let strength = u16x8::splat((daylight.strength * 256.0) as u16);
    let DayShadow { gain, lift } = DAY_SHADOW;
    let halves = |[red, green, blue]: [f32; 3], opacity| {
        Quad::splat([red as u8, green as u8, blue as u8, opacity]).split()
    };
    let (gain, lift) = (halves(gain.map(|it| it * 256.0), 0), halves(lift, u8::MAX));
    surface.each_row(surface.area, |start, row| {
        let Some(daylit) = lightmap.daylit(start) else { return };
        blend_row(row, (daylit, NOTHING), |lit, light, _| {
            if light == [Brightness::AT_EDGE; 4] && daylight.strength >= 1.0 {
                return lit;
            }
            let half = |index: usize| ((lit.split()[index] * gain[index]) >> 8) + lift[index];
            Quad::join([half(0), half(1)]).mixed(lit, Amounts((share_lit(light).0 * strength) >> 8))
        });
    });
}

/// The colours all have the first one's opacity.
pub fn colour_sky(surface: &mut Surface, colours: &[Colour; 6], horizon: i32, sun: Option<Pixel>) {
    let (ramp, opacity) = (Ramp { stops: &STOPS, colours }, colours[0].opacity);
    let table: [Rgba; 512] = std::array::from_fn(|step| {
        let rgb = ramp.at((step as f32 / SKY_STEPS).max(STOPS[0])).map(|it| it as u8);
        premultiplied(Colour { rgb, opacity })
    });
    let by_nearness = if sun.is_some() { BY_NEARNESS } else { 0.0 };
    let sun = sun.unwrap_or_default();
    let lift = |across: f32x4, down: f32| {
        let lowness = ((down + (sun.y - horizon + CANVAS.height) as f32) / LOWEST).clamp(0.0, 1.0);
        (nearness(across, down, SKY_REACH) * by_nearness + lowness * BY_LOWNESS) * SKY_STEPS
    };
    smooth::each_row(surface, surface.area, sun, lift, |_, row, lifts| {
        blend_row(row, (lifts, NOTHING), |under, lifts, _| {
            let own = under.lightness().0 * u16x8::splat((BY_LIGHTNESS * 256.0) as u16);
            let steps: u16x8 = (own >> 8) + Amounts::from(lifts).0;
            let steps = steps.to_array();
            let colour = |index: usize| table[usize::from(steps[2 * index]) % table.len()];
            Quad::from([colour(0), colour(1), colour(2), colour(3)]).over(under)
        });
    });
}

pub fn draw_beams(
    surface: &mut Surface,
    sun: Pixel,
    [red, green, blue, opacity]: Rgba,
    seconds: f32,
) {
    let rays: [f32; RAY_STEPS] = std::array::from_fn(|step| {
        let angle = TAU * step as f32 / RAY_STEPS as f32;
        let wave = |count: f32, speed: f32| (count * angle + speed * seconds).sin();
        (0.25 + 0.45 * wave(13.0, 0.11) + 0.3 * wave(23.0, -0.17) + 0.2 * wave(41.0, 0.07))
            .clamp(0.0, 1.0)
    });
    // It adds more than it hides, so that the disc stays the brightest thing in the sky.
    let colour = Quad::splat([red, green, blue, (f32::from(opacity) * BEAM_OPACITY) as u8]);
    let strength = |across: f32x4, down: f32| {
        let steps = (turn(across, down) * RAY_STEPS as f32).fast_trunc_int().to_array();
        let ray = f32x4::from(steps.map(|step| rays[step as usize % RAY_STEPS]));
        let glow = nearness(across, down, GLOW_REACH);
        let beam = ray * (nearness(across, down, RAY_REACH) - glow);
        (glow * GLOW_STRENGTH + beam * RAY_STRENGTH) * 255.0
    };
    smooth::each_row(surface, surface.area, sun, strength, |_, row, strengths| {
        blend_row(row, (strengths, NOTHING), |under, it, _| colour.scaled(it.into()).over(under));
    });
}

/// From 1 at the sun, through a half at `reach`. All are in pixels from it.
#[inline]
fn nearness(across: f32x4, down: f32, reach: f32) -> f32x4 {
    let reach = reach * reach;
    f32x4::splat(reach) / (across * across + (down * down + reach))
}

/// From 0 to 1 round the sun. It is not quite even, but much quicker than an arc tangent.
#[inline]
fn turn(across: f32x4, down: f32) -> f32x4 {
    (across / (across.abs() + down.abs()) + 1.0) * (0.25 * down.signum()) + 0.5
}
