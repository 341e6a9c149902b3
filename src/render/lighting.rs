//! Lamplight on scenery, and the line where it ends.

use wide::u16x8;

use super::pixel::{Amounts, CLEAR, Quad, Rgba, blend_row};
use super::surface::Surface;
use crate::scene::{Brightness, Lightmap, RIM};

/// What scenery's red, green, blue and opacity are multiplied by, in 128ths.
const GAIN_AT_EDGE: Rgba = [100, 87, 89, 128];
const GAIN_AT_LAMP: Rgba = [220, 188, 133, 128];
/// In 256ths: what a channel loses at full strength. It holds scenery below the ghost's white.
const SHOULDER: Rgba = [36, 36, 36, 0];
/// A small glow round the lamp, in 256ths of the way to white.
const HAZE: Rgba = [150, 86, 26, 0];

/// By nearness to the rim: a gold line with a glow inside it, and a shadow outside.
const INSIDE: [Rgba; RIM as usize + 1] = [
    CLEAR,
    [6, 3, 1, 3],
    [11, 6, 2, 6],
    [16, 9, 2, 9],
    [20, 11, 3, 12],
    [36, 20, 5, 22],
    [46, 25, 6, 30],
    [96, 56, 18, 72],
    [236, 198, 128, 232],
];
const OUTSIDE: [u8; RIM as usize + 1] = [0, 8, 18, 28, 40, 52, 66, 130, 0];

/// From 0 in the dark to 255 in the light.
#[inline]
pub fn share_lit(light: [Brightness; 4]) -> Amounts {
    const STEP: u16 = 256 / Brightness::AT_EDGE.0 as u16;
    Amounts((lanes(light) * u16x8::splat(STEP)).min(u16x8::splat(255)))
}

#[inline]
fn lanes([a, b, c, d]: [Brightness; 4]) -> u16x8 {
    Amounts::from([a.0, b.0, c.0, d.0]).0
}

/// Where there is light, `dark` takes `lit`'s pixels, brighter toward the lamp.
pub fn shine(dark: &mut Surface, lit: &Surface, lightmap: &Lightmap) {
    dark.each_row(lit.area, |start, row| {
        let colours = &lit.pixels[lit.area.index_of(start)..];
        blend_row(row, (colours, lightmap.brightness(start)), |dark, colours, light| {
            if light == [Brightness::DARK; 4] {
                return dark;
            }
            let (shone, share) = (shone(colours.into(), light), share_lit(light));
            if share.0 == u16x8::splat(255) { shone } else { dark.mixed(shone, share) }
        });
    });
}

#[inline(always)]
fn shone(colours: Quad, light: [Brightness; 4]) -> Quad {
    const STEP: u16 = 256 / (Brightness::AT_LAMP.0 - Brightness::AT_EDGE.0 + 1) as u16;
    let times = |one: u16x8, other: u16x8| (one * other) >> 8;
    // In 256ths of the way from the edge to the lamp.
    let nearness = lanes(light).saturating_sub(u16x8::splat(Brightness::AT_EDGE.0.into()))
        * u16x8::splat(STEP);
    let squared = times(nearness, nearness);
    let glare = times(times(squared, squared), squared);
    let half = |index: usize| {
        let of = |constant| Quad::splat(constant).split()[index];
        let gain = of(GAIN_AT_EDGE) + times(of(GAIN_AT_LAMP) - of(GAIN_AT_EDGE), nearness);
        let lit: u16x8 = (colours.split()[index] * gain) >> 7;
        let lit = (lit - lit.mul_keep_high(lit * of(SHOULDER))).min(u16x8::splat(255));
        lit + times(times(glare, of(HAZE)), colours.opacity().0.saturating_sub(lit))
    };
    Quad::join([half(0), half(1)])
}

pub fn draw_edge(surface: &mut Surface, lightmap: &Lightmap) {
    surface.each_row(lightmap.lit_area, |start, row| {
        blend_row(row, (lightmap.edge(start), lightmap.brightness(start)), |under, edge, light| {
            let colour = |index: usize| match light[index] {
                Brightness::DARK => [0, 0, 0, OUTSIDE[usize::from(edge[index])]],
                _ => INSIDE[usize::from(edge[index])],
            };
            match edge {
                [0, 0, 0, 0] => under,
                _ => Quad::from([colour(0), colour(1), colour(2), colour(3)]).over(under),
            }
        });
    });
}
