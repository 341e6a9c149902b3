//! Sizes and rectangles in canvas pixels, and points between pixels.

use derive_more::{Add, Mul, Sub};

use crate::level::Cell;
use crate::sim::{Aabb, Fixed, Pixel, TILE_PIXELS, Vector};

pub const CANVAS: Size = Size::new(640, 360);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }
}

/// `right` and `bottom` are just outside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const CANVAS: Self = Self::new(Pixel::new(0, 0), CANVAS);

    pub const fn new(corner: Pixel, size: Size) -> Self {
        let Pixel { x, y } = corner;
        Self { left: x, top: y, right: x + size.width, bottom: y + size.height }
    }

    pub const fn around(centre: Pixel, size: Size) -> Self {
        Self::new(centre.offset(-size.width / 2, -size.height / 2), size)
    }

    pub const fn of_cell(cell: Cell) -> Self {
        Self::new(Pixel::corner_of(cell), Size::new(TILE_PIXELS, TILE_PIXELS))
    }

    pub const fn corner(self) -> Pixel {
        Pixel::new(self.left, self.top)
    }

    pub const fn centre(self) -> Pixel {
        Pixel::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub const fn size(self) -> Size {
        Size::new(self.right - self.left, self.bottom - self.top)
    }

    pub const fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.corner().offset(x, y), self.size())
    }

    /// Grown until each side is on a multiple of `step`.
    pub fn aligned(self, step: i32) -> Self {
        let down = |at: i32| at.div_euclid(step) * step;
        let Self { left, top, right, bottom } = self;
        Self { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) }
    }

    /// About the origin, and grown to whole pixels.
    pub fn scaled(self, by: f32) -> Self {
        // Nearer than this to a whole pixel is a rounding error.
        const SLACK: f64 = 1e-3;
        let down = |at: i32| (f64::from(at) * f64::from(by) + SLACK).floor() as i32;
        let Self { left, top, right, bottom } = self;
        Self { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) }
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).is_some()
    }

    /// In pixels, along the axis on which they are further apart. It is negative if they overlap.
    pub fn gap_to(self, other: Self) -> i32 {
        let across = (other.left - self.right).max(self.left - other.right);
        across.max((other.top - self.bottom).max(self.top - other.bottom))
    }

    /// In pixels. It is 0 inside.
    pub fn distance_to(self, point: Point) -> f32 {
        let x = point.x.max(self.left as f32).min(self.right as f32);
        let y = point.y.max(self.top as f32).min(self.bottom as f32);
        (point - Point::new(x, y)).length()
    }

    /// The rectangles of a lattice that reach into this one. One of them has its corner at `origin`.
    pub fn tiles(self, origin: Pixel, size: Size) -> impl Iterator<Item = Self> + Clone {
        let from = |edge: i32, origin: i32, step: i32| edge - (edge - origin).rem_euclid(step);
        let lefts =
            (from(self.left, origin.x, size.width)..self.right).step_by(size.width as usize);
        let tops =
            (from(self.top, origin.y, size.height)..self.bottom).step_by(size.height as usize);
        tops.flat_map(move |y| lefts.clone().map(move |x| Self::new(Pixel::new(x, y), size)))
    }

    /// Row by row.
    pub fn pixels(self) -> impl Iterator<Item = Pixel> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Pixel::new(x, y)))
    }

    pub fn contains(self, pixel: Pixel) -> bool {
        (self.left..self.right).contains(&pixel.x) && (self.top..self.bottom).contains(&pixel.y)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    /// Where `pixel` is in a buffer that holds this rectangle row by row.
    pub fn index_of(self, pixel: Pixel) -> usize {
        (pixel.y - self.top) as usize * self.size().width as usize + (pixel.x - self.left) as usize
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Aabb::from(self).cells()
    }
}

impl From<Rect> for Aabb {
    fn from(rect: Rect) -> Self {
        let [left, top, right, bottom] =
            [rect.left, rect.top, rect.right, rect.bottom].map(Fixed::pixels);
        Self { left, top, right, bottom }
    }
}

impl From<Aabb> for Rect {
    fn from(aabb: Aabb) -> Self {
        let size = Point::from(Vector::new(aabb.right, aabb.bottom) - aabb.corner()).round();
        Self::new(Point::from(aabb.corner()).round(), Size::new(size.x, size.y))
    }
}

/// In pixels. Only pictures use these: nothing in the rules depends on one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Add, Sub, Mul)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn lerp(self, to: Self, amount: f32) -> Self {
        self + (to - self) * amount
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// By radians, clockwise.
    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        Self::new(self.x * cos - self.y * sin, self.x * sin + self.y * cos)
    }

    pub fn floor(self) -> Pixel {
        Pixel::new(self.x.floor() as i32, self.y.floor() as i32)
    }

    pub fn round(self) -> Pixel {
        (self + Self::new(0.5, 0.5)).floor()
    }
}

impl From<Vector> for Point {
    fn from(vector: Vector) -> Self {
        Self::new(vector.x.0 as f32, vector.y.0 as f32) * (1.0 / Fixed::PIXEL.0 as f32)
    }
}

impl From<Pixel> for Point {
    fn from(pixel: Pixel) -> Self {
        Self::new(pixel.x as f32, pixel.y as f32)
    }
}
