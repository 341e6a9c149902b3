//! Washes the colour out of a picture, and leaves it as ink on paper.

use std::sync::LazyLock;

use super::pixel::{Amounts, NOTHING, Quad, Rgba, blend_row};
use super::surface::Surface;
use crate::scene::Rect;

/// The colours that black, a mid grey and white become, and the tones that they stand at.
const RAMP: [(f32, [f32; 3]); 3] =
    [(0.0, [9.0, 10.0, 20.0]), (0.36, [112.0, 106.0, 100.0]), (1.0, [250.0, 236.0, 200.0])];

/// For each brightness.
static TONES: LazyLock<[Rgba; 256]> = LazyLock::new(|| {
    std::array::from_fn(|brightness| {
        let tone = brightness as f32 / 255.0;
        let [dark, middle, pale] = RAMP;
        let (from, to) = if tone < middle.0 { (dark, middle) } else { (middle, pale) };
        let share = (tone - from.0) / (to.0 - from.0);
        let channel = |i: usize| (from.1[i] + (to.1[i] - from.1[i]) * share) as u8;
        [channel(0), channel(1), channel(2), u8::MAX]
    })
});

/// `amount` is out of 255.
pub fn draw(surface: &mut Surface, rect: Rect, amount: u8) {
    let tones = &*TONES;
    let washed = |[red, green, blue, opacity]: Rgba| {
        let brightness =
            (5 * usize::from(red) + 9 * usize::from(green) + 2 * usize::from(blue)) / 16;
        // What is clear only adds light to the layer behind, so it gets no ink.
        let [red, green, blue, _] =
            if opacity == 0 { [brightness as u8; 4] } else { tones[brightness] };
        [red, green, blue, opacity]
    };
    surface.each_row(rect, |_, row| {
        blend_row(row, (NOTHING, NOTHING), |under, _, _| {
            let pixels = <[Rgba; 4]>::from(under).map(washed);
            under.mixed(Quad::from(pixels), Amounts::splat(amount))
        });
    });
}
