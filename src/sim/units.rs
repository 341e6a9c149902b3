//! The whole-number units of the rules: the same keys give the same run on every machine.

use derive_more::{Add, AddAssign, Div, Mul, Neg, Sub};

use crate::level::{Cell, Tiles};

pub const TICKS_PER_SECOND: u32 = 60;
pub const TILE_PIXELS: i32 = 16;
pub const TILE: Fixed = Fixed::pixels(TILE_PIXELS);

/// A length in 256ths of a pixel. A speed is the length covered in one tick.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Add,
    AddAssign,
    Sub,
    Neg,
    Mul,
    Div,
)]
pub struct Fixed(pub i32);

impl Fixed {
    pub const ZERO: Self = Self(0);
    /// The smallest length there is.
    pub const EPSILON: Self = Self(1);
    pub const PIXEL: Self = Self(256);

    pub const fn pixels(pixels: i32) -> Self {
        Self(pixels * Self::PIXEL.0)
    }

    pub const fn pixels_per_second(pixels: i32) -> Self {
        Self(pixels * Self::PIXEL.0 / TICKS_PER_SECOND as i32)
    }

    /// The acceleration that reaches this speed in so many ticks.
    pub const fn reached_in(self, ticks: i32) -> Self {
        Self((self.0 + ticks - 1) / ticks)
    }

    /// How many whole `step`s fit, rounding toward minus infinity.
    pub const fn steps_of(self, step: Self) -> i32 {
        self.0.div_euclid(step.0)
    }

    /// The column or row that it lies in. A shift rounds down, and is quicker than `steps_of`.
    pub const fn tile(self) -> i32 {
        const { assert!(TILE.0.count_ones() == 1) };
        self.0 >> TILE.0.ilog2()
    }

    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    pub const fn signum(self) -> i32 {
        self.0.signum()
    }

    /// Multiplied by a fraction, with no overflow on the way.
    pub const fn scaled(self, numerator: i64, denominator: i64) -> Self {
        Self((self.0 as i64 * numerator / denominator) as i32)
    }

    /// Closer to `target` by at most `step`.
    pub fn approach(self, target: Self, step: Self) -> Self {
        target.clamp(self - step, self + step)
    }
}

impl From<Tiles> for Fixed {
    fn from(tiles: Tiles) -> Self {
        TILE * tiles.0
    }
}

/// A position or a velocity, with y growing downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Add, Sub)]
pub struct Vector {
    pub x: Fixed,
    pub y: Fixed,
}

impl Vector {
    pub const fn new(x: Fixed, y: Fixed) -> Self {
        Self { x, y }
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.x.tile(), self.y.tile())
    }

    pub const fn pixel(self) -> Pixel {
        Pixel::new(self.x.steps_of(Fixed::PIXEL), self.y.steps_of(Fixed::PIXEL))
    }
}

/// The cell's top left corner.
impl From<Cell> for Vector {
    fn from(cell: Cell) -> Self {
        Self::new(TILE * cell.column, TILE * cell.row)
    }
}

impl From<Pixel> for Vector {
    fn from(pixel: Pixel) -> Self {
        Self::new(Fixed::pixels(pixel.x), Fixed::pixels(pixel.y))
    }
}

/// One whole pixel. Light is decided a pixel at a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl Pixel {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn corner_of(cell: Cell) -> Self {
        Self::new(cell.column * TILE_PIXELS, cell.row * TILE_PIXELS)
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub const fn cell(self) -> Cell {
        Cell::new(self.x.div_euclid(TILE_PIXELS), self.y.div_euclid(TILE_PIXELS))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);

    pub fn count_up(&mut self) {
        self.0 = self.0.saturating_add(1);
    }

    pub fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }
}

/// As a stopwatch shows it: `1:05.33`.
impl std::fmt::Display for Ticks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let seconds = self.0 / TICKS_PER_SECOND;
        let hundredths = self.0 % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
        write!(f, "{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}
