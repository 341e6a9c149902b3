//! A picture that is ready to paint: as it is in the dark, and as it is in the light.

use std::ops::Range;

use super::pixel::{CLEAR, Rgba};
use crate::scene::Rect;
use crate::sim::Pixel;

/// Runs start and end on multiples of this many pixels, which are blended together.
const STEP: usize = 4;
/// In pixels. Blending fewer is quicker than starting another run to copy them.
const SHORTEST_COPY: usize = 24;

/// It keeps only runs of pixels, so empty space costs neither time nor memory.
pub struct Bitmap {
    /// From its frame's top left corner. Bloom makes it larger than the frame.
    pub area: Rect,
    dark: Box<[Rgba]>,
    /// Empty if light does not change it.
    lit: Box<[Rgba]>,
    runs: Box<[PixelRun]>,
    /// The index of each row's first run, and then their count.
    row_starts: Box<[u32]>,
}

pub struct PixelRun {
    pub columns: Range<i32>,
    pub is_opaque: bool,
    /// The index of its first pixel.
    first: u32,
}

/// Some pixels of a bitmap, side by side.
#[derive(Clone, Copy)]
pub struct PixelSpan<'a> {
    pub dark: &'a [Rgba],
    pub lit: Option<&'a [Rgba]>,
    pub is_opaque: bool,
}

impl Bitmap {
    /// From whole pictures, row by row.
    pub fn new(area: Rect, dark: &[Rgba], lit: Option<&[Rgba]>) -> Self {
        let width = area.size().width as usize;
        let (mut runs, mut row_starts, mut kept, mut count) = (Vec::new(), vec![0], Vec::new(), 0);
        for start in (0..dark.len()).step_by(width) {
            let [dark_row, lit_row] = [dark, lit.unwrap_or(dark)].map(|it| &it[start..][..width]);
            for (columns, is_opaque) in runs_of(dark_row, lit_row) {
                let placed = area.left + columns.start as i32..area.left + columns.end as i32;
                runs.push(PixelRun { columns: placed, is_opaque, first: count as u32 });
                kept.push(start + columns.start..start + columns.end);
                count += columns.len();
            }
            row_starts.push(runs.len() as u32);
        }
        let keep = |pixels: &[Rgba]| {
            let mut packed = Vec::with_capacity(count);
            for range in &kept {
                packed.extend_from_slice(&pixels[range.clone()]);
            }
            packed.into_boxed_slice()
        };
        let (dark, lit) = (keep(dark), lit.map(keep).unwrap_or_default());
        Self { area, dark, lit, runs: runs.into(), row_starts: row_starts.into() }
    }

    /// About the middle of its frame.
    pub fn mirrored(&self) -> Self {
        let (count, sum) = (self.dark.len(), self.area.left + self.area.right);
        // Reversing all the pixels turns each run round, and puts it as far from the other end.
        let mirror = |PixelRun { columns, is_opaque, first }: &PixelRun| PixelRun {
            columns: sum - columns.end..sum - columns.start,
            is_opaque: *is_opaque,
            first: (count - columns.len()) as u32 - first,
        };
        let runs = (self.area.top..self.area.bottom).flat_map(|y| self.runs(y).iter().rev());
        let [dark, lit] = [&self.dark, &self.lit].map(|it| it.iter().rev().copied().collect());
        Self {
            dark,
            lit,
            runs: runs.map(mirror).collect(),
            row_starts: self.row_starts.clone(),
            ..*self
        }
    }

    /// From the left.
    #[inline]
    pub fn runs(&self, y: i32) -> &[PixelRun] {
        let row = (y - self.area.top) as usize;
        &self.runs[self.row_starts[row] as usize..self.row_starts[row + 1] as usize]
    }

    #[inline]
    pub fn span(&self, run: &PixelRun, columns: Range<i32>) -> PixelSpan<'_> {
        let first = run.first as usize + (columns.start - run.columns.start) as usize;
        let range = first..first + columns.len();
        PixelSpan {
            dark: &self.dark[range.clone()],
            lit: self.lit.get(range),
            is_opaque: run.is_opaque,
        }
    }

    /// `None` where there is no run.
    pub fn pixel(&self, at: Pixel) -> Option<PixelSpan<'_>> {
        let runs = self.area.contains(at).then(|| self.runs(at.y))?;
        let run = runs.iter().find(|run| run.columns.contains(&at.x))?;
        Some(self.span(run, at.x..at.x + 1))
    }
}

/// The parts of a row that are not clear, and whether each is opaque.
fn runs_of(dark: &[Rgba], lit: &[Rgba]) -> Vec<(Range<usize>, bool)> {
    let kinds = Vec::from_iter(dark.chunks(STEP).zip(lit.chunks(STEP)).map(|(dark, lit)| {
        let bits = dark.iter().chain(lit).map(|&pixel| u32::from_ne_bytes(pixel));
        let (any, all) = bits.fold((0, u32::MAX), |(any, all), bits| (any | bits, all & bits));
        (any.to_ne_bytes() != CLEAR).then_some(all.to_ne_bytes()[3] == u8::MAX)
    }));
    let (mut runs, mut start) = (Vec::<(Range<usize>, bool)>::new(), 0);
    for like in kinds.chunk_by(|a, b| a == b) {
        let end = (start + like.len() * STEP).min(dark.len());
        let is_opaque = like[0].map(|is_opaque| is_opaque && end - start >= SHORTEST_COPY);
        match (runs.last_mut(), is_opaque) {
            (_, None) => {}
            (Some((last, false)), Some(false)) if last.end + STEP >= start => last.end = end,
            (_, Some(is_opaque)) => runs.push((start..end, is_opaque)),
        }
        start = end;
    }
    runs
}
