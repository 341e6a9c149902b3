//! A sheet's first frame, made small. Only the small picture is kept, since a palette shows the
//! large sheets of every place.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use crate::render::pixel::{CLEAR, Rgba, decode_png, lay_over, premultiplied};
use crate::render::surface::Surface;
use crate::scene::{Art, Colour, Rect, Size};
use crate::sim::Pixel;

/// Past this many all are forgotten. A window that is being resized asks for ever more sizes.
const MOST_KEPT: usize = 512;

/// By sheet, width and height.
type Thumbnails = FxHashMap<(Art, i32, i32), Arc<[Rgba]>>;

static KEPT: LazyLock<Mutex<Thumbnails>> = LazyLock::new(Mutex::default);

/// Stretched to fill `rect`.
pub fn draw(surface: &mut Surface, rect: Rect, art: Art) {
    let (size, mut kept) = (rect.size(), KEPT.lock().unwrap_or_else(PoisonError::into_inner));
    if kept.len() > MOST_KEPT {
        kept.clear();
    }
    let pixels = kept
        .entry((art, size.width, size.height))
        .or_insert_with(|| resized(&first_frame(art), art.size(), size).collect());
    surface.each_row(rect, |start, row| lay_over(row, &pixels[rect.index_of(start)..]));
}

/// With whatever shines in it. A file that is missing or damaged gives a clear one.
fn first_frame(art: Art) -> Vec<Rgba> {
    let (sheet, frame) = (art.sheet(), Rect::new(Pixel::default(), art.size()));
    let mut pixels = vec![CLEAR; art.size().area()];
    let files = [&sheet.png, &sheet.glow].into_iter().flatten();
    for (size, colours) in files.filter_map(|png| decode_png(png).ok()) {
        let whole = Rect::new(Pixel::default(), size);
        let colour_at = |pixel| match whole.contains(pixel).then(|| colours[whole.index_of(pixel)])
        {
            Some([red, green, blue, opacity]) => {
                premultiplied(Colour { rgb: [red, green, blue], opacity })
            }
            None => CLEAR,
        };
        lay_over(&mut pixels, &Vec::from_iter(frame.pixels().map(colour_at)));
    }
    pixels
}

/// Each new pixel is the mean of the old ones that it covers.
fn resized(pixels: &[Rgba], from: Size, to: Size) -> impl Iterator<Item = Rgba> {
    let old = Rect::new(Pixel::default(), from);
    Rect::new(Pixel::default(), to).pixels().map(move |Pixel { x, y }| {
        let (left, top) = (x * from.width / to.width, y * from.height / to.height);
        let right = ((x + 1) * from.width / to.width).max(left + 1);
        let bottom = ((y + 1) * from.height / to.height).max(top + 1);
        let (covered, mut sums) = (Rect { left, top, right, bottom }, [0; 4]);
        for pixel in covered.pixels().filter_map(|pixel| pixels.get(old.index_of(pixel))) {
            for (sum, &channel) in sums.iter_mut().zip(pixel) {
                *sum += usize::from(channel);
            }
        }
        sums.map(|sum| (sum / covered.size().area()) as u8)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_smaller_picture_is_a_mean_and_a_larger_one_repeats() {
        let (pixels, size) = ([[200; 4], CLEAR], Size::new(2, 1));
        assert!(resized(&pixels, size, Size::new(1, 1)).eq([[100; 4]]));
        assert!(resized(&pixels, size, Size::new(4, 1)).eq([[200; 4], [200; 4], CLEAR, CLEAR]));
    }
}
