//! The one palette: each colour as it is drawn and lit, and what it becomes in the dark.

use std::sync::LazyLock;

use crate::scene::{Colour, Shade, Size};

/// Red, green, blue and opacity, with the colours already multiplied by the opacity.
pub type Rgba = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaletteIndex(u8);

/// The whole palette at one level of light.
pub struct Ramp([Rgba; 256]);

pub struct Palette {
    lit: Vec<Rgba>,
    ramps: Vec<Ramp>,
}

pub static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
    let (size, pixels) = decode_png(include_bytes!("../../assets/palette.png"));
    let (lit, dark) = pixels.split_at(size.width as usize);
    let ramp = |warmth: u8| {
        let (warm, cool) = (u32::from(warmth), u32::from(Shade::WARMEST - warmth));
        let mut colours = [Rgba::default(); 256];
        for ((colour, lit), dark) in colours.iter_mut().zip(lit).zip(dark) {
            let mix =
                |i: usize| (u32::from(lit[i]) * warm + u32::from(dark[i]) * cool) / (warm + cool);
            *colour = std::array::from_fn(|channel| mix(channel) as u8);
        }
        Ramp(colours)
    };
    Palette { lit: lit.to_vec(), ramps: (0..=Shade::WARMEST).map(ramp).collect() }
});

impl Palette {
    pub fn ramp(&self, warmth: u8) -> &Ramp {
        &self.ramps[usize::from(warmth)]
    }

    /// A stray colour in the art takes the closest entry; a test reports it.
    pub fn closest(&self, colour: Rgba) -> PaletteIndex {
        let distance =
            |lit: &Rgba| (0..3).map(|i| u32::from(lit[i].abs_diff(colour[i]))).sum::<u32>();
        let closest = self.lit.iter().enumerate().min_by_key(|(_, lit)| distance(lit));
        PaletteIndex(closest.map_or(0, |(index, _)| index as u8))
    }
}

impl Ramp {
    pub fn colour(&self, entry: PaletteIndex) -> Rgba {
        self.0[usize::from(entry.0)]
    }
}

pub fn premultiplied(colour: Colour) -> Rgba {
    let [red, green, blue] = colour.rgb;
    scaled([red, green, blue, u8::MAX], colour.opacity)
}

/// Every channel times `amount` out of 255.
pub fn scaled(colour: Rgba, amount: u8) -> Rgba {
    colour.map(|channel| ((u16::from(channel) * u16::from(amount) + 127) / 255) as u8)
}

pub fn over(top: Rgba, under: Rgba) -> Rgba {
    let under = scaled(under, u8::MAX - top[3]);
    std::array::from_fn(|channel| top[channel].saturating_add(under[channel]))
}

/// Reads a picture that is compiled into the game, however its editor saved it.
pub fn decode_png(bytes: &[u8]) -> (Size, Vec<Rgba>) {
    let mut decoder = png::Decoder::new(bytes);
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info().expect("the game's own art is valid");
    let mut buffer = vec![0; reader.output_buffer_size()];
    let info = reader.next_frame(&mut buffer).expect("the game's own art is valid");
    let pixels = match info.color_type {
        png::ColorType::GrayscaleAlpha => {
            buffer.as_chunks().0.iter().map(|&[g, a]| [g, g, g, a]).collect()
        }
        _ => buffer.as_chunks().0.to_vec(),
    };
    (Size::new(info.width as i32, info.height as i32), pixels)
}
