//! Pixels, and how they are blended, four at a time.

use bytemuck::cast;
use wide::{f32x4, u8x16, u16x8, u32x4};

use crate::scene::{Colour, Size};

/// Red, green, blue and opacity, with the colours already multiplied by the opacity. One that is
/// brighter than it is opaque adds light to what is under it.
pub type Rgba = [u8; 4];

pub const CLEAR: Rgba = [0; 4];

/// Four pixels side by side, in one vector register.
#[derive(Clone, Copy)]
pub struct Quad(u8x16);

/// A number from 0 to 255 for each pixel of a [`Quad`], in two lanes each.
#[derive(Clone, Copy)]
pub struct Amounts(pub u16x8);

/// What red, green and blue give to lightness, in 256ths.
const LUMINANCE: [u16; 3] = [85, 133, 38];

#[inline]
pub fn lightness(rgb: [u8; 3]) -> u8 {
    let part = |i: usize| u16::from(rgb[i]) * LUMINANCE[i];
    ((part(0) + part(1) + part(2)) >> 8) as u8
}

pub fn premultiplied(Colour { rgb: [red, green, blue], opacity }: Colour) -> Rgba {
    let scale = |channel: u8| ((u16::from(channel) * u16::from(opacity) + 127) / 255) as u8;
    [scale(red), scale(green), scale(blue), opacity]
}

impl Quad {
    #[inline]
    pub fn splat(pixel: Rgba) -> Self {
        Self(cast([pixel; 4]))
    }

    /// Red and blue, then green and opacity, with room to be multiplied.
    #[inline]
    pub fn split(self) -> [u16x8; 2] {
        let pairs: u16x8 = cast(self.0);
        [pairs & u16x8::splat(0xff), pairs >> 8]
    }

    #[inline]
    pub fn join([even, odd]: [u16x8; 2]) -> Self {
        Self(cast(even | odd << 8))
    }

    #[inline]
    pub fn opacity(self) -> Amounts {
        Amounts::doubled(cast::<_, u32x4>(self.0) >> 24)
    }

    #[inline]
    pub fn is_clear(self) -> bool {
        cast::<_, u128>(self.0) == 0
    }

    #[inline]
    pub fn lightness(self) -> Amounts {
        let [red, green, blue] = LUMINANCE;
        let [even, odd] = self.split();
        let weights = |low, high| cast::<_, u16x8>([[low, high]; 4]);
        let parts: u32x4 = cast(even * weights(red, blue) + odd * weights(green, 0));
        Amounts::doubled(((parts & u32x4::splat(0xffff)) + (parts >> 16)) >> 8)
    }

    /// Every channel times its pixel's amount out of 255.
    #[inline]
    pub fn scaled(self, Amounts(amounts): Amounts) -> Self {
        let scale =
            |half: u16x8| (half * amounts + u16x8::splat(128)).mul_keep_high(u16x8::splat(257));
        let [even, odd] = self.split();
        Self::join([scale(even), scale(odd)])
    }

    #[inline]
    pub fn over(self, under: Self) -> Self {
        Self(self.0.saturating_add(under.scaled(self.opacity().rest()).0))
    }

    /// From this at 0 to `other` at 255.
    #[inline]
    pub fn mixed(self, other: Self, amounts: Amounts) -> Self {
        Self(self.scaled(amounts.rest()).0.saturating_add(other.scaled(amounts).0))
    }

    /// No more or less opaque. A shadow keeps a little more of its blue.
    #[inline]
    pub fn darkened(self, amounts: Amounts) -> Self {
        let [even, odd] = self.scaled(amounts).split();
        let [red_blue, green_opacity] = Self::splat([255, 255, 205, 0]).split();
        let lost = |half: u16x8, share: u16x8| (half * share) >> 8;
        Self(self.0.saturating_sub(Self::join([lost(even, red_blue), lost(odd, green_opacity)]).0))
    }
}

impl From<[Rgba; 4]> for Quad {
    #[inline]
    fn from(pixels: [Rgba; 4]) -> Self {
        Self(cast(pixels))
    }
}

impl From<Quad> for [Rgba; 4] {
    #[inline]
    fn from(quad: Quad) -> Self {
        cast(quad.0)
    }
}

