//! Whether the sun reaches a point. The rules and the drawing both ask here.

use super::units::{Pixel, TILE_PIXELS};
use crate::level::{Cell, Degrees, Level, Tile};

/// Light from one direction, at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sunlight {
    /// How far a ray goes to the right, on its way to the sun, as it rises by [`Self::RISE`].
    pub run: i32,
}

/// From the left horizon, in fractions of a degree, so that the sun moves smoothly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SunAngle(pub i64);

impl SunAngle {
    pub const DEGREE: i64 = 256;

    /// Bhaskara's approximation, for 0 to 180 degrees, as a fraction. It is within 0.002.
    fn sine(self) -> (i128, i128) {
        let half_turn = i128::from(180 * Self::DEGREE);
        let product = i128::from(self.0) * (half_turn - i128::from(self.0));
        (16 * product, 5 * half_turn * half_turn - 4 * product)
    }
}

impl From<Degrees> for SunAngle {
    fn from(degrees: Degrees) -> Self {
        Self(i64::from(degrees.0) * Self::DEGREE)
    }
}

impl Sunlight {
    pub const RISE: i32 = 1024;

    /// `angle` is above both horizons.
    pub fn from_angle(angle: SunAngle) -> Self {
        let past_noon = angle.0 - 90 * SunAngle::DEGREE;
        let (across, up) = (SunAngle(past_noon.abs()).sine(), angle.sine());
        let run = i128::from(Self::RISE) * across.0 * up.1 / (across.1 * up.0);
        Self { run: run as i32 * past_noon.signum() as i32 }
    }

    /// The ray from the pixel's middle leaves the level, by the top or a side, with no brick between.
    pub fn reaches(self, pixel: Pixel, level: &Level) -> bool {
        // Heights are counted in half pixels, which keeps the middle whole.
        let column_after = |rise: i32| {
            let x = i64::from(2 * pixel.x + 1) * i64::from(Self::RISE)
                + i64::from(self.run) * i64::from(rise);
            x.div_euclid(i64::from(2 * Self::RISE * TILE_PIXELS)) as i32
        };
        let mut entered = pixel.cell().column;
        for row in (0..=pixel.cell().row).rev() {
            let left_by = column_after(2 * (pixel.y - row * TILE_PIXELS) + 1);
            let mut columns = entered.min(left_by)..=entered.max(left_by);
            if columns.any(|column| level.tiles.get(Cell::new(column, row)) == Some(&Tile::Brick)) {
                return false;
            }
            if self.run < 0 && left_by < 0 || self.run > 0 && left_by >= level.width() {
                break;
            }
            entered = left_by;
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::testing::level;

    fn at(degrees: i32) -> Sunlight {
        Sunlight::from_angle(Degrees(degrees).into())
    }

    #[test]
    fn the_slope_is_the_angles_and_grows_with_it() {
        assert_eq!([45, 90, 135].map(|degrees| at(degrees).run), [-1024, 0, 1024]);
        // The cotangents of 30 and 5 degrees are 1.732 and 11.43.
        assert!(at(150).run.abs_diff(1774) < 8 && at(5).run.abs_diff(-11704) < 200);
        let angles = 5 * SunAngle::DEGREE..=175 * SunAngle::DEGREE;
        assert!(angles.map(|angle| Sunlight::from_angle(SunAngle(angle)).run).is_sorted());
    }

    #[test]
    fn a_low_sun_casts_a_long_shadow() {
        let level = level("....#.......\n....#.......\nP...#.......\n############");
        let shadow = |degrees| {
            let dark = |x: &i32| !at(degrees).reaches(Pixel::new(*x, 47), &level);
            [0..64, 80..192].map(|side| side.filter(dark).count())
        };
        assert_eq!([90, 45, 30, 135].map(shadow), [[0, 0], [0, 47], [0, 82], [48, 0]]);
    }

    #[test]
    fn no_ray_slips_through_a_diagonal_wall() {
        let level = level("#...\n.#..\n..#.\nP..#");
        assert!((0..16).all(|y| (0..48).all(|x| !at(135).reaches(Pixel::new(x, 48 + y), &level))));
    }
}
