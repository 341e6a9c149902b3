//! The pixels that the sun reaches, a row at a time: `Sunlight::reaches` without a ray for each.
//!
//! The rays are parallel, so each is known by where it crosses the level's top edge. A row of
//! bricks stops some ranges of them, and what is left is a list of open ranges.

use std::ops::Range;

use crate::level::{Cell, Level, Tile};
use crate::scene::Rect;
use crate::sim::{Pixel, Sunlight, TILE_PIXELS};

/// Rays are counted in these parts of a pixel, in which each one through a pixel's middle is whole.
const PIXEL: i64 = 2 * Sunlight::RISE as i64;
const CELL: i64 = PIXEL * TILE_PIXELS as i64;

type Rays = Range<i64>;

/// Calls `lit` with a row of `area`, and a range of its columns.
pub fn lit_spans(sun: Sunlight, level: &Level, area: Rect, mut lit: impl FnMut(i32, Range<i32>)) {
    let sweep = Sweep { run: sun.run.into(), level };
    let [first, last] = [area.top, area.bottom - 1].map(|y| sweep.rays_through(y, area));
    let crossing_area = first.start.min(last.start)..first.end.max(last.end);
    let mut open = vec![crossing_area];
    let mut next_row = 0;
    for y in area.top..area.bottom {
        let row = y.div_euclid(TILE_PIXELS);
        while next_row < row && !open.is_empty() {
            open = sweep.past(open.into_iter(), next_row, 2 * (next_row + 1) * TILE_PIXELS);
            next_row += 1;
        }
        let seen = sweep.rays_through(y, area);
        let in_view = open.iter().map(|rays| rays.start.max(seen.start)..rays.end.min(seen.end));
        let column = |ray: i64| area.left + ((ray - seen.start + PIXEL - 1) / PIXEL) as i32;
        for rays in sweep.past(in_view.filter(|rays| !rays.is_empty()), row, 2 * y + 1) {
            lit(y, column(rays.start)..column(rays.end));
        }
    }
}

/// For each of `cells`, row by row: whether the sun reaches its middle.
pub fn sunlit_cells(sun: Sunlight, level: &Level, cells: Rect) -> Vec<bool> {
    const MIDDLE: i32 = TILE_PIXELS / 2;
    let [left, top, right, bottom] =
        [cells.left, cells.top, cells.right, cells.bottom].map(|at| at * TILE_PIXELS);
    let mut sunlit = vec![false; cells.size().area()];
    lit_spans(sun, level, Rect { left, top, right, bottom }, |y, span| {
        let [first, end] = [span.start, span.end].map(|x| (x + MIDDLE - 1).div_euclid(TILE_PIXELS));
        if y.rem_euclid(TILE_PIXELS) == MIDDLE && first < end {
            let start = cells.index_of(Pixel::new(first, y.div_euclid(TILE_PIXELS)));
            sunlit[start..][..(end - first) as usize].fill(true);
        }
    });
    sunlit
}

struct Sweep<'a> {
    run: i64,
    level: &'a Level,
}

impl Sweep<'_> {
    /// From the ray through the middle of the row's first pixel, to that of the one after its last.
    fn rays_through(&self, y: i32, area: Rect) -> Rays {
        let ray = |x: i32| i64::from(x) * PIXEL + PIXEL / 2 + self.run * i64::from(2 * y + 1);
        ray(area.left)..ray(area.right)
    }

    /// Those of `open` that get from the top of a row of cells down to `depth`, which is in half
    /// pixels from the top of the level.
    fn past(&self, open: impl Iterator<Item = Rays>, row: i32, depth: i32) -> Vec<Rays> {
        // How far left of its start a ray is, at each of the two heights.
        let [above, below] = [2 * row * TILE_PIXELS, depth].map(|it| self.run * i64::from(it));
        let (least, most) = (above.min(below), above.max(below));
        let column = |at: i64| at.div_euclid(CELL) as i32;
        let is_brick = |column| self.level.tiles.get(Cell::new(column, row)) == Some(&Tile::Brick);
        let mut left = Vec::new();
        for Range { mut start, end } in open {
            let first = column(start - most).max(0);
            let last = column(end - 1 - least).min(self.level.width() - 1);
            for brick in (first..=last).filter(|&column| is_brick(column)).map(i64::from) {
                let shadow = brick * CELL + least..(brick + 1) * CELL + most;
                left.extend((start < shadow.start).then_some(start..shadow.start));
                start = shadow.end;
            }
            left.extend((start < end).then_some(start..end));
        }
        left
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, level, seeded};
    use crate::scene::Size;

    proptest! {
        #![proptest_config(seeded(120))]

        /// Rays that pass exactly through corners are the hard cases, so half of the slopes do.
        #[test]
        fn spans_cover_each_pixel_that_the_sun_reaches_once(
            text in any_level(),
            run in prop_oneof![-12_000..12_000, (-6..=6).prop_map(|it| it * Sunlight::RISE / 2)],
            corner in (-40..150, -20..120),
        ) {
            let (level, sun) = (level(&text), Sunlight { run });
            let area = Rect::new(Pixel::new(corner.0, corner.1), Size::new(150, 110));
            let mut times = vec![0; area.size().area()];
            lit_spans(sun, &level, area, |y, span| {
                for x in span {
                    times[area.index_of(Pixel::new(x, y))] += 1;
                }
            });
            for pixel in area.pixels() {
                let expected = u8::from(sun.reaches(pixel, &level));
                prop_assert_eq!(times[area.index_of(pixel)], expected, "{:?}", pixel);
            }
        }
    }

    #[test]
    fn the_sunlit_cells_are_those_whose_middles_the_rules_light() {
        let level = level("..#.....\n......#.\n.##.....\nP....#..\n########");
        let cells = Rect { left: -2, top: -1, right: 9, bottom: 6 };
        for run in [-3000, -1024, 0, 700] {
            let middle = |cell: Pixel| Pixel::new(cell.x * 16 + 8, cell.y * 16 + 8);
            let expected =
                cells.pixels().map(|cell| Sunlight { run }.reaches(middle(cell), &level));
            assert_eq!(sunlit_cells(Sunlight { run }, &level, cells), Vec::from_iter(expected));
        }
    }
}
