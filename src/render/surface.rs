//! A rectangle of pixels, and copying bitmaps onto it.

use std::ops::Range;

use itertools::izip;

use super::bitmap::Bitmap;
use super::lighting::share_lit;
use super::pixel::{CLEAR, Rgba, mixed, over, scaled};
use crate::scene::{Brightness, Lightmap, Point, Rect, Transform};
use crate::sim::Pixel;

#[derive(Default)]
pub struct Surface {
    pub area: Rect,
    /// Row by row.
    pub pixels: Vec<Rgba>,
}

/// Which of a bitmap's two pictures is painted.
#[derive(Clone, Copy)]
pub enum Exposure<'a> {
    Dark,
    Lit,
    /// Each pixel as this says.
    Mixed(&'a Lightmap),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blend {
    /// With this opacity.
    Over(u8),
    /// This colour, in the bitmap's shape.
    Flat(Rgba),
    Erase,
}

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    pub bitmap: &'a Bitmap,
    pub exposure: Exposure<'a>,
    pub blend: Blend,
}

impl Surface {
    pub fn clear(&mut self, area: Rect) {
        self.area = area;
        self.pixels.clear();
        self.pixels.resize(area.size().area(), CLEAR);
    }

    pub fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [Rgba] {
        &mut self.pixels[self.area.index_of(Pixel::new(columns.start, y))..][..columns.len()]
    }

    /// Gives each row of `rect` that may be painted, with its first pixel.
    pub fn each_row(&mut self, rect: Rect, mut paint: impl FnMut(Pixel, &mut [Rgba])) {
        let rect = rect.intersection(self.area).unwrap_or_default();
        for y in rect.top..rect.bottom {
            paint(Pixel::new(rect.left, y), self.row(y, rect.left..rect.right));
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: Rgba) {
        self.each_row(rect, |_, row| {
            for pixel in row {
                *pixel = over(colour, *pixel);
            }
        });
    }

    /// With the frame's corner at `corner`, and each of its rows moved sideways by `shift`.
    pub fn blit(
        &mut self,
        brush: Brush<'_>,
        corner: Pixel,
        clip: Rect,
        shift: impl Fn(i32) -> i32,
    ) {
        let (bitmap, Some(clip)) = (brush.bitmap, clip.intersection(self.area)) else { return };
        let rows = bitmap.area.top.max(clip.top - corner.y)
            ..bitmap.area.bottom.min(clip.bottom - corner.y);
        for y in rows {
            let (left, runs) = (corner.x + shift(y), bitmap.runs(y));
            let (first, last) = (clip.left - left, clip.right - left);
            let runs = &runs[runs.partition_point(|run| run.columns.end <= first)..];
            for run in runs.iter().take_while(|run| run.columns.start < last) {
                let (start, end) = (run.columns.start.max(first), run.columns.end.min(last));
                let to = Pixel::new(left + start, corner.y + y);
                let row = self.row(to.y, to.x..left + end);
                brush.paint(row, to, bitmap.area.index_of(Pixel::new(start, y)), run.is_opaque);
            }
        }
    }

    /// Takes the nearest pixel for each one in `bounds`.
    pub fn blit_transformed(
        &mut self,
        brush: Brush<'_>,
        corner: Pixel,
        bounds: Rect,
        transform: Transform,
    ) {
        let area = brush.bitmap.area;
        let step =
            transform.undo(Point::new(1.0, 0.0) + transform.pivot.into()) - transform.pivot.into();
        self.each_row(bounds, |start, row| {
            let first = transform.undo(Point::from(start) + Point::new(0.5, 0.5)) - corner.into();
            for (x, pixel) in (0..).zip(row.chunks_mut(1)) {
                let from = (first + step * x as f32).floor();
                if area.contains(from) {
                    brush.paint(pixel, start.offset(x, 0), area.index_of(from), false);
                }
            }
        });
    }
}

impl Brush<'_> {
    /// Paints `row`, which starts at `to`, from the bitmap's pixels that start at `index`.
    #[inline]
    fn paint(self, row: &mut [Rgba], to: Pixel, index: usize, is_opaque: bool) {
        let [dark, lit] =
            [self.bitmap.dark(), self.bitmap.lit()].map(|it| &it[index..][..row.len()]);
        match self.exposure {
            Exposure::Lit => self.blend.paint(row, lit.iter().copied(), is_opaque),
            Exposure::Mixed(lightmap) if self.bitmap.takes_light() => {
                let light = &lightmap.brightness(to)[..row.len()];
                if light.iter().fold(0, |any, brightness| any | brightness.0) == Brightness::DARK.0
                {
                    return self.blend.paint(row, dark.iter().copied(), is_opaque);
                }
                let pixels = izip!(dark, lit, light)
                    .map(|(&dark, &lit, &light)| mixed(dark, lit, share_lit(light)));
                self.blend.paint(row, pixels, is_opaque)
            }
            Exposure::Dark | Exposure::Mixed(_) => {
                self.blend.paint(row, dark.iter().copied(), is_opaque)
            }
        }
    }
}

impl Blend {
    #[inline]
    fn paint(self, row: &mut [Rgba], pixels: impl Iterator<Item = Rgba>, is_opaque: bool) {
        match self {
            Self::Over(u8::MAX) if is_opaque => combine(row, pixels, |top, _| top),
            Self::Over(u8::MAX) => combine(row, pixels, over),
            Self::Over(opacity) => {
                combine(row, pixels, |top, under| over(scaled(top, opacity), under))
            }
            // Bloom is brighter than it is opaque, and is no part of the shape.
            Self::Flat(colour) => combine(row, pixels, |top, under| {
                let is_bloom = top[..3].iter().any(|&channel| channel > top[3]);
                if is_bloom { under } else { over(scaled(colour, top[3]), under) }
            }),
            Self::Erase => combine(row, pixels, |top, under| scaled(under, !top[3])),
        }
    }
}

#[inline]
fn combine(
    row: &mut [Rgba],
    pixels: impl Iterator<Item = Rgba>,
    blend: impl Fn(Rgba, Rgba) -> Rgba,
) {
    for (under, top) in row.iter_mut().zip(pixels) {
        *under = blend(top, *under);
    }
}
