//! Writes pictures as PNG files. A map is painted a strip at a time, scaled down if it must be.

use std::io::{self, Write};
use std::num::NonZero;
use std::thread;

use super::canvas::Canvas;
use super::pixel::{CLEAR, Rgba, lay_over};
use crate::scene::{CANVAS, Layer, Rect, Size};
use crate::sim::Pixel;

const LONGEST_SIDE: u32 = 8192;
/// In pixels of the level: about the side of the squares that are painted one at a time.
const TILE_SIDE: usize = 512;

/// In pixels. A stretch this long with nothing in front of the backdrop is not blended.
const STRETCH: usize = 64;

pub type Rgb = [u8; 3];

/// For each strip, `parts` is given the factor by which it will be scaled down, and returns what
/// draws the backdrop and the level in an area.
/// `progress` is given the rows that are written, and the rows in all. Its error ends the work.
pub fn write_png<P: FnMut(Rect) -> [Layer; 2]>(
    out: &mut dyn Write,
    size: Size,
    parts: impl Fn(i32) -> P + Sync,
    mut progress: impl FnMut(usize, usize) -> io::Result<()>,
) -> io::Result<()> {
    let shrink = (size.width.max(size.height) as u32).div_ceil(LONGEST_SIDE);
    let [width, height] = [size.width, size.height].map(|side| (side as u32 / shrink).max(1));
    let mut writer = rgb_writer(out, width, height)?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;

    let (shrink, side) = (shrink as usize, TILE_SIDE.div_ceil(shrink as usize));
    let painter = StripPainter { width: width as usize, shrink, side };
    let workers = thread::available_parallelism().map_or(1, NonZero::get);
    for top in (0..height as usize).step_by(side * workers) {
        let mut rows =
            vec![Rgb::default(); (height as usize - top).min(side * workers) * painter.width];
        thread::scope(|scope| {
            for (index, strip) in rows.chunks_mut(side * painter.width).enumerate() {
                let (painter, parts) = (&painter, &parts);
                let paint = move || painter.paint(top + index * side, strip, parts(shrink as i32));
                thread::Builder::new().spawn_scoped(scope, paint)?;
            }
            io::Result::Ok(())
        })?;
        stream.write_all(rows.as_flattened())?;
        progress(top + rows.len() / painter.width, height as usize)?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// Paints whole canvases. It keeps what it can from one for the next.
#[derive(Default)]
pub struct Screenshots(Canvas);

impl Screenshots {
    /// With the layers laid over each other as the window lays them.
    pub fn take(&mut self, layers: &[Layer]) -> Vec<Rgb> {
        let pixels = self.0.composite(Rect::CANVAS, layers);
        pixels.into_iter().map(|[red, green, blue, _]| [red, green, blue]).collect()
    }
}

pub fn write_screenshot(out: &mut dyn Write, layers: &[Layer]) -> io::Result<()> {
    let pixels = Screenshots::default().take(layers);
    let mut writer = rgb_writer(out, CANVAS.width as u32, CANVAS.height as u32)?;
    writer.write_image_data(pixels.as_flattened())?;
    Ok(writer.finish()?)
}

fn rgb_writer<W: Write>(out: W, width: u32, height: u32) -> io::Result<png::Writer<W>> {
    let mut encoder = png::Encoder::new(out, width, height);
    encoder.set_color(png::ColorType::Rgb);
    Ok(encoder.write_header()?)
}

struct StripPainter {
    width: usize,
    shrink: usize,
    /// Of a square, in pixels of the file.
    side: usize,
}

impl StripPainter {
    fn paint(&self, top: usize, strip: &mut [Rgb], mut parts: impl FnMut(Rect) -> [Layer; 2]) {
        let (mut back, mut front) = (Canvas::default(), Canvas::default());
        let full_size = |pixels: usize| (pixels * self.shrink) as i32;
        for left in (0..self.width).step_by(self.side) {
            let columns = self.side.min(self.width - left);
            let size = Size::new(full_size(columns), full_size(strip.len() / self.width));
            let area = Rect::new(Pixel::new(full_size(left), full_size(top)), size);
            let [backdrop, level] = parts(area);
            back.show(&backdrop);
            front.show(&level);
            let mut band = Band::new(columns, self.shrink);
            let mut rows = area.top..area.bottom;
            for row in strip.chunks_mut(self.width) {
                for y in rows.by_ref().take(self.shrink) {
                    let start = Pixel::new(area.left, y);
                    band.add(row_from(start, &back, &backdrop), row_from(start, &front, &level));
                }
                band.take_average(&mut row[left..][..columns]);
            }
        }
    }
}

/// A layer's last row stands for those below it.
fn row_from<'a>(start: Pixel, canvas: &'a Canvas, layer: &Layer) -> &'a [Rgba] {
    let y = start.y.min(layer.area.bottom - 1);
    &canvas.pixels()[layer.area.index_of(Pixel { y, ..start })..]
}

/// Adds up the rows that make one row of the file.
struct Band {
    shrink: usize,
    /// For each column, at full size.
    sums: Vec<[u16; 4]>,
}

impl Band {
    fn new(columns: usize, shrink: usize) -> Self {
        Self { shrink, sums: vec![[0; 4]; columns * shrink] }
    }

    fn add(&mut self, back: &[Rgba], front: &[Rgba]) {
        let mut blended = [CLEAR; STRETCH];
        for (start, sums) in (0..).step_by(STRETCH).zip(self.sums.chunks_mut(STRETCH)) {
            let [mut pixels, front] = [back, front].map(|row| &row[start..][..sums.len()]);
            if front != &[CLEAR; STRETCH][..sums.len()] {
                let blended = &mut blended[..sums.len()];
                blended.copy_from_slice(pixels);
                lay_over(blended, front);
                pixels = blended;
            }
            for (sum, &channel) in sums.as_flattened_mut().iter_mut().zip(pixels.as_flattened()) {
                // It cannot wrap, and the check would keep the loop from being vectorised.
                *sum = sum.wrapping_add(channel.into());
            }
        }
    }

    fn take_average(&mut self, row: &mut [Rgb]) {
        let count = self.shrink.pow(2) as u32;
        for (pixel, block) in row.iter_mut().zip(self.sums.chunks(self.shrink)) {
            let mut total = [0; 3];
            for [red, green, blue, _] in block {
                total[0] += u32::from(*red);
                total[1] += u32::from(*green);
                total[2] += u32::from(*blue);
            }
            *pixel = total.map(|total| (total / count) as u8);
        }
        self.sums.fill([0; 4]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::pixel::decode_png;
    use crate::scene::Colour;

    /// A blue backdrop of one row, with white in front from column 9,001 on.
    fn picture(size: Size) -> (Size, Vec<[u8; 4]>) {
        let (mut file, mut progress) = (Vec::new(), Vec::new());
        let part = |area: Rect| {
            let mut backdrop = Layer::new(Rect { bottom: area.top + 1, ..area });
            backdrop.fill(area, Colour::rgb(0, 0, 255));
            let mut level = Layer::new(area.grown(3));
            level.fill(Rect { left: 9001, ..area }, Colour::rgb(255, 255, 255));
            [backdrop, level]
        };
        let note = |done, total| {
            progress.push(total - done);
            Ok(())
        };
        write_png(&mut file, size, |_| part, note).unwrap();
        assert!(progress.is_sorted_by(|a, b| a > b) && progress.ends_with(&[0]));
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
        assert!(pixels.iter().all(|pixel| pixel[2] == 255));
    }
}
