//! Whether a point is lit. The rules and the drawing both ask here.

use std::cmp::Ordering;

use super::units::{Pixel, TILE_PIXELS};
use crate::level::{Cell, Level, Tile};

/// A source of light, or of shade, at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Light {
    /// The light shines from this pixel's top left corner.
    pub centre: Pixel,
    /// In pixels.
    pub radius: i32,
}

/// How much of a cell a light would reach, if its radius were endless.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Clear,
    Partly,
    Hidden,
}

/// Whether there is no brick between two pixels, however far apart.
pub fn is_in_sight(from: Pixel, to: Pixel, level: &Level) -> bool {
    Light { centre: from, radius: 0 }.first_brick(to, level).is_none()
}

impl Light {
    /// Within the radius, with no brick between.
    pub fn reaches(self, pixel: Pixel, level: &Level) -> bool {
        self.reaches_given(Visibility::Partly, pixel, level)
    }

    /// The same answer, found sooner, for one who knows the [`Light::visibility_of`] the pixel's cell.
    pub fn reaches_given(self, visibility: Visibility, pixel: Pixel, level: &Level) -> bool {
        let (x, y) = self.half_pixels_to(pixel);
        x * x + y * y <= i64::from(2 * self.radius).pow(2)
            && match visibility {
                Visibility::Clear => true,
                Visibility::Hidden => false,
                Visibility::Partly => self.first_brick(pixel, level).is_none(),
            }
    }

    /// Four rays settle most cells. No brick's shadow is thin enough to fit between them, and
    /// the shadow of a rectangle of bricks is convex.
    pub fn visibility_of(self, cell: Cell, level: &Level) -> Visibility {
        let (corner, far) = (Pixel::corner_of(cell), TILE_PIXELS - 1);
        let bricks = [(0, 0), (far, 0), (0, far), (far, far)]
            .map(|(x, y)| self.first_brick(corner.offset(x, y), level));
        if bricks == [None; 4] {
            return Visibility::Clear;
        }
        let [Some(a), Some(b), Some(c), Some(d)] = bricks else { return Visibility::Partly };
        let span = |pick: fn(i32, i32) -> i32| {
            [b, c, d].into_iter().fold(a, |all, cell| {
                Cell::new(pick(all.column, cell.column), pick(all.row, cell.row))
            })
        };
        let is_one_wall =
            span(i32::min).through(span(i32::max)).all(|cell| level.tile(cell) == Tile::Brick);
        if is_one_wall { Visibility::Hidden } else { Visibility::Partly }
    }

    /// To the middle of `pixel`. Counting halves keeps that whole, and the light symmetric.
    fn half_pixels_to(self, pixel: Pixel) -> (i64, i64) {
        let halves = |from: i32, to: i32| i64::from(2 * (to - from) + 1);
        (halves(self.centre.x, pixel.x), halves(self.centre.y, pixel.y))
    }

    /// Walks the cells under the ray, always crossing whichever grid line comes first.
    fn first_brick(self, pixel: Pixel, level: &Level) -> Option<Cell> {
        let is_brick = |cell: Cell| level.tiles.get(cell) == Some(&Tile::Brick);
        let (x, y) = self.half_pixels_to(pixel);
        let (step_x, step_y) = (x.signum() as i32, y.signum() as i32);
        let to_line = |from: i32, step: i32| {
            let into_tile = from.rem_euclid(TILE_PIXELS);
            i64::from(2 * if step > 0 { TILE_PIXELS - into_tile } else { into_tile })
        };
        // The time to the next line of each kind, multiplied by |x| |y| to avoid dividing.
        let mut next_column = to_line(self.centre.x, step_x) * y.abs();
        let mut next_row = to_line(self.centre.y, step_y) * x.abs();
        let (mut cell, goal) = (self.centre.cell(), pixel.cell());
        while cell != goal {
            if is_brick(cell) {
                return Some(cell);
            }
            let order = next_column.cmp(&next_row);
            // Exactly through a corner: either brick blocks, so that a diagonal wall is tight.
            let beside = [cell.offset(step_x, 0), cell.offset(0, step_y)];
            if order == Ordering::Equal
                && let Some(brick) = beside.into_iter().find(|&cell| is_brick(cell))
            {
                return Some(brick);
            }
            if order != Ordering::Greater {
                cell.column += step_x;
                next_column += i64::from(2 * TILE_PIXELS) * y.abs();
            }
            if order != Ordering::Less {
                cell.row += step_y;
                next_row += i64::from(2 * TILE_PIXELS) * x.abs();
            }
        }
        is_brick(goal).then_some(goal)
    }
}
