//! The sprite sheets, cut into frames of palette entries when they are first needed.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::palette::{PALETTE, PaletteIndex, decode_png};
use crate::scene::{Art, Frame};
use crate::sim::{Pixel, Side};

/// Opaque pixels side by side. Keeping only these makes empty space free to paint.
pub struct PixelRun {
    pub start: Pixel,
    pub colours: Box<[PaletteIndex]>,
}

struct DecodedFrame {
    facing_right: Vec<PixelRun>,
    facing_left: OnceLock<Vec<PixelRun>>,
}

static SHEETS: [OnceLock<Vec<DecodedFrame>>; Art::COUNT] = [const { OnceLock::new() }; Art::COUNT];

pub fn pixel_runs(frame: Frame, facing: Side) -> &'static [PixelRun] {
    let decoded = &SHEETS[frame.art.number()].get_or_init(|| cut(frame.art))[frame.index as usize];
    match facing {
        Side::Right => &decoded.facing_right,
        Side::Left => decoded.facing_left.get_or_init(|| {
            let mirror = |PixelRun { start, colours }: &PixelRun| PixelRun {
                start: Pixel::new(frame.art.size().width - start.x - colours.len() as i32, start.y),
                colours: colours.iter().rev().copied().collect(),
            };
            decoded.facing_right.iter().map(mirror).collect()
        }),
    }
}

fn cut(art: Art) -> Vec<DecodedFrame> {
    let (sheet, pixels) = decode_png(art.sheet().png);
    let (frame, mut known) = (art.size(), FxHashMap::default());
    let columns = sheet.width / frame.width;
    let cut_frame = |index: i32| {
        let mut pixel_runs = Vec::new();
        for y in 0..frame.height {
            let first =
                (index / columns * frame.height + y) * sheet.width + index % columns * frame.width;
            let mut x = 0;
            for run in pixels[first as usize..][..frame.width as usize]
                .chunk_by(|a, b| (a[3] == 0) == (b[3] == 0))
            {
                if run[0][3] != 0 {
                    let colours = run.iter().map(|&colour| {
                        *known.entry(colour).or_insert_with(|| PALETTE.closest(colour))
                    });
                    pixel_runs
                        .push(PixelRun { start: Pixel::new(x, y), colours: colours.collect() });
                }
                x += run.len() as i32;
            }
        }
        DecodedFrame { facing_right: pixel_runs, facing_left: OnceLock::new() }
    };
    (0..art.sheet().frames as i32).map(cut_frame).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::scene::{Shade, Sheet};

    #[test]
    fn every_sheet_has_the_frames_that_the_catalogue_says_and_keeps_to_the_palette() {
        for number in 0..Art::COUNT {
            let Sheet { png, frame, frames } = *Sheet::numbered(number);
            let (size, pixels) = decode_png(png);
            assert_eq!(
                (size.width % frame.width, size.height % frame.height),
                (0, 0),
                "sheet {number}"
            );
            assert_eq!(size.area() / frame.area(), frames as usize, "sheet {number}");
            for colour in pixels.into_iter().filter(|colour| colour[3] != 0).collect::<HashSet<_>>()
            {
                assert_eq!(
                    PALETTE.ramp(Shade::WARMEST).colour(PALETTE.closest(colour)),
                    colour,
                    "sheet {number}"
                );
            }
        }
    }
}
