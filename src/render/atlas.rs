//! The sheets, cut into frames and coloured for their ink when they are first needed.

use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};
use std::thread;

use rustc_hash::FxHashMap;

use super::bitmap::{Bitmap, PixelRun};
use super::bloom::bloom;
use super::grading::Grade;
use super::pixel::{CLEAR, Rgba, decode_png, lay_over, premultiplied};
use crate::scene::{Art, Atmosphere, Colour, Frame, Ink, Palette, Rect, Size, Sprite};
use crate::sim::{Pixel, Side};

/// Each as it faces right, and left.
struct Frames(Vec<(Bitmap, OnceLock<Bitmap>)>);

/// A sheet in one ink. It is loaded by the first thread that asks for a frame.
pub struct AtlasEntry {
    key: Key,
    frames: OnceLock<Frames>,
}

type Key = (Art, Ink, Option<Atmosphere>);

#[derive(Default)]
struct Atlas {
    /// Only one place's sheets are kept, since they take megabytes.
    atmosphere: Option<Atmosphere>,
    entries: FxHashMap<Key, Arc<AtlasEntry>>,
}

static ATLAS: LazyLock<Mutex<Atlas>> = LazyLock::new(Mutex::default);

pub fn entry(art: Art, ink: Ink, atmosphere: Option<Atmosphere>) -> Arc<AtlasEntry> {
    let key = match ink {
        Ink::Glowing => (art, ink, None),
        Ink::Flat(_) | Ink::Erase => (art, Ink::Erase, None),
        _ => (art, ink, atmosphere),
    };
    let mut atlas = ATLAS.lock().unwrap_or_else(PoisonError::into_inner);
    if is_of_place(&key) && key.2 != atlas.atmosphere {
        atlas.atmosphere = key.2;
        atlas.entries.retain(|key, _| !is_of_place(key));
    }
    Arc::clone(
        atlas
            .entries
            .entry(key)
            .or_insert_with(|| Arc::new(AtlasEntry { key, frames: OnceLock::new() })),
    )
}

/// The map and the story's paintings count as the skies of one more place.
fn is_of_place(&(_, ink, atmosphere): &Key) -> bool {
    atmosphere.is_some() || ink == Ink::Sky
}

/// Loads sheets on another thread, so that no frame hitches when they come into view.
pub fn preload(sheets: &[(Art, Ink)], atmosphere: Option<Atmosphere>) {
    let entries = sheets.iter().map(|&(art, ink)| entry(art, ink, atmosphere));
    // One that another thread has in hand already has a weak pointer.
    let is_wanted =
        |entry: &Arc<AtlasEntry>| entry.frames.get().is_none() && Arc::weak_count(entry) == 0;
    let wanted = Vec::from_iter(entries.filter(is_wanted).map(|entry| Arc::downgrade(&entry)));
    if !wanted.is_empty() {
        // Without a thread, each is loaded when it is needed.
        let load = move || {
            for entry in wanted.iter().filter_map(Weak::upgrade) {
                entry.frames();
            }
        };
        thread::Builder::new().spawn(load).ok();
    }
}

/// In pixels: as far as the last column that is not clear.
pub fn inked_width(frame: Frame) -> Option<i32> {
    let entry = entry(frame.art, Ink::Erase, None);
    let bitmap = entry.bitmap(frame, Side::Right);
    let runs = (bitmap.area.top..bitmap.area.bottom).flat_map(|y| bitmap.runs(y));
    let end = |run: &PixelRun| {
        let last =
            bitmap.span(run, run.columns.clone()).dark.iter().rposition(|&it| it != CLEAR)?;
        Some(run.columns.start + last as i32 + 1)
    };
    runs.filter_map(end).max()
}

impl AtlasEntry {
    pub fn bitmap(&self, frame: Frame, facing: Side) -> &Bitmap {
        let (right, left) = &self.frames().0[frame.index as usize];
        match facing {
            Side::Right => right,
            Side::Left => left.get_or_init(|| right.mirrored()),
        }
    }

    fn frames(&self) -> &Frames {
        self.frames.get_or_init(|| Frames::load(self.key))
    }
}

impl Frames {
    fn load((art, ink, atmosphere): Key) -> Self {
        let sheet = art.sheet();
        let palette = atmosphere.map(|it| it.palette);
        let is_day = palette == Some(Palette::Day) || matches!(ink, Ink::DistantByDay(_));
        let picture = SheetPixels::decode(art, sheet.png.as_deref());
        let glow =
            sheet.glow.as_deref().filter(|_| !is_day).map(|it| SheetPixels::decode(art, Some(it)));
        let has_bloom = sheet.bloom > 0.0 && !is_day && ink != Ink::Erase;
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
            // Nothing glows by day.
            let lit = lit.as_ref().map(|grade| match palette {
                Some(Palette::ShadedDay) => picture.frame(index, area, Some(grade)),
                _ => plane(Some(grade)),
            });
            (Bitmap::new(area, &plane(unlit.as_ref()), lit.as_deref()), OnceLock::new())
        };
        Self((0..art.frames()).map(frame).collect())
    }
}

/// Whatever glows stays crisp, in front of its own bloom.
fn with_glow(body: Vec<Rgba>, glow: Option<&[Rgba]>, halo: Option<&[Rgba]>) -> Vec<Rgba> {
    let (mut pixels, above) = match (glow, halo) {
        (None, Some(halo)) => (halo.to_vec(), [Some(&*body), None]),
        _ => (body, [halo, glow]),
    };
    for top in above.into_iter().flatten() {
        lay_over(&mut pixels, top);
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
                    let rgb = grade.map_or([red, green, blue], |it| it.apply([red, green, blue]));
                    last = (colour, premultiplied(Colour { rgb, opacity }));
                }
                *pixel = last.1;
            }
        }
        pixels
    }
}
