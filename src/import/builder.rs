//! Builds a level cell by cell, and decides which kind wins when two are put in one cell.

use itertools::iproduct;

use super::problem::{MapProblem, MapResult};
use crate::level::limits::MAX_ENTITIES;
use crate::level::{Brush, Cause, Cell, Direction, EditableLevel, EntityKind, Kind};

pub const MAX_WARNINGS: usize = 10;
/// Generous, since some are painted over or joined. The level check applies the exact limit.
const MAX_ENTITY_CELLS: usize = 4 * MAX_ENTITIES;

pub struct LevelBuilder {
    level: EditableLevel,
    /// In the order of the file.
    starts: Vec<Cell>,
    entities: usize,
    warnings: Vec<MapProblem>,
}

impl LevelBuilder {
    pub fn new(size: Cell) -> Self {
        let level = EditableLevel::blank(size.column, size.row);
        Self { level, starts: Vec::new(), entities: 0, warnings: Vec::new() }
    }

    /// The kind of higher rank wins, whichever layer it is in.
    pub fn put(&mut self, cell: Cell, brush: &Brush) {
        let rank = |kind| match kind {
            Kind::Empty => 0,
            Kind::Indoors => 1,
            Kind::Wind(_) => 2,
            Kind::Entity(EntityKind::Wisp) => 3,
            Kind::Brick => 5,
            _ => 4,
        };
        match self.level.grid.get(cell) {
            _ if brush.kind == Kind::Start => self.starts.push(cell),
            Some(&under)
                if rank(brush.kind) >= rank(under) && self.entities <= MAX_ENTITY_CELLS =>
            {
                self.entities += usize::from(brush.kind.is_entity());
                self.level.paint(cell, brush);
                if under != brush.kind {
                    self.warn_if_lost(under, cell);
                }
            }
            _ => self.warn_if_lost(brush.kind, cell),
        }
    }

    pub fn warn(&mut self, warning: impl FnOnce() -> MapProblem) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning());
        }
    }

    pub fn check_limit(&self) -> MapResult {
        let is_too_many = self.entities + self.starts.len() > MAX_ENTITY_CELLS;
        if is_too_many { Err(Cause::TooManyEntities.into()) } else { Ok(()) }
    }

    /// Places the map's first start, moved up out of any bricks, or else one on the leftmost floor.
    pub fn finish(mut self, warnings: &mut Vec<MapProblem>) -> MapResult<EditableLevel> {
        let (grid, bounds) = (&self.level.grid, self.level.bounds());
        let is_brick = |cell: Cell| grid.get(cell) == Some(&Kind::Brick);
        let given = self.starts.first().and_then(|&start| {
            let Cell { column, row } = bounds.nearest(start);
            (0..=row).rev().map(|row| Cell::new(column, row)).find(|&cell| !is_brick(cell))
        });
        let is_free = |&cell: &Cell| matches!(grid.get(cell), Some(Kind::Empty | Kind::Indoors));
        let cells = iproduct!(0..grid.width(), (0..grid.height()).rev());
        let mut free = cells.map(|(column, row)| Cell::new(column, row)).filter(is_free);
        let on_a_floor = || free.clone().find(|&cell| is_brick(cell.next(Direction::Down)));
        let start = given.or_else(on_a_floor).or_else(|| free.next()).ok_or(MapProblem::NoRoom)?;
        self.warn_if_lost(grid.get(start).copied().unwrap_or(Kind::Empty), start);
        self.level.paint(start, &Kind::Start.into());
        warnings.extend(match self.starts.len() {
            _ if given.is_none() => Some(MapProblem::NoStart),
            1 => None,
            count => Some(MapProblem::SeveralStarts(count)),
        });
        warnings.append(&mut self.warnings);
        Ok(self.level)
    }

    fn warn_if_lost(&mut self, kind: Kind, cell: Cell) {
        if kind == Kind::Exit || kind.is_entity() {
            self.warn(|| MapProblem::Displaced(format!("{} at {cell}", kind.name())));
        }
    }
}
