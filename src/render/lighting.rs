//! Lamplight on scenery, and the line where it ends.

use std::sync::LazyLock;

use itertools::izip;

use super::pixel::{Rgba, mixed, over};
use super::surface::Surface;
use crate::scene::{Brightness, Lightmap, RIM, nonzero_indices};

/// What scenery's colour is multiplied by, from the light's edge at 0 to the lamp at 1.
const GAINS: [(f32, [f32; 3]); 4] = [
    (0.0, [0.84, 0.70, 0.64]),
    (0.3, [1.04, 0.88, 0.72]),
    (0.6, [1.36, 1.14, 0.82]),
    (1.0, [1.8, 1.5, 1.0]),
];
/// Holds the brightest scenery below the ghost's white.
const SHOULDER: f32 = 0.3;
/// A small glow round the lamp: its colour, and the nearness over which it falls to a third.
const HAZE: [f32; 3] = [0.5, 0.29, 0.09];
const HAZE_FALLOFF: f32 = 0.16;

/// By the distance from the rim: a gold line with a glow inside it, and a shadow outside.
const INSIDE: [Rgba; RIM as usize] = [
    [236, 198, 128, 232],
    [96, 56, 18, 72],
    [46, 25, 6, 30],
    [36, 20, 5, 22],
    [20, 11, 3, 12],
    [16, 9, 2, 9],
    [11, 6, 2, 6],
    [6, 3, 1, 3],
];
const OUTSIDE: [u8; RIM as usize] = [0, 130, 66, 52, 40, 28, 18, 8];

type Curves = [[u8; 256]; 3];

/// For each brightness from [`Brightness::AT_EDGE`] up.
static CURVES: LazyLock<Vec<Curves>> = LazyLock::new(|| {
    let steps = Brightness::AT_LAMP.0 - Brightness::AT_EDGE.0;
    (0..=steps).map(|step| curves(f32::from(step) / f32::from(steps))).collect()
});

fn curves(nearness: f32) -> Curves {
    let next = GAINS.partition_point(|stop| stop.0 <= nearness).min(GAINS.len() - 1);
    let [(from, low), (to, high)] = [GAINS[next - 1], GAINS[next]];
    std::array::from_fn(|channel| {
        let gain = low[channel] + (high[channel] - low[channel]) * (nearness - from) / (to - from);
        let haze = HAZE[channel] * ((nearness - 1.0) / HAZE_FALLOFF).exp();
        std::array::from_fn(|value| {
            let lit = value as f32 / 255.0 * gain;
            let lit =
                lit / (1.0 + SHOULDER * lit.powi(3)).cbrt() / (1.0 + SHOULDER * lit / 2.0).sqrt();
            (255.0 * (lit + haze * (1.0 - lit).max(0.0))) as u8
        })
    })
}

/// From 0 in the dark to 255 in the light.
#[inline]
pub fn share_lit(brightness: Brightness) -> u8 {
    const STEP: u16 = 256 / Brightness::AT_EDGE.0 as u16;
    u16::from(brightness.0).wrapping_mul(STEP).min(255) as u8
}

/// Where there is light, `dark` takes `lit`'s pixels, brighter toward the lamp.
pub fn shine(dark: &mut Surface, lit: &Surface, lightmap: &Lightmap) {
    let all_curves = &**CURVES;
    dark.each_row(lit.area, |start, row| {
        let colours = &lit.pixels[lit.area.index_of(start)..];
        for (pixel, &colour, &light) in izip!(row, colours, lightmap.brightness(start)) {
            if light == Brightness::DARK {
                continue;
            }
            let curves = &all_curves[usize::from(light.0.saturating_sub(Brightness::AT_EDGE.0))];
            let [red, green, blue, opacity] = colour;
            let shone = [
                curves[0][usize::from(red)],
                curves[1][usize::from(green)],
                curves[2][usize::from(blue)],
                opacity,
            ];
            *pixel = match opacity {
                u8::MAX if light >= Brightness::AT_EDGE => shone,
                // Haze belongs to what shows through, which is lit too.
                _ => mixed(*pixel, mixed(colour, shone, opacity), share_lit(light)),
            };
        }
    });
}

pub fn draw_edge(surface: &mut Surface, lightmap: &Lightmap) {
    surface.each_row(lightmap.lit_area, |start, row| {
        let (edge, light) = (&lightmap.edge(start)[..row.len()], lightmap.brightness(start));
        for x in nonzero_indices(edge) {
            let distance = usize::from(RIM - edge[x]);
            let colour = if light[x] == Brightness::DARK {
                [0, 0, 0, OUTSIDE[distance]]
            } else {
                INSIDE[distance]
            };
            row[x] = over(colour, row[x]);
        }
    });
}
