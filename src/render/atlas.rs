//! The sheets, cut into frames and coloured for their ink when they are first needed.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use itertools::izip;
use rustc_hash::FxHashMap;

use super::bitmap::Bitmap;
use super::bloom::bloom;
use super::grading::Grade;
use super::pixel::{CLEAR, Rgba, decode_png, over, scaled};
use crate::level::Lighting;
use crate::scene::{Art, Atmosphere, Frame, Ink, Rect, Size, Sprite};
use crate::sim::{Pixel, Side};

pub struct Frames(Vec<(Bitmap, OnceLock<Bitmap>)>);

#[derive(Default)]
struct Atlas {
    /// Only one place's sheets are kept, since they take megabytes.
    atmosphere: Option<Atmosphere>,
    sheets: FxHashMap<(Art, Ink, Option<Atmosphere>), Arc<Frames>>,
}

static ATLAS: LazyLock<Mutex<Atlas>> = LazyLock::new(Mutex::default);

pub fn frames(art: Art, ink: Ink, atmosphere: Option<Atmosphere>) -> Arc<Frames> {
    let key = match ink {
        Ink::Glowing | Ink::Flat(_) | Ink::Erase => (art, Ink::Glowing, None),
        _ => (art, ink, atmosphere),
    };
    let mut atlas = ATLAS.lock().unwrap_or_else(PoisonError::into_inner);
    if key.2.is_some() && key.2 != atlas.atmosphere {
        atlas.atmosphere = key.2;
        atlas.sheets.retain(|key, _| key.2.is_none());
    }
    Arc::clone(atlas.sheets.entry(key).or_insert_with(|| Arc::new(Frames::load(art, key.1, key.2))))
}

/// In pixels: as far as the last column that is not clear.
pub fn inked_width(frame: Frame) -> Option<i32> {
    let frames = frames(frame.art, Ink::Glowing, None);
    let bitmap = frames.get(frame, Side::Right);
    let rows = bitmap.area.top..bitmap.area.bottom;
    rows.filter_map(|y| Some(bitmap.runs(y).last()?.columns.end)).max()
}

impl Frames {
    pub fn get(&self, frame: Frame, facing: Side) -> &Bitmap {
        let (right, left) = &self.0[frame.index as usize];
        match facing {
            Side::Right => right,
            Side::Left => left.get_or_init(|| right.mirrored()),
        }
    }

    fn load(art: Art, ink: Ink, atmosphere: Option<Atmosphere>) -> Self {
        let sheet = art.sheet();
        let is_day = atmosphere.is_some_and(|it| it.lighting == Lighting::Day);
        let picture = SheetPixels::decode(art, sheet.png.as_deref());
        let glow =
            sheet.glow.as_deref().filter(|_| !is_day).map(|it| SheetPixels::decode(art, Some(it)));
        let has_bloom = sheet.bloom > 0.0 && !is_day;
        let margin = if has_bloom { Sprite::BLOOM_REACH } else { 0 };
        let area = Rect::new(Pixel::default(), art.size()).grown(margin);
        let (unlit, lit) = Grade::of(ink, atmosphere);
        let frame = |index| {
            let glow = glow.as_ref().map(|glow| glow.frame(index, area, None));
            let halo = has_bloom.then(|| match &glow {
                Some(glow) => bloom(glow, area.size(), sheet.bloom),
                None => bloom(&picture.frame(index, area, None), area.size(), sheet.bloom),
            });
            let plane = |grade| {
                with_glow(picture.frame(index, area, grade), glow.as_deref(), halo.as_deref())
            };
            let lit = lit.as_ref().map(|grade| plane(Some(grade))).unwrap_or_default();
            (Bitmap::new(area, plane(unlit.as_ref()), lit), OnceLock::new())
        };
        Self((0..art.frames()).map(frame).collect())
    }
}

/// Whatever glows stays crisp, in front of its own bloom.
fn with_glow(mut pixels: Vec<Rgba>, glow: Option<&[Rgba]>, halo: Option<&[Rgba]>) -> Vec<Rgba> {
    for (pixel, &halo) in izip!(&mut pixels, halo.unwrap_or_default()) {
        *pixel = if glow.is_some() { over(halo, *pixel) } else { over(*pixel, halo) };
    }
    for (pixel, &glow) in izip!(&mut pixels, glow.unwrap_or_default()) {
        *pixel = over(glow, *pixel);
    }
    pixels
}

struct SheetPixels {
    art: Art,
    size: Size,
    pixels: Vec<[u8; 4]>,
}

impl SheetPixels {
    /// A file that is missing or damaged gives a clear sheet.
    fn decode(art: Art, png: Option<&[u8]>) -> Self {
        let decoded = png.and_then(|png| decode_png(png).map_err(|error| art.report(error)).ok());
        let (size, pixels) = decoded.unwrap_or_default();
        Self { art, size, pixels }
    }

    /// `area` is measured from the frame's corner, and is clear beyond the frame.
    fn frame(&self, index: u32, area: Rect, grade: Option<&Grade>) -> Vec<Rgba> {
        let (size, columns) = (self.art.size(), self.art.columns());
        let corner = Pixel::new(
            (index % columns) as i32 * size.width,
            (index / columns) as i32 * size.height,
        );
        let sheet = Rect::new(Pixel::new(-corner.x, -corner.y), self.size);
        let mut pixels = vec![CLEAR; area.size().area()];
        let Some(part) = Rect::new(Pixel::default(), size).intersection(sheet) else {
            return pixels;
        };
        // Art has runs of one colour, so the last answer often does again.
        let mut last = (CLEAR, CLEAR);
        for start in (part.top..part.bottom).map(|y| Pixel::new(part.left, y)) {
            let row = &self.pixels[sheet.index_of(start)..][..part.size().width as usize];
            for (pixel, &colour @ [red, green, blue, opacity]) in
                pixels[area.index_of(start)..].iter_mut().zip(row)
            {
                if colour != last.0 {
                    let [red, green, blue] =
                        grade.map_or([red, green, blue], |it| it.apply([red, green, blue]));
                    last = (colour, scaled([red, green, blue, u8::MAX], opacity));
                }
                *pixel = last.1;
            }
        }
        pixels
    }
}
