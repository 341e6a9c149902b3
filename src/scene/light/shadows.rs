//! The pixels that a light reaches, a row at a time: `Light::reaches` without a ray for each.
//!
//! Each quarter of the light is swept away from its centre. A row of bricks shades a range of
//! slopes, ends included, so what is left after each row is a list of open ranges.

use std::cmp::Ordering;
use std::ops::Range;

use crate::level::{Cell, Level, Tile};
use crate::scene::Rect;
use crate::sim::{Light, TILE_PIXELS};

/// Calls `lit` with a row of `area`, and a range of its columns.
pub fn lit_spans(light: Light, level: &Level, area: Rect, mut lit: impl FnMut(i32, Range<i32>)) {
    for (sideways, vertical) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        let across = SweepAxis::new(light.centre.x, sideways, area.left..area.right, light.radius);
        let down = SweepAxis::new(light.centre.y, vertical, area.top..area.bottom, light.radius);
        if !across.seen.is_empty() && !down.seen.is_empty() {
            sweep(light.radius, level, &across, &down, &mut lit);
        }
    }
}

/// Counts pixels and cells from the light, one way.
struct SweepAxis {
    centre: i32,
    sign: i32,
    /// The pixels that are wanted.
    seen: Range<i32>,
    /// In pixels: how much of the light's own cell is behind it.
    behind: i32,
}

impl SweepAxis {
    fn new(centre: i32, sign: i32, wanted: Range<i32>, radius: i32) -> Self {
        let into_cell = centre.rem_euclid(TILE_PIXELS);
        let (seen, behind) = match sign {
            1 => (wanted.start - centre..wanted.end - centre, into_cell),
            _ => (centre - wanted.end..centre - wanted.start, TILE_PIXELS - into_cell),
        };
        Self { centre, sign, seen: seen.start.max(0)..seen.end.min(radius), behind }
    }

    /// Each cell's column or row in the level, and the pixels that it covers.
    fn cells(&self) -> impl Iterator<Item = (i32, Range<i32>)> {
        let cell = |step: i32| {
            let start = step * TILE_PIXELS - self.behind;
            let index = self.centre.div_euclid(TILE_PIXELS) + self.sign * step;
            (index, start.max(0)..start + TILE_PIXELS)
        };
        (0..).map(cell).take_while(|(_, pixels)| pixels.start < self.seen.end)
    }

    fn in_level(&self, pixels: Range<i32>) -> Range<i32> {
        match self.sign {
            1 => self.centre + pixels.start..self.centre + pixels.end,
            _ => self.centre - pixels.end..self.centre - pixels.start,
        }
    }
}

/// Across over down. With `down` at 0 it is endless.
#[derive(Clone, Copy)]
struct Slope {
    across: i32,
    down: i32,
}

impl Slope {
    const ZERO: Self = Self { across: 0, down: 1 };
    const ENDLESS: Self = Self { across: 1, down: 0 };

    fn compare(&self, other: &Self) -> Ordering {
        (self.across * other.down).cmp(&(other.across * self.down))
    }

    /// The first pixel of a row whose middle has at least this slope. Middles are odd half pixels.
    fn first_from(self, row: i32) -> i32 {
        (self.across * (2 * row + 1) + self.down - 1).checked_div(self.down).unwrap_or(i32::MAX) / 2
    }

    /// The first whose middle has more.
    fn first_after(self, row: i32) -> i32 {
        (self.across * (2 * row + 1) + self.down).checked_div(self.down).unwrap_or(i32::MAX) / 2
    }
}

/// Of bricks side by side.
struct Shadow {
    /// In pixels across: where the bricks begin.
    start: i32,
    least: Slope,
    most: Slope,
}

impl Shadow {
    fn new(across: Range<i32>, down: &Range<i32>) -> Self {
        let slope = |across, down| Slope { across, down };
        Self {
            start: across.start,
            least: if across.start == 0 { Slope::ZERO } else { slope(across.start, down.end) },
            most: if down.start == 0 { Slope::ENDLESS } else { slope(across.end, down.start) },
        }
    }
}

fn sweep(
    radius: i32,
    level: &Level,
    across: &SweepAxis,
    down: &SweepAxis,
    lit: &mut impl FnMut(i32, Range<i32>),
) {
    let (mut open, mut shadows) = (vec![(Slope::ZERO, Slope::ENDLESS)], Vec::new());
    for (row, band) in down.cells() {
        let is_brick = |column| level.tiles.get(Cell::new(column, row)) == Some(&Tile::Brick);
        let mut bricks = across.cells().filter(|cell| is_brick(cell.0)).map(|it| it.1).peekable();
        shadows.clear();
        while let Some(mut run) = bricks.next() {
            while let Some(next) = bricks.next_if(|next| next.start == run.end) {
                run.end = next.end;
            }
            shadows.push(Shadow::new(run, &band));
        }
        for y in band.start.max(down.seen.start)..band.end.min(down.seen.end) {
            let within_radius = ((4 * radius * radius - (2 * y + 1).pow(2)).isqrt() + 1) / 2;
            let mut emit = |span: Range<i32>| {
                if !span.is_empty() {
                    lit(down.in_level(y..y + 1).start, across.in_level(span));
                }
            };
            for (least, most) in &open {
                let mut start = least.first_after(y).max(across.seen.start);
                let end = most.first_from(y).min(across.seen.end).min(within_radius);
                for shadow in shadows.iter().take_while(|shadow| shadow.start < end) {
                    emit(start..shadow.least.first_from(y).max(shadow.start).min(end));
                    start = start.max(shadow.most.first_after(y));
                }
                emit(start..end);
            }
        }
        open = without(&open, &shadows);
        if open.is_empty() {
            return;
        }
    }
}

fn without(open: &[(Slope, Slope)], shadows: &[Shadow]) -> Vec<(Slope, Slope)> {
    let mut left = Vec::new();
    for &(mut least, most) in open {
        for shadow in shadows {
            left.push((least, std::cmp::min_by(most, shadow.least, Slope::compare)));
            least = std::cmp::max_by(least, shadow.most, Slope::compare);
        }
        left.push((least, most));
    }
    left.retain(|(least, most)| least.compare(most).is_lt());
    left
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::level::testing::{any_level, level, seeded};
    use crate::scene::Size;
    use crate::sim::Pixel;

    proptest! {
        #![proptest_config(seeded(150))]

        /// Lights on a cell's edge or corner are the hard cases, so most are put there.
        #[test]
        fn spans_cover_each_pixel_that_the_rules_light_once(
            text in any_level(),
            cell in (-1..14, -1..10),
            inset in prop::array::uniform2(prop::sample::select(vec![0, 0, 1, 8, 15])),
            tiles in 1..12,
        ) {
            let (level, area) = (level(&text), Rect::new(Pixel::new(-9, 5), Size::new(200, 150)));
            let centre = Pixel::corner_of(Cell::new(cell.0, cell.1)).offset(inset[0], inset[1]);
            let light = Light { centre, radius: tiles * TILE_PIXELS };
            let mut times = vec![0; area.size().area()];
            lit_spans(light, &level, area, |y, span| {
                for x in span {
                    times[area.index_of(Pixel::new(x, y))] += 1;
                }
            });
            for pixel in area.pixels() {
                let expected = u8::from(light.reaches(pixel, &level));
                prop_assert_eq!(times[area.index_of(pixel)], expected, "{:?}", pixel);
            }
        }
    }
}
