//! Pixels, and how they are blended.

use crate::scene::{Colour, Size};

/// Red, green, blue and opacity, with the colours already multiplied by the opacity. One that is
/// brighter than it is opaque adds light to what is under it.
pub type Rgba = [u8; 4];

pub const CLEAR: Rgba = [0; 4];

pub fn premultiplied(colour: Colour) -> Rgba {
    let [red, green, blue] = colour.rgb;
    scaled([red, green, blue, u8::MAX], colour.opacity)
}

/// Every channel times `amount` out of 255.
#[inline]
pub fn scaled(colour: Rgba, amount: u8) -> Rgba {
    // Two channels at a time, each with a byte to spill into. Nothing overflows, and saying so
    // lets the compiler use vector instructions.
    const PAIRS: u32 = 0x00ff_00ff;
    let bits = u32::from_ne_bytes(colour);
    let scale = |pair: u32| {
        let product = (pair & PAIRS).wrapping_mul(amount.into()).wrapping_add(0x0080_0080);
        product.wrapping_add(product >> 8 & PAIRS) >> 8 & PAIRS
    };
    (scale(bits) | scale(bits >> 8) << 8).to_ne_bytes()
}

#[inline]
pub fn added(one: Rgba, other: Rgba) -> Rgba {
    const TOPS: u32 = 0x8080_8080;
    let [one, other] = [one, other].map(u32::from_ne_bytes);
    let low = (one & !TOPS).wrapping_add(other & !TOPS);
    let carried = (one & other | (one | other) & low) & TOPS;
    (low | (one | other) & TOPS | carried.wrapping_sub(carried >> 7)).to_ne_bytes()
}

#[inline]
pub fn over(top: Rgba, under: Rgba) -> Rgba {
    added(top, scaled(under, !top[3]))
}

/// From `one` at 0 to `other` at 255.
#[inline]
pub fn mixed(one: Rgba, other: Rgba, amount: u8) -> Rgba {
    added(scaled(one, !amount), scaled(other, amount))
}

/// By `amount` out of 255, and no more or less opaque.
#[inline]
pub fn darkened(colour: Rgba, amount: u8) -> Rgba {
    // Shadows keep a little more of their blue.
    let ([red, green, blue, _], [_, _, bluer, _]) = (scaled(colour, !amount), colour);
    [red, green, blue + (bluer - blue) / 5, colour[3]]
}

/// The colours as they are in the file, not multiplied by their opacity.
pub fn decode_png(bytes: &[u8]) -> Result<(Size, Vec<[u8; 4]>), png::DecodingError> {
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut buffer = vec![0; reader.output_buffer_size()];
    let info = reader.next_frame(&mut buffer)?;
    let pixels = match info.color_type {
        png::ColorType::GrayscaleAlpha => {
            buffer.as_chunks().0.iter().map(|&[g, a]| [g, g, g, a]).collect()
        }
        _ => buffer.as_chunks().0.to_vec(),
    };
    Ok((Size::new(info.width as i32, info.height as i32), pixels))
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    #[test]
    fn packed_arithmetic_equals_the_plain_kind_for_every_pair_of_bytes() {
        for (a, b) in iproduct!(0..=u8::MAX, 0..=u8::MAX) {
            let (one, other) = ([a, !a, b, a], [b, b, !a, !b]);
            let product = |channel: u8| (f32::from(channel) * f32::from(b) / 255.0).round() as u8;
            assert_eq!(scaled(one, b), one.map(product));
            assert_eq!(added(one, other), std::array::from_fn(|i| one[i].saturating_add(other[i])));
        }
    }
}
