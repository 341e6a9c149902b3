//! Writes a picture of any size as a PNG, a strip at a time, scaled down if it must be.

use std::io::{self, Write};
use std::num::NonZero;
use std::thread;

use super::canvas::Canvas;
use crate::scene::{CANVAS, Layer, Rect, Size};
use crate::sim::Pixel;

const LONGEST_SIDE: u32 = 8192;
/// In pixels of the file: the side of the squares that are painted one at a time.
const TILE_SIDE: usize = 256;

type Rgb = [u8; 3];

/// `layers` is given an area to draw, and the factor by which it will be scaled down.
pub fn write_png<const N: usize>(
    out: &mut dyn Write,
    size: Size,
    layers: impl Fn(Rect, i32) -> [Layer; N] + Sync,
) -> io::Result<()> {
    let shrink = (size.width.max(size.height) as u32).div_ceil(LONGEST_SIDE);
    let [width, height] = [size.width, size.height].map(|side| (side as u32 / shrink).max(1));
    let mut writer = rgb_writer(out, width, height)?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;

    let painter = StripPainter { width: width as usize, shrink: shrink as usize, layers };
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    for top in (0..height as usize).step_by(TILE_SIDE * workers) {
        let mut rows =
            vec![Rgb::default(); (height as usize - top).min(TILE_SIDE * workers) * painter.width];
        thread::scope(|scope| {
            for (index, strip) in rows.chunks_mut(TILE_SIDE * painter.width).enumerate() {
                let painter = &painter;
                scope.spawn(move || painter.paint_strip(top + index * TILE_SIDE, strip));
            }
        });
        stream.write_all(rows.as_flattened())?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// The whole canvas, with its layers laid over each other as the window lays them.
pub fn write_screenshot(out: &mut dyn Write, layers: &[Layer]) -> io::Result<()> {
    let pixels = Canvas::default().composite(Rect::CANVAS, layers);
    let pixels = Vec::from_iter(pixels.iter().flat_map(|pixel| &pixel[..3]).copied());
    let mut writer = rgb_writer(out, CANVAS.width as u32, CANVAS.height as u32)?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}

fn rgb_writer<W: Write>(out: W, width: u32, height: u32) -> io::Result<png::Writer<W>> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?)
}

struct StripPainter<F> {
    width: usize,
    shrink: usize,
    layers: F,
}

impl<const N: usize, F: Fn(Rect, i32) -> [Layer; N]> StripPainter<F> {
    fn paint_strip(&self, top: usize, strip: &mut [Rgb]) {
        let mut canvas = Canvas::default();
        let full_size = |pixels: usize| (pixels * self.shrink) as i32;
        for left in (0..self.width).step_by(TILE_SIDE) {
            let columns = TILE_SIDE.min(self.width - left);
            let size = Size::new(full_size(columns), full_size(strip.len() / self.width));
            let area = Rect::new(Pixel::new(full_size(left), full_size(top)), size);
            let pixels = canvas.composite(area, &(self.layers)(area, self.shrink as i32));
            let bands = pixels.chunks(columns * self.shrink * self.shrink);
            for (band, row) in bands.zip(strip.chunks_mut(self.width)) {
                self.average(band, &mut row[left..][..columns]);
            }
        }
    }

    /// Makes one row out of `shrink` rows.
    fn average(&self, band: &[[u8; 4]], row: &mut [Rgb]) {
        let stride = row.len() * self.shrink;
        for (column, pixel) in row.iter_mut().enumerate() {
            let block =
                band.chunks(stride).flat_map(|line| &line[column * self.shrink..][..self.shrink]);
            let sum = |i: usize| block.clone().map(|rgba| usize::from(rgba[i])).sum::<usize>();
            *pixel = std::array::from_fn(|channel| (sum(channel) / self.shrink.pow(2)) as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::pixel::decode_png;
    use crate::scene::Colour;

    /// Black, with white from column 9,001 on.
    fn picture(size: Size) -> (Size, Vec<[u8; 4]>) {
        let mut file = Vec::new();
        let layers = |area: Rect, _| {
            let mut layer = Layer::new(area);
            layer.fill(area, Colour::rgb(0, 0, 0));
            layer.fill(Rect { left: 9001, ..area }, Colour::rgb(255, 255, 255));
            [layer]
        };
        write_png(&mut file, size, layers).unwrap();
        decode_png(&file).unwrap()
    }

    #[test]
    fn a_picture_keeps_its_size_up_to_the_limit() {
        assert_eq!(picture(Size::new(300, 700)).0, Size::new(300, 700));
        assert_eq!(picture(Size::new(16, 8192)).0, Size::new(16, 8192));
    }

    #[test]
    fn a_larger_picture_is_averaged_down() {
        let (size, pixels) = picture(Size::new(10_000, 16));
        assert_eq!(size, Size::new(5000, 8));
        assert_eq!([4499, 4500, 4501].map(|x| pixels[5000 * 7 + x][0]), [0, 127, 255]);
    }
}
