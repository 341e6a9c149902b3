//! Writes pictures of the canvas as a looping GIF.

use std::borrow::Cow;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::picture::Rgb;
use super::quantise::{COLOURS, GifPalette, difference};
use crate::scene::{CANVAS, Size};

/// The index that leaves a pixel as it was.
const UNCHANGED: u8 = COLOURS as u8;
/// A pixel keeps its colour until another is better by this much, which is about three steps in
/// each channel. Otherwise one that lies between two colours would flicker.
const HYSTERESIS: u32 = 80;

pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    frames: FrameEncoder,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, frames: FrameEncoder) -> io::Result<Self> {
        let mut colours = frames.palette.colours.clone();
        colours.resize(COLOURS + 1, Rgb::default());
        let [width, height] = [frames.size.width, frames.size.height].map(|side| side as u16);
        let mut encoder =
            Encoder::new(out, width, height, colours.as_flattened()).map_err(io_error)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
        Ok(Self { encoder, frames })
    }

    /// Shows the whole canvas for `delay` hundredths of a second.
    pub fn write(&mut self, canvas: &[Rgb], delay: u16) -> io::Result<()> {
        let frame = Frame { delay, ..self.frames.encode(canvas) };
        self.encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map(drop).map_err(io_error)
    }
}

/// Keeps the kind of a failure to write, by which a closed pipe is known.
fn io_error(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}

/// Turns each picture into what has changed since the last. There is no dithering, which would
/// crawl as the camera moves.
#[derive(Clone)]
pub struct FrameEncoder {
    size: Size,
    palette: GifPalette,
    /// Empty before the first frame.
    shown: Vec<Rgb>,
}

impl FrameEncoder {
    /// `size` is no larger than the canvas.
    pub fn new(size: Size, palette: GifPalette) -> Self {
        Self { size, palette, shown: Vec::new() }
    }

    /// The bytes that a picture would add to the file. It is then the last one.
    pub fn measure(&mut self, canvas: &[Rgb]) -> usize {
        self.encode(canvas).buffer.len()
    }

    fn encode(&mut self, canvas: &[Rgb]) -> Frame<'static> {
        let (wanted, is_first) = (shrunk(canvas, self.size), self.shown.is_empty());
        self.shown.resize(wanted.len(), Rgb::default());
        let indexes = wanted.iter().zip(&mut self.shown).map(|(&wanted, shown)| {
            let index = self.palette.index_of(wanted);
            let nearest = self.palette.colours[usize::from(index)];
            if !is_first && difference(wanted, *shown) <= difference(wanted, nearest) + HYSTERESIS {
                return UNCHANGED;
            }
            *shown = nearest;
            index
        });
        let mut frame = Frame {
            width: self.size.width as u16,
            height: self.size.height as u16,
            dispose: DisposalMethod::Keep,
            transparent: (!is_first).then_some(UNCHANGED),
            buffer: indexes.collect(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frame
    }
}

/// Each pixel is the average of the part of the canvas that it covers.
fn shrunk(canvas: &[Rgb], size: Size) -> Cow<'_, [Rgb]> {
    if size == CANVAS {
        return canvas.into();
    }
    let (columns, rows) =
        (coverage(CANVAS.width, size.width), coverage(CANVAS.height, size.height));
    let whole = (CANVAS.width * CANVAS.height) as u32;
    let average = |rows: &[(usize, u32)], columns: &[(usize, u32)]| {
        let mut sums = [whole / 2; 3];
        for (&(y, height), &(x, width)) in itertools::iproduct!(rows, columns) {
            for (sum, channel) in sums.iter_mut().zip(canvas[y * CANVAS.width as usize + x]) {
                *sum += u32::from(channel) * width * height;
            }
        }
        sums.map(|sum| (sum / whole) as u8)
    };
    itertools::iproduct!(&rows, &columns).map(|(rows, columns)| average(rows, columns)).collect()
}

/// For each new pixel along a side, the old ones under it, with shares that add up to `old`.
fn coverage(old: i32, new: i32) -> Vec<Vec<(usize, u32)>> {
    let under = |pixel: i32| {
        let (start, end) = (pixel * old, (pixel + 1) * old);
        let share = |it: i32| (it as usize, (end.min((it + 1) * new) - start.max(it * new)) as u32);
        (start / new..=(end - 1) / new).map(share).collect()
    };
    (0..new).map(under).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Histogram;

    fn painted(colour: impl Fn(i32, i32) -> Rgb) -> Vec<Rgb> {
        itertools::iproduct!(0..CANVAS.height, 0..CANVAS.width).map(|(y, x)| colour(x, y)).collect()
    }

    fn palette_of(pictures: &[&[Rgb]]) -> GifPalette {
        let mut histogram = Histogram::new();
        for picture in pictures {
            histogram.add(picture);
        }
        histogram.palette()
    }

    #[test]
    fn a_small_bright_thing_keeps_its_colour_against_a_sky_of_thousands() {
        let scarf = [230, 40, 30];
        let sky = |x: i32, y: i32| [(x / 8) as u8, (y / 3) as u8, 120 + (x / 16) as u8];
        let picture = painted(|x, y| if x < 3 && y < 3 { scarf } else { sky(x, y) });
        let mut palette = palette_of(&[&picture]);
        let mut error = |wanted| {
            let index = palette.index_of(wanted);
            difference(wanted, palette.colours[usize::from(index)])
        };
        assert_eq!(error(scarf), 0);
        assert!(picture.iter().all(|&pixel| error(pixel) < 400));
    }

    #[test]
    fn a_pixel_that_wavers_between_two_colours_stays_as_it_is() {
        let [dark, light, just_dark, just_light] =
            [100, 120, 110, 112].map(|it| painted(|_, _| [it; 3]));
        let mut frames = FrameEncoder::new(CANVAS, palette_of(&[&dark, &light]));
        let mut shown_after = |picture: &[Rgb]| {
            frames.measure(picture);
            frames.shown[0][0]
        };
        let wavering = painted(|_, _| [110, 110, 111]);
        let shown = [&dark, &just_dark, &wavering, &light, &just_dark, &just_light];
        assert_eq!(shown.map(|picture| shown_after(picture)), [100, 100, 100, 120, 120, 120]);
    }

    #[test]
    fn shrinking_averages_what_each_pixel_covers() {
        let stripes = painted(|x, _| [if x % 4 == 0 { 200 } else { 0 }, 50, 255]);
        let shrunk = shrunk(&stripes, Size::new(480, 270));
        assert_eq!(shrunk.len(), 480 * 270);
        assert_eq!(shrunk[480..483], [[150, 50, 255], [0, 50, 255], [0, 50, 255]]);
    }
}
