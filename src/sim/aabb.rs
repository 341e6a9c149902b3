//! Axis-aligned boxes, and the one test of whether two of them collide.

use super::units::{Fixed, TILE, Vector};
use crate::level::{Cell, Direction, Region};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aabb {
    pub left: Fixed,
    pub top: Fixed,
    pub right: Fixed,
    pub bottom: Fixed,
}

impl Aabb {
    pub fn new(corner: Vector, size: Vector) -> Self {
        Self { left: corner.x, top: corner.y, right: corner.x + size.x, bottom: corner.y + size.y }
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self::new(cell.into(), Vector::new(TILE, TILE))
    }

    pub fn of_region(region: Region) -> Self {
        Self::new(region.first.into(), region.size().into())
    }

    /// Touching is not overlapping, or a ghost flush with the floor could not walk.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn corner(self) -> Vector {
        Vector::new(self.left, self.top)
    }

    pub fn centre(self) -> Vector {
        Vector::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    pub fn bottom_centre(self) -> Vector {
        Vector::new(self.centre().x, self.bottom)
    }

    pub fn shifted(self, x: Fixed, y: Fixed) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + x, top: top + y, right: right + x, bottom: bottom + y }
    }

    pub fn moved(self, by: Vector) -> Self {
        self.shifted(by.x, by.y)
    }

    /// Larger by `x` on the left and right, and by `y` above and below.
    pub fn grown(self, x: Fixed, y: Fixed) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - x, top: top - y, right: right + x, bottom: bottom + y }
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The strip of this box that lies along one side.
    pub fn edge(self, side: Direction, depth: Fixed) -> Self {
        match side {
            Direction::Up => Self { bottom: self.top + depth, ..self },
            Direction::Right => Self { left: self.right - depth, ..self },
            Direction::Down => Self { top: self.bottom - depth, ..self },
            Direction::Left => Self { right: self.left + depth, ..self },
        }
    }

    /// The thinnest strip just under this box.
    pub fn underside(self) -> Self {
        Self { top: self.bottom, bottom: self.bottom + Fixed::EPSILON, ..self }
    }

    pub fn stands_on(self, floor: Self) -> bool {
        self.bottom == floor.top && self.underside().overlaps(floor)
    }

    /// How far this box can go in `direction` before it touches `other`.
    pub fn gap_to(self, other: Self, direction: Direction) -> Fixed {
        match direction {
            Direction::Up => self.top - other.bottom,
            Direction::Right => other.left - self.right,
            Direction::Down => other.top - self.bottom,
            Direction::Left => self.left - other.right,
        }
    }

    /// Zero for a point inside.
    pub fn distance_to(self, point: Vector) -> Fixed {
        let nearest =
            Vector::new(point.x.clamp(self.left, self.right), point.y.clamp(self.top, self.bottom));
        (point - nearest).length()
    }

    pub fn first_cell(self) -> Cell {
        self.corner().cell()
    }

    pub fn last_cell(self) -> Cell {
        Vector::new(self.right - Fixed::EPSILON, self.bottom - Fixed::EPSILON).cell()
    }

    /// The column or row that its edge on this side is in.
    pub fn front_line(self, side: Direction) -> i32 {
        match side {
            Direction::Up => self.top.tile(),
            Direction::Right => (self.right - Fixed::EPSILON).tile(),
            Direction::Down => (self.bottom - Fixed::EPSILON).tile(),
            Direction::Left => self.left.tile(),
        }
    }

    /// The cells that this box reaches into.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.first_cell().through(self.last_cell())
    }
}
