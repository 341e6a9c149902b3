//! Lamplight on scenery, and the line where it ends.

use wide::u16x8;

use super::pixel::{Amounts, CLEAR, Quad, Rgba, blend_row};
use super::shade::SAME_RIM;
use super::surface::Surface;
use crate::scene::{Brightness, Lightmap, Point, RIM, Rect, STRAIGHT_STEP, Size};
use crate::sim::Pixel;

/// What scenery's red, green, blue and opacity are multiplied by, in 64ths.
const GAIN_AT_EDGE: Rgba = [72, 56, 48, 64];
const GAIN_AT_LAMP: Rgba = [156, 122, 62, 64];
/// In 256ths: what a channel loses at full strength. It holds scenery below the ghost's white.
const SHOULDER: Rgba = [32, 32, 32, 0];
/// In 256ths. Some of the night shows through near the edge, so that a pool is not a porthole.
const REVEALED_AT_EDGE: u16 = 150;
/// A small glow round the lamp, in 256ths of the way to white.
const GLARE: Rgba = [226, 150, 46, 0];
/// The same, all through the light. It is red, since amber added to blue makes grey.
const WARMTH: Rgba = [16, 2, 4, 0];

/// In pixels, to either side of the rim.
const BAND: u8 = 8;
/// By nearness to the rim. It is a band that only adds light: a bare line would look like a rope,
/// and one with a dark side like a solid.
const INSIDE: [Rgba; BAND as usize + 1] = [
    CLEAR,
    [8, 4, 1, 3],
    [16, 8, 2, 6],
    [25, 13, 4, 10],
    [35, 19, 6, 14],
    [47, 26, 8, 19],
    [62, 36, 11, 26],
    [84, 50, 16, 38],
    [140, 96, 42, 84],
];
const OUTSIDE: [Rgba; BAND as usize + 1] = [
    CLEAR,
    [2, 1, 0, 1],
    [4, 1, 1, 2],
    [7, 2, 1, 3],
    [10, 4, 2, 4],
    [14, 6, 2, 6],
    [19, 8, 3, 8],
    [26, 12, 4, 11],
    CLEAR,
];
/// In pixels: the rim is drawn within this distance of the focus.
const FOCUS_RADIUS: i32 = 136;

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
        blend_row(row, (colours, lightmap.lamplight(start)), |dark, colours, light| {
            if light == [Brightness::DARK; 4] || colours == [CLEAR; 4] {
                return dark;
            }
            let (nearness, share) = (nearness(light), share_lit(light).0);
            let revealed: u16x8 = u16x8::splat(REVEALED_AT_EDGE) + nearness + (nearness >> 1);
            let revealed = revealed.min(u16x8::splat(256));
            dark.mixed(shone(colours.into(), nearness), Amounts((share * revealed) >> 8))
        });
    });
}

/// In 256ths of the way from the edge to the lamp.
#[inline]
fn nearness(light: [Brightness; 4]) -> u16x8 {
    const STEP: u16 = 256 / (Brightness::AT_LAMP.0 - Brightness::AT_EDGE.0 + 1) as u16;
    lanes(light).saturating_sub(u16x8::splat(Brightness::AT_EDGE.0.into())) * u16x8::splat(STEP)
}

#[inline(always)]
fn shone(colours: Quad, nearness: u16x8) -> Quad {
    let times = |one: u16x8, other: u16x8| (one * other) >> 8;
    let squared = times(nearness, nearness);
    let glare = times(squared, nearness);
    let half = |index: usize| {
        let of = |constant| Quad::splat(constant).split()[index];
        let gain = of(GAIN_AT_EDGE) + times(of(GAIN_AT_LAMP) - of(GAIN_AT_EDGE), nearness);
        let lit: u16x8 = (colours.split()[index] * gain) >> 6;
        let lit = (lit - lit.mul_keep_high(lit * of(SHOULDER))).min(u16x8::splat(255));
        lit + times(of(WARMTH) + times(glare, of(GLARE)), colours.opacity().0.saturating_sub(lit))
    };
    Quad::join([half(0), half(1)])
}

/// From 255 at the focus, or with none, to 0 far from it.
pub fn in_focus(at: Point, focus: Option<Pixel>) -> u8 {
    let distance = focus.map_or(0.0, |focus| (at - focus.into()).length());
    (255.0 * (1.0 - (distance / FOCUS_RADIUS as f32).powi(2))) as u8
}

/// With a `focus`, it shows only there, where the ghost is about to cross it.
pub fn draw_edge(surface: &mut Surface, lightmap: &Lightmap, focus: Option<Pixel>) {
    let size = Size::new(2 * FOCUS_RADIUS, 2 * FOCUS_RADIUS);
    let around = focus.map_or(surface.area, |focus| Rect::around(focus, size));
    let mut unshaded = Vec::new();
    surface.each_row(around.intersection(lightmap.lit_area).unwrap_or_default(), |start, row| {
        let (mut at, mut edge) = (Point::from(start), &lightmap.edge(start)[..row.len()]);
        // Where shade ends the light, the edge is the shade's to draw.
        if let Some((_, shade_edge)) = lightmap.shade(start) {
            let own = |(&edge, &shade): (&u8, &u8)| edge * u8::from(edge > shade + SAME_RIM);
            unshaded.clear();
            unshaded.extend(edge.iter().zip(shade_edge).map(own));
            edge = &unshaded;
        }
        blend_row(row, (edge, lightmap.brightness(start)), |under, edge, light| {
            at.x += 4.0;
            if edge == [0; 4] {
                return under;
            }
            let colour = |index: usize| {
                let band = if light[index] < Brightness::AT_EDGE { &OUTSIDE } else { &INSIDE };
                band[usize::from(BAND.saturating_sub((RIM - edge[index]) / STRAIGHT_STEP))]
            };
            let strength = Amounts::splat(in_focus(at, focus));
            Quad::from([colour(0), colour(1), colour(2), colour(3)]).scaled(strength).over(under)
        });
    });
}
