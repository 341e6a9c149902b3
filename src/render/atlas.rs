//! The sprite sheets, cut into frames of palette entries when they are first needed.

use std::sync::{LazyLock, OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::palette::{PALETTE, PaletteIndex, decode_png};
use crate::scene::{Art, Frame};
use crate::sim::{Pixel, Side};

/// Opaque pixels side by side. Keeping only these makes empty space free to paint.
pub struct PixelRun {
    pub start: Pixel,
    pub colours: Box<[PaletteIndex]>,
    pub rgba: Box<[[u8; 4]]>,
}

struct DecodedFrame {
    facing_right: Vec<PixelRun>,
    facing_left: OnceLock<Vec<PixelRun>>,
}

static SHEETS: LazyLock<RwLock<FxHashMap<Art, &[DecodedFrame]>>> = LazyLock::new(RwLock::default);

fn decoded(art: Art) -> &'static [DecodedFrame] {
    let known = SHEETS.read().unwrap_or_else(PoisonError::into_inner).get(&art).copied();
    known.unwrap_or_else(|| {
        let mut sheets = SHEETS.write().unwrap_or_else(PoisonError::into_inner);
        sheets.entry(art).or_insert_with(|| decode_sheet(art).leak())
    })
}

pub fn pixel_runs(frame: Frame, facing: Side) -> &'static [PixelRun] {
    let decoded = &decoded(frame.art)[frame.index as usize];
    match facing {
        Side::Right => &decoded.facing_right,
        Side::Left => decoded.facing_left.get_or_init(|| {
            let mirror = |PixelRun { start, colours, rgba }: &PixelRun| PixelRun {
                rgba: rgba.iter().rev().copied().collect(),
                start: Pixel::new(frame.art.size().width - start.x - colours.len() as i32, start.y),
                colours: colours.iter().rev().copied().collect(),
            };
            decoded.facing_right.iter().map(mirror).collect()
        }),
    }
}

fn decode_sheet(art: Art) -> Vec<DecodedFrame> {
    let (sheet, pixels) = decode_png(art.0.png);
    let (frame, mut cache) = (art.size(), FxHashMap::default());
    let mut to_entry = |&colour| *cache.entry(colour).or_insert_with(|| PALETTE.closest(colour));
    let columns = sheet.width / frame.width;
    let decode_frame = |index: i32| {
        let (left, top) = (index % columns * frame.width, index / columns * frame.height);
        let mut runs = Vec::new();
        for y in 0..frame.height {
            let row = &pixels[((top + y) * sheet.width + left) as usize..][..frame.width as usize];
            let mut start = Pixel::new(0, y);
            for run in row.chunk_by(|a, b| (a[3] == 0) == (b[3] == 0)) {
                if run[0][3] != 0 {
                    let colours = run.iter().map(&mut to_entry).collect();
                    let scale = |c: &[u8; 4]| super::palette::scaled([c[0], c[1], c[2], 255], c[3]);
                    runs.push(PixelRun { start, colours, rgba: run.iter().map(scale).collect() });
                }
                start.x += run.len() as i32;
            }
        }
        DecodedFrame { facing_right: runs, facing_left: OnceLock::new() }
    };
    (0..art.frames() as i32).map(decode_frame).collect()
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::{Path, PathBuf};

    use itertools::Itertools;

    use super::*;
    use crate::scene::Shade;

    fn files_under(path: PathBuf) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(&path) else { return vec![path] };
        entries.flatten().flat_map(|entry| files_under(entry.path())).collect()
    }

    #[test]
    fn every_sheet_keeps_to_the_palette() {
        let files = files_under(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/art"));
        assert!(files.len() > 100);
        for path in files {
            let pixels = decode_png(&fs::read(&path).unwrap()).1;
            for colour in pixels.into_iter().filter(|colour| colour[3] != 0).unique() {
                let closest = PALETTE.ramp(Shade::WARMEST).colour(PALETTE.closest(colour));
                assert_eq!(closest, colour, "{path:?}");
            }
        }
    }
}
