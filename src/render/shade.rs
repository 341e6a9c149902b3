//! Shade: a violet veil, and a rim that is the opposite of the light's.

use std::sync::LazyLock;

use itertools::izip;

use super::lighting::in_focus;
use super::pixel::{Amounts, CLEAR, Quad, Rgba, blend_row, premultiplied};
use super::surface::Surface;
use crate::scene::{Brightness, Colour, Lightmap, Point, RIM, STRAIGHT_STEP};
use crate::sim::Pixel;

/// A light's rim and a shade's are the same line if their nearnesses differ by no more than this.
pub const SAME_RIM: u8 = 2 * STRAIGHT_STEP;

/// Just inside the rim, and at the middle.
const VEIL: [Colour; 2] = [Colour::hex(0x341870).faded(0.1), Colour::hex(0x100428).faded(0.6)];

/// Out of 255.
const VEIL_BY_DAY: u8 = 150;

/// By distance from the rim, in pixels: a thin cold line, with ink bleeding in from it.
const INSIDE: [Rgba; 12] = [
    [132, 116, 200, 190],
    [56, 38, 122, 140],
    [42, 27, 96, 116],
    [33, 20, 76, 96],
    [26, 15, 60, 79],
    [20, 11, 47, 64],
    [15, 8, 36, 50],
    [11, 6, 26, 38],
    [7, 4, 18, 27],
    [4, 2, 11, 18],
    [2, 1, 6, 10],
    [1, 0, 2, 4],
];
const OUTSIDE: [Rgba; 9] = [
    CLEAR,
    [40, 30, 84, 96],
    [28, 20, 60, 72],
    [20, 14, 43, 54],
    [14, 10, 30, 39],
    [9, 6, 20, 27],
    [5, 4, 12, 17],
    [3, 2, 6, 9],
    [1, 1, 2, 4],
];
/// Out of 255: how much of the rim shows where it has no light to cut, and far from the focus.
const FAINTEST: u8 = 84;
const OUT_OF_FOCUS: u8 = 128;

/// For each depth of shade.
static VEILS: LazyLock<Vec<Rgba>> = LazyLock::new(|| {
    let [edge, middle] = [Brightness::AT_EDGE, Brightness::AT_LAMP].map(|it| f32::from(it.0));
    let veil =
        |depth: f32| VEIL[0].lerp(VEIL[1], (depth - edge) / (middle - edge)).faded(depth / edge);
    (0..=Brightness::AT_LAMP.0).map(|depth| premultiplied(veil(depth.into()))).collect()
});

/// With a `focus`, the rim is strong only there.
pub fn draw(surface: &mut Surface, lightmap: &Lightmap, focus: Option<Pixel>) {
    let mut strengths = Vec::new();
    // The day's own shadow is under it.
    let is_day = lightmap.daylight().is_some_and(|it| !it.is_flash());
    let weight = Amounts::splat(if is_day { VEIL_BY_DAY } else { u8::MAX });
    surface.each_row(lightmap.shade_reach(), |start, row| {
        let Some((depth, edge)) = lightmap.shade(start) else { return };
        strengths.clear();
        strengths.extend(izip!(&edge[..row.len()], lightmap.edge(start)).map(rim_strength));
        let mut at = Point::from(start);
        blend_row(row, (depth, &strengths), |under, depth, rim| {
            at.x += 4.0;
            if depth == [Brightness::DARK; 4] && rim == [(0, 0); 4] {
                return under;
            }
            let veil = Quad::from(depth.map(|depth| VEILS[usize::from(depth.0)])).scaled(weight);
            let band = Quad::from(std::array::from_fn(|i| band(depth[i], rim[i].0)));
            let band = band.scaled(Amounts::splat(in_focus(at, focus).max(OUT_OF_FOCUS)));
            band.scaled(Amounts::from(rim.map(|(_, strength)| strength))).over(veil.over(under))
        });
    });
}

/// From a pixel's nearness to the shade's rim and to the light's: the first, and its strength.
fn rim_strength((&shade, &light): (&u8, &u8)) -> (u8, u8) {
    let apart = shade.saturating_sub(light + SAME_RIM);
    (shade, if shade == 0 { 0 } else { FAINTEST.max(u8::MAX - apart.saturating_mul(48)) })
}

fn band(depth: Brightness, nearness: u8) -> Rgba {
    let band: &[Rgba] = if depth < Brightness::AT_EDGE { &OUTSIDE } else { &INSIDE };
    band.get(usize::from((RIM - nearness) / STRAIGHT_STEP)).copied().unwrap_or(CLEAR)
}
