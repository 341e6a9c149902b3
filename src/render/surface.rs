//! A rectangle of pixels, and copying bitmaps onto it.

use std::ops::Range;

use super::bitmap::{Bitmap, PixelSpan};
use super::lighting::share_lit;
use super::pixel::{Amounts, CLEAR, NOTHING, Quad, Rgba, blend_row, lay_over};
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
pub struct BlitSource<'a> {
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
        let colour = Quad::splat(colour);
        self.each_row(rect, |_, row| {
            blend_row(row, (NOTHING, NOTHING), |it, _, _| colour.over(it))
        });
    }

    /// With the frame's corner at `corner`, and each of its rows moved sideways by `shift`.
    pub fn blit(
        &mut self,
        source: BlitSource<'_>,
        corner: Pixel,
        clip: Rect,
        shift: impl Fn(i32) -> i32,
    ) {
        let (bitmap, Some(clip)) = (source.bitmap, clip.intersection(self.area)) else { return };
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
                source.paint(row, to, bitmap.span(run, start..end));
            }
        }
    }

    /// Takes the nearest pixel for each one in `bounds`.
    pub fn blit_transformed(
        &mut self,
        source: BlitSource<'_>,
        corner: Pixel,
        bounds: Rect,
        transform: Transform,
    ) {
        let step =
            transform.undo(Point::new(1.0, 0.0) + transform.pivot.into()) - transform.pivot.into();
        self.each_row(bounds, |start, row| {
            let first = transform.undo(Point::from(start) + Point::new(0.5, 0.5)) - corner.into();
            for (x, pixel) in (0..).zip(row.chunks_mut(1)) {
                if let Some(span) = source.bitmap.pixel((first + step * x as f32).floor()) {
                    source.paint(pixel, start.offset(x, 0), span);
                }
            }
        });
    }
}

impl BlitSource<'_> {
    /// `row` starts at `to`.
    #[inline]
    fn paint(self, row: &mut [Rgba], to: Pixel, PixelSpan { dark, lit, is_opaque }: PixelSpan<'_>) {
        let pixels = match (self.exposure, lit) {
            (Exposure::Mixed(lightmap), Some(lit)) if lightmap.has_light(to, row.len()) => {
                return self.paint_mixed(row, [dark, lit], lightmap.brightness(to));
            }
            (Exposure::Lit, Some(lit)) => lit,
            _ => dark,
        };
        match self.blend {
            Blend::Over(u8::MAX) if is_opaque => row.copy_from_slice(pixels),
            Blend::Over(u8::MAX) => lay_over(row, pixels),
            blend => {
                blend_row(row, (pixels, NOTHING), |under, top, _| blend.apply(top.into(), under))
            }
        }
    }

    fn paint_mixed(self, row: &mut [Rgba], [dark, lit]: [&[Rgba]; 2], light: &[Brightness]) {
        const BATCH: usize = 64;
        for (index, row) in (0..).step_by(BATCH).zip(row.chunks_mut(BATCH)) {
            let mixed = &mut [CLEAR; BATCH][..row.len()];
            mixed.copy_from_slice(&dark[index..][..row.len()]);
            blend_row(mixed, (&lit[index..], &light[index..]), |dark, lit, light| match light {
                [Brightness::DARK, Brightness::DARK, Brightness::DARK, Brightness::DARK] => dark,
                _ => dark.mixed(lit.into(), share_lit(light)),
            });
            blend_row(row, (mixed, NOTHING), |under, top, _| self.blend.apply(top.into(), under));
        }
    }
}

impl Blend {
    #[inline(always)]
    fn apply(self, top: Quad, under: Quad) -> Quad {
        match self {
            Self::Over(u8::MAX) => top.over(under),
            Self::Over(opacity) => top.scaled(Amounts::splat(opacity)).over(under),
            Self::Flat(colour) => Quad::splat(colour).scaled(top.opacity()).over(under),
            Self::Erase => under.scaled(top.opacity().rest()),
        }
    }
}