impl Amounts {
    #[inline]
    pub fn splat(amount: u8) -> Self {
        Self(u16x8::splat(amount.into()))
    }

    /// What each lacks of 255.
    #[inline]
    pub fn rest(self) -> Self {
        Self(self.0 ^ u16x8::splat(0xff))
    }

    #[inline]
    fn doubled(amounts: u32x4) -> Self {
        Self(cast(amounts | amounts << 16))
    }
}

impl From<[u8; 4]> for Amounts {
    #[inline]
    fn from(amounts: [u8; 4]) -> Self {
        let bytes: u8x16 = cast([u32::from_ne_bytes(amounts), 0, 0, 0]);
        Self(u16x8::from_u8x16_low(u8x16::unpack_low(bytes, bytes)))
    }
}

/// From shares between 0 and 1.
impl From<f32x4> for Amounts {
    #[inline]
    fn from(shares: f32x4) -> Self {
        Self::doubled(cast((shares * 255.0).fast_trunc_int()))
    }
}

/// Replaces the pixels of `row`, four at a time. `blend` is also given the four items at the same
/// place in each of two slices, which are at least as long as the row.
#[inline(always)]
pub fn blend_row<A: Copy + Default, B: Copy + Default>(
    row: &mut [Rgba],
    (first, second): (&[A], &[B]),
    mut blend: impl FnMut(Quad, [A; 4], [B; 4]) -> Quad,
) {
    let (first, first_rest) = first[..row.len()].as_chunks();
    let (second, second_rest) = second[..row.len()].as_chunks();
    let (quads, rest) = row.as_chunks_mut();
    for ((quad, &first), &second) in quads.iter_mut().zip(first).zip(second) {
        *quad = cast(blend((*quad).into(), first, second).0);
    }
    if !rest.is_empty() {
        let last: [Rgba; 4] =
            cast(blend(padded(rest).into(), padded(first_rest), padded(second_rest)).0);
        for (pixel, blended) in rest.iter_mut().zip(last) {
            *pixel = blended;
        }
    }
}

/// For [`blend_row`], in place of a slice that is not needed.
pub const NOTHING: &[()] = &[(); usize::MAX];

#[inline]
fn padded<T: Copy + Default>(items: &[T]) -> [T; 4] {
    let at = |index: usize| items.get(index).copied().unwrap_or_default();
    [at(0), at(1), at(2), T::default()]
}

/// Lays `top` over `row`.
#[inline]
pub fn lay_over(row: &mut [Rgba], top: &[Rgba]) {
    blend_row(row, (top, NOTHING), |under, top, _| Quad::from(top).over(under));
}

/// The colours as they are in the file, not multiplied by their opacity.
pub fn decode_png(bytes: &[u8]) -> Result<(Size, Vec<[u8; 4]>), png::DecodingError> {
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    let mut pixels = vec![CLEAR; width as usize * height as usize];
    if reader.next_frame(pixels.as_flattened_mut())?.color_type == png::ColorType::GrayscaleAlpha {
        let greys = pixels.as_flattened().as_chunks().0.iter().take(pixels.len());
        pixels = greys.map(|&[grey, opacity]| [grey, grey, grey, opacity]).collect();
    }
    Ok((Size::new(width as i32, height as i32), pixels))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lightness_by_fours_equals_the_plain_one() {
        let pixels = [[255; 4], [0; 4], [255, 0, 7, 255], [12, 200, 255, 255]];
        let plain = pixels.map(|[red, green, blue, _]| lightness([red, green, blue]));
        assert_eq!(Quad::from(pixels).lightness().0, Amounts::from(plain).0);
    }

    #[test]
    fn blending_by_fours_equals_the_plain_sum_at_any_length() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..200 {
            let mut row = || Vec::from_iter((0..length).map(|_| random.u32(..).to_le_bytes()));
            let (top, under) = (row(), row());
            let plain = top.iter().zip(&under).map(|(top, under)| {
                let kept = |i: usize| (f32::from(under[i]) * f32::from(!top[3]) / 255.0).round();
                std::array::from_fn(|i| top[i].saturating_add(kept(i) as u8))
            });
            let mut blended = under.clone();
            lay_over(&mut blended, &top);
            assert_eq!(blended, plain.collect::<Vec<Rgba>>());
        }
    }
}
