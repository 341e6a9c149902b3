//! Cells, regions, directions, and a rectangle of values addressed by cell.

use std::{fmt, iter};

/// A place in the grid, counted from 0 at the top left. It may lie outside the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

impl Cell {
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    pub const fn next(self, direction: Direction) -> Self {
        let (columns, rows) = direction.step();
        self.offset(columns, rows)
    }

    /// Every cell of the rectangle with these two corners, row by row.
    pub fn through(self, last: Self) -> impl Iterator<Item = Self> + Clone {
        let mut next = self;
        // Written out because the rules call it many times a tick, and `flat_map` is slower.
        iter::from_fn(move || {
            let cell = next;
            next = if cell.column < last.column {
                cell.offset(1, 0)
            } else {
                Self::new(self.column, cell.row + 1)
            };
            (cell.row <= last.row && cell.column <= last.column).then_some(cell)
        })
    }

    pub const fn plus(self, other: Self) -> Self {
        self.offset(other.column, other.row)
    }

    pub const fn minus(self, other: Self) -> Self {
        self.offset(-other.column, -other.row)
    }

    /// The king's moves from here to `other`.
    pub fn steps_to(self, other: Self) -> u32 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// A key that sorts cells in reading order.
    pub const fn reading_order(self) -> (i32, i32) {
        (self.row, self.column)
    }

    /// Reads `COLUMN,ROW`.
    pub fn parse(text: &str) -> Option<Self> {
        let (column, row) = text.split_once(',')?;
        let number = |text: &str| text.trim().parse::<u16>().ok().map(i32::from);
        Some(Self::new(number(column)?, number(row)?))
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.column, cell.row]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.column, self.row)
    }
}

/// A rectangle of cells. Both corners are inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub first: Cell,
    pub last: Cell,
}

impl Region {
    pub const fn of(cell: Cell) -> Self {
        Self { first: cell, last: cell }
    }

    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.column.min(other.column), one.row.min(other.row)),
            last: Cell::new(one.column.max(other.column), one.row.max(other.row)),
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.first.through(self.last)
    }

    pub fn rows(self) -> impl Iterator<Item = Self> {
        let Self { first, last } = self;
        (first.row..=last.row)
            .map(move |row| Self { first: Cell { row, ..first }, last: Cell { row, ..last } })
    }

    pub fn size(self) -> Cell {
        self.last.minus(self.first).offset(1, 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(
            cell.column.clamp(self.first.column, self.last.column),
            cell.row.clamp(self.first.row, self.last.row),
        )
    }

    pub fn including(self, cell: Cell) -> Self {
        Self {
            first: Self::between(self.first, cell).first,
            last: Self::between(self.last, cell).last,
        }
    }

    /// The smallest region that holds both.
    pub fn union(self, other: Self) -> Self {
        self.including(other.first).including(other.last)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self { first: self.nearest(other.first), last: self.nearest(other.last) };
        other.contains(shared.first).then_some(shared)
    }

    pub fn shifted(self, by: Cell) -> Self {
        Self { first: self.first.plus(by), last: self.last.plus(by) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// One step this way, with y growing downward.
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(width: i32, height: i32, value: T) -> Self
    where
        T: Clone,
    {
        let values = vec![value; width as usize * height as usize];
        Self { width, height, values }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn contains(&self, cell: Cell) -> bool {
        // A negative number becomes a huge one, so one comparison does for both ends.
        (cell.column as u32) < self.width as u32 && (cell.row as u32) < self.height as u32
    }

    pub fn get(&self, cell: Cell) -> Option<&T> {
        self.values.get(self.index(cell)?)
    }

    pub fn get_mut(&mut self, cell: Cell) -> Option<&mut T> {
        let index = self.index(cell)?;
        self.values.get_mut(index)
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, value: T) {
        if let Some(slot) = self.get_mut(cell) {
            *slot = value;
        }
    }

    pub fn map<U>(&self, change: impl Fn(&T) -> U) -> Grid<U> {
        let values = self.values.iter().map(change).collect();
        Grid { width: self.width, height: self.height, values }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        Cell::new(0, 0).through(Cell::new(self.width - 1, self.height - 1)).zip(&self.values)
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| (cell.row * self.width + cell.column) as usize)
    }
}
