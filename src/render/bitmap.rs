//! A picture that is ready to paint: as it is in the dark, and as it is in the light.

use std::ops::Range;

use super::pixel::{CLEAR, Rgba};
use crate::scene::Rect;

pub struct Bitmap {
    /// From its frame's top left corner. Bloom makes it larger than the frame.
    pub area: Rect,
    dark: Vec<Rgba>,
    /// Empty if light does not change it.
    lit: Vec<Rgba>,
    /// Painting only these makes empty space free.
    runs: Vec<Run>,
    /// The index of each row's first run, and then their count.
    row_starts: Vec<u32>,
}

/// Pixels side by side that are not clear.
pub struct Run {
    pub columns: Range<i32>,
    pub is_opaque: bool,
}

impl Bitmap {
    pub fn new(area: Rect, dark: Vec<Rgba>, lit: Vec<Rgba>) -> Self {
        let width = area.size().width as usize;
        let (mut runs, mut row_starts) = (Vec::new(), vec![0]);
        let other = if lit.is_empty() { &dark } else { &lit };
        for (dark, lit) in dark.chunks(width).zip(other.chunks(width)) {
            // `None` where it is clear.
            let is_opaque = |x: usize| {
                (dark[x] != CLEAR || lit[x] != CLEAR).then_some(dark[x][3] & lit[x][3] == u8::MAX)
            };
            let mut start = 0;
            while start < width {
                let kind = is_opaque(start);
                let end = (start + 1..width).find(|&x| is_opaque(x) != kind).unwrap_or(width);
                let columns = area.left + start as i32..area.left + end as i32;
                runs.extend(kind.map(|is_opaque| Run { columns, is_opaque }));
                start = end;
            }
            row_starts.push(runs.len() as u32);
        }
        Self { area, dark, lit, runs, row_starts }
    }

    /// About the middle of its frame.
    pub fn mirrored(&self) -> Self {
        let width = self.area.size().width as usize;
        let mirror = |pixels: &[Rgba]| {
            pixels.chunks(width).flat_map(|row| row.iter().rev()).copied().collect()
        };
        Self::new(self.area, mirror(&self.dark), mirror(&self.lit))
    }

    pub fn runs(&self, y: i32) -> &[Run] {
        let row = (y - self.area.top) as usize;
        &self.runs[self.row_starts[row] as usize..self.row_starts[row + 1] as usize]
    }

    pub fn dark(&self) -> &[Rgba] {
        &self.dark
    }

    pub fn lit(&self) -> &[Rgba] {
        if self.takes_light() { &self.lit } else { &self.dark }
    }

    pub fn takes_light(&self) -> bool {
        !self.lit.is_empty()
    }
}
