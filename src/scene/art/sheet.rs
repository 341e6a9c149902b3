//! A PNG file, and how its folder's `sheets.toml` says to cut and play it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::num::NonZero;
use std::sync::OnceLock;

use serde::Deserialize;

use super::files;
use crate::scene::Size;

/// In pixels.
const LONGEST_SIDE: u32 = 4096;
const MOST_FRAMES: u32 = 1024;
const GLOW_BLOOM: f32 = 0.5;

/// One sheet. Two are equal if they come from the same declaration.
#[derive(Clone, Copy, Debug)]
pub struct Art(pub &'static LazySheet);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub art: Art,
    pub index: u32,
}

/// Read when it is first needed.
#[derive(Debug)]
pub struct LazySheet {
    /// Under `assets/art`, without `.png`.
    path: Cow<'static, str>,
    sheet: OnceLock<Sheet>,
}

#[derive(Debug)]
pub struct Sheet {
    pub png: Option<Cow<'static, [u8]>>,
    /// The pixels that shine.
    pub glow: Option<Cow<'static, [u8]>>,
    pub bloom: f32,
    frame: Size,
    columns: u32,
    rows: u32,
    ticks_per_frame: Option<NonZero<u32>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct SheetFile {
    frame: Option<[NonZero<u16>; 2]>,
    ticks: Option<NonZero<u32>>,
    bloom: Option<f32>,
}

/// `art!("things/bat")` is that PNG file. One that does not exist does not compile.
macro_rules! art {
    ($path:expr) => {{
        const _: &[u8] =
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/art/", $path, ".png"));
        static SHEET: $crate::scene::LazySheet = $crate::scene::LazySheet::new($path);
        $crate::scene::Art(&SHEET)
    }};
}
pub(crate) use art;

impl LazySheet {
    pub const fn new(path: &'static str) -> Self {
        Self { path: Cow::Borrowed(path), sheet: OnceLock::new() }
    }
}

impl Sheet {
    /// `path` may end in `.cut`, and then shares the description of the sheet that it goes with.
    fn load(path: &str) -> Self {
        let (folder, name) = path.trim_end_matches(".cut").rsplit_once('/').unwrap_or_default();
        let mut all: BTreeMap<String, SheetFile> =
            files::read_toml(&format!("{folder}/sheets.toml"));
        let SheetFile { frame, ticks, bloom } = all.remove(name).unwrap_or_default();
        let png = files::read(&format!("{path}.png"));
        let size = png.as_deref().and_then(png_size);
        if size.is_none() {
            files::report(path, format!("needs a PNG file of at most {LONGEST_SIDE} px a side"));
        }
        let [across, down] = size.unwrap_or([1, 1]);
        let mut frame = frame.map_or([across, down], |size| size.map(|side| side.get().into()));
        let count = across / frame[0] * (down / frame[1]);
        if across % frame[0] != 0 || down % frame[1] != 0 || count > MOST_FRAMES {
            files::report(path, format!("needs frames that fill it, {MOST_FRAMES} at most"));
            frame = [across, down];
        }
        let glow = files::read(&format!("{path}.glow.png"));
        Self {
            png: png.filter(|_| size.is_some()),
            bloom: bloom.unwrap_or(if glow.is_some() { GLOW_BLOOM } else { 0.0 }),
            glow,
            frame: Size::new(frame[0] as i32, frame[1] as i32),
            columns: across / frame[0],
            rows: down / frame[1],
            ticks_per_frame: ticks,
        }
    }
}

fn png_size(png: &[u8]) -> Option<[u32; 2]> {
    let (width, height) = png::Decoder::new(png).read_header_info().ok()?.size();
    (width.max(height) <= LONGEST_SIDE).then_some([width, height])
}

impl Art {
    /// For a sheet that data names. Each call takes a little memory for good.
    pub fn named(path: String) -> Self {
        Self(Box::leak(Box::new(LazySheet { path: path.into(), sheet: OnceLock::new() })))
    }

    /// One frame, from a player's file that is known to be whole and of this size.
    pub fn of_png(png: Vec<u8>, frame: Size) -> Self {
        let (png, ticks_per_frame) = (Some(png.into()), None);
        let sheet =
            Sheet { png, glow: None, bloom: 0.0, frame, columns: 1, rows: 1, ticks_per_frame };
        Self(Box::leak(Box::new(LazySheet { path: "a picture".into(), sheet: sheet.into() })))
    }

    /// As [`Self::named`], for one that need not exist.
    pub fn optional(path: String) -> Option<Self> {
        files::read(&format!("{path}.png")).map(|_| Self::named(path))
    }

    pub fn sheet(self) -> &'static Sheet {
        self.0.sheet.get_or_init(|| Sheet::load(&self.0.path))
    }

    pub fn report(self, fault: impl std::fmt::Display) {
        files::report(&self.0.path, fault);
    }

    /// Of one frame.
    pub fn size(self) -> Size {
        self.sheet().frame
    }

    /// The frames in one row.
    pub fn columns(self) -> u32 {
        self.sheet().columns
    }

    pub fn frames(self) -> u32 {
        self.sheet().columns * self.sheet().rows
    }

    pub fn is_animated(self) -> bool {
        self.sheet().ticks_per_frame.is_some()
    }

    /// Counting past the last frame starts again.
    pub fn frame(self, index: u32) -> Frame {
        Frame { art: self, index: index % self.frames() }
    }

    /// The frame of its loop, this many ticks in.
    pub fn frame_at(self, ticks: u32) -> Frame {
        self.frame(self.steps_in(ticks))
    }

    /// The same, for an animation that plays once. `None` when it is over.
    pub fn played_once(self, ticks: u32) -> Option<Frame> {
        (self.steps_in(ticks) < self.frames()).then(|| self.frame_at(ticks))
    }

    fn steps_in(self, ticks: u32) -> u32 {
        self.sheet().ticks_per_frame.map_or(ticks, |each| ticks / each)
    }
}

impl Frame {
    /// The frame of the same column, in another row of the sheet.
    pub fn in_row(self, row: u32) -> Self {
        let (columns, rows) = (self.art.columns(), self.art.sheet().rows);
        self.art.frame(row % rows * columns + self.index % columns)
    }
}

impl PartialEq for Art {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Art {}

impl Hash for Art {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        std::ptr::hash(self.0, hasher);
    }
}
