//! The light that a glowing picture throws into the air around it.
//!
//! It is worked out once for each frame of a sheet, so it costs little and cannot shimmer.

use super::pixel::{CLEAR, Rgba};
use crate::scene::{Size, Sprite};

/// The blur is done on squares of this many pixels a side.
const STEP: usize = 4;
/// A tight glow and a wide one: the spread of each in squares, and its weight.
const GLOWS: [(f32, f32); 2] = [(0.9, 0.45), (2.1, 0.6)];

type Radiance = [f32; 3];

/// Light to add, for each pixel of `glow`, which has [`Sprite::BLOOM_REACH`] of room all round.
pub fn bloom(glow: &[Rgba], size: Size, strength: f32) -> Vec<Rgba> {
    let (width, height) = (size.width as usize, size.height as usize);
    // With a square to spare on each side, to interpolate toward.
    let (columns, rows) = (width / STEP + 3, height / STEP + 3);
    let mut squares = vec![Radiance::default(); columns * rows];
    for (y, row) in glow.chunks(width).enumerate() {
        for (x, pixel) in row.iter().enumerate().filter(|(_, pixel)| **pixel != CLEAR) {
            let light = [pixel[0], pixel[1], pixel[2]].map(f32::from);
            add(
                &mut squares[(y / STEP + 1) * columns + x / STEP + 1],
                light,
                strength / (STEP * STEP) as f32,
            );
        }
    }
    let mut blurred = vec![Radiance::default(); squares.len()];
    for (spread, weight) in GLOWS {
        for (sum, square) in
            blurred.iter_mut().zip(blur(&blur(&squares, 1, spread), columns, spread))
        {
            add(sum, square, weight);
        }
    }
    let mut pixels = vec![CLEAR; glow.len()];
    // The square before a pixel's middle, and how far the middle is toward the next.
    let place =
        |at: usize| ((at + STEP / 2) / STEP, ((at + STEP / 2) % STEP) as f32 / STEP as f32 + 0.125);
    let mut line = vec![Radiance::default(); columns];
    for (y, row) in pixels.chunks_mut(width).enumerate() {
        let (above, down) = place(y);
        for (x, square) in line.iter_mut().enumerate() {
            *square =
                between(blurred[above * columns + x], blurred[(above + 1) * columns + x], down);
        }
        for (x, pixel) in row.iter_mut().enumerate() {
            let (left, across) = place(x);
            if line[left] != Radiance::default() {
                // The faintest is dropped, since every pixel costs time to paint.
                let [red, green, blue] =
                    between(line[left], line[left + 1], across).map(|it| (it - 1.0) as u8);
                // A little opacity keeps bright things behind it from burning out.
                *pixel = [red, green, blue, red.max(green).max(blue) / 2];
            }
        }
    }
    pixels
}

/// Along rows if `stride` is 1, or down columns if it is their length.
fn blur(squares: &[Radiance], stride: usize, spread: f32) -> Vec<Radiance> {
    let reach = Sprite::BLOOM_REACH as isize / STEP as isize - 1;
    let weight = |offset: isize| (-(offset as f32 / spread).powi(2) / 2.0).exp();
    let total: f32 = (-reach..=reach).map(weight).sum();
    let kernel =
        Vec::from_iter((-reach..=reach).map(|it| (it * stride as isize, weight(it) / total)));
    let mut blurred = vec![Radiance::default(); squares.len()];
    for (index, &square) in squares.iter().enumerate().filter(|(_, it)| **it != Radiance::default())
    {
        for &(offset, weight) in &kernel {
            if let Some(sum) = blurred.get_mut(index.wrapping_add_signed(offset)) {
                add(sum, square, weight);
            }
        }
    }
    blurred
}

fn add(sum: &mut Radiance, light: Radiance, weight: f32) {
    *sum = std::array::from_fn(|i| sum[i] + light[i] * weight);
}

fn between(from: Radiance, to: Radiance, share: f32) -> Radiance {
    std::array::from_fn(|i| from[i] + (to[i] - from[i]) * share)
}
