//! Builds the level that a map makes, and decides what gives way when two kinds want one cell.

use super::problem::MapProblem;
use crate::level::limits::MAX_ENTITIES;
use crate::level::{Brush, Cause, Cell, Direction, EditableLevel, EntityKind, Kind};

pub const MOST_WARNINGS: usize = 10;
/// Cells of entities. Some are painted over or joined, so the exact limit is left to the check.
const MOST_PAINTED: usize = 4 * MAX_ENTITIES;

pub struct LevelBuilder {
    level: EditableLevel,
    /// In the order of the file.
    starts: Vec<Cell>,
    entities: usize,
    warnings: Vec<MapProblem>,
}

impl LevelBuilder {
    pub fn new([width, height]: [i32; 2]) -> Self {
        Self {
            level: EditableLevel::blank(width, height),
            starts: Vec::new(),
            entities: 0,
            warnings: Vec::new(),
        }
    }

    /// What matters less gives way, whichever layer it is in.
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
            Some(&under) if rank(brush.kind) >= rank(under) && self.entities <= MOST_PAINTED => {
                self.entities += usize::from(brush.kind.is_entity());
                self.level.paint(cell, brush);
                if under != brush.kind {
                    self.lose(under, cell);
                }
            }
            _ => self.lose(brush.kind, cell),
        }
    }

    pub fn warn(&mut self, warning: impl FnOnce() -> MapProblem) {
        self.warnings.extend((self.warnings.len() < MOST_WARNINGS).then(warning));
    }

    pub fn check(&self) -> Result<(), MapProblem> {
        let is_too_many = self.entities + self.starts.len() > MOST_PAINTED;
        if is_too_many { Err(Cause::TooManyEntities.into()) } else { Ok(()) }
    }

    /// The start is the first, moved up out of any bricks; or else on the leftmost, lowest floor.
    pub fn finish(mut self, warnings: &mut Vec<MapProblem>) -> Result<EditableLevel, MapProblem> {
        let (kinds, last) = (&self.level.grid, self.level.bounds().last);
        let is_brick = |cell: Cell| kinds.get(cell) == Some(&Kind::Brick);
        let given = self.starts.first().and_then(|start| {
            let (column, row) = (start.column.clamp(0, last.column), start.row.clamp(0, last.row));
            (0..=row).rev().map(|row| Cell::new(column, row)).find(|&cell| !is_brick(cell))
        });
        let cells = (0..=last.column)
            .flat_map(|column| (0..=last.row).rev().map(move |row| Cell::new(column, row)));
        let mut free =
            cells.filter(|&cell| matches!(kinds.get(cell), Some(Kind::Empty | Kind::Indoors)));
        let on_a_floor = || free.clone().find(|&cell| is_brick(cell.next(Direction::Down)));
        let start = given.or_else(on_a_floor).or_else(|| free.next()).ok_or(MapProblem::NoRoom)?;
        self.lose(kinds.get(start).copied().unwrap_or(Kind::Empty), start);
        self.level.paint(start, &Kind::Start.into());
        warnings.extend(match self.starts.len() {
            _ if given.is_none() => Some(MapProblem::NoStart),
            1 => None,
            count => Some(MapProblem::SeveralStarts(count)),
        });
        warnings.append(&mut self.warnings);
        Ok(self.level)
    }

    fn lose(&mut self, kind: Kind, cell: Cell) {
        if kind == Kind::Exit || kind.is_entity() {
            self.warn(|| MapProblem::Displaced(format!("{} at {cell}", kind.name())));
        }
    }
}
