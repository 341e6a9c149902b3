//! Builds a level cell by cell, and decides which kind wins when two are put in one cell.

use std::mem;

use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::problem::{MapProblem, MapResult};
use crate::level::limits::MAX_ENTITIES;
use crate::level::{
    Brush, Cause, Cell, Direction, EditableEntity, EditableLevel, EntityKind, Kind, Placement,
    Region,
};

pub const MAX_WARNINGS: usize = 10;
/// Generous, since some are painted over or joined. The level check applies the exact limit.
const MAX_ENTITY_CELLS: usize = 4 * MAX_ENTITIES;
/// In cells.
const ENTRANCE_REACH: u32 = 2;

pub struct LevelBuilder {
    level: EditableLevel,
    /// In the order of the file.
    starts: Vec<Cell>,
    /// Cells of doors, flags and the like.
    doors: FxHashSet<Cell>,
    /// Triggers and cues, which take no cell from anything else.
    zones: Vec<(Region, Brush)>,
    entities: usize,
    warnings: Vec<MapProblem>,
    /// In another game's map, coins and exits often overlap the ground, and that is no mistake.
    reports_losses: bool,
}

impl LevelBuilder {
    pub fn new(size: Cell, reports_losses: bool) -> Self {
        let level = EditableLevel::blank(size.column, size.row);
        Self {
            level,
            starts: Vec::new(),
            doors: FxHashSet::default(),
            zones: Vec::new(),
            entities: 0,
            warnings: Vec::new(),
            reports_losses,
        }
    }

    /// The kind of higher rank wins, whichever layer it is in.
    pub fn put(&mut self, cell: Cell, brush: &Brush) {
        let rank = |kind| match kind {
            Kind::Empty => 0,
            Kind::Indoors => 1,
            Kind::Wind(_) | Kind::Water => 2,
            Kind::Entity(EntityKind::Wisp) => 3,
            Kind::Brick => 5,
            _ => 4,
        };
        match self.level.grid.get(cell) {
            _ if self.check_limit().is_err() => {}
            _ if brush.kind == Kind::Start => self.starts.push(cell),
            _ if brush.kind.placement() == Placement::Zone => {
                self.put_zone(Region::between(cell, cell), brush.clone())
            }
            Some(&under) if rank(brush.kind) >= rank(under) => {
                self.entities += usize::from(brush.kind.is_entity());
                self.level.paint(cell, brush);
                if under != brush.kind {
                    self.warn_if_lost(under, cell);
                }
            }
            _ => self.warn_if_lost(brush.kind, cell),
        }
    }

    pub fn put_zone(&mut self, region: Region, brush: Brush) {
        self.entities += 1;
        self.zones.push((region, brush));
    }

    /// Notes a cell of a door, a flag or the like. The farthest from the start becomes the exit.
    pub fn offer_exit(&mut self, cell: Cell) {
        if self.doors.len() < MAX_ENTITY_CELLS {
            self.doors.insert(cell);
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
        self.open_farthest_door(start);
        self.add_zones();
        warnings.extend(match self.starts.len() {
            _ if given.is_none() => Some(MapProblem::NoStart),
            1 => None,
            count => Some(MapProblem::SeveralStarts(count)),
        });
        warnings.append(&mut self.warnings);
        Ok(self.level)
    }

    /// Each is cut to the level, and stands in the first of its corners that has none of its kind.
    fn add_zones(&mut self) {
        let bounds = self.level.bounds();
        for (region, brush) in mem::take(&mut self.zones) {
            let [first, last] = [region.first, region.last].map(|corner| bounds.nearest(corner));
            let (right, below) =
                (Cell::new(last.column, first.row), Cell::new(first.column, last.row));
            let mut corners =
                [(first, last), (last, first), (right, below), (below, right)].into_iter();
            let mut add = |(cell, far_corner)| {
                self.level.add_extra(EditableEntity { cell, far_corner, brush: brush.clone() })
            };
            if !(region.contains(first) && corners.any(|corners| add(corners).is_ok())) {
                self.warn_if_lost(brush.kind, region.first);
            }
        }
    }

    fn open_farthest_door(&mut self, start: Cell) {
        let mut doors = mem::take(&mut self.doors);
        doors.retain(|&cell| self.level.grid.get(cell) != Some(&Kind::Brick));
        let farthest = doors.iter().copied().max_by_key(|&cell| (cell.steps_to(start), cell));
        let mut door = Vec::from_iter(farthest.and_then(|cell| doors.take(&cell)));
        let mut done = 0;
        while let Some(&cell) = door.get(done) {
            door.extend(Direction::ALL.iter().filter_map(|&way| doors.take(&cell.next(way))));
            done += 1;
        }
        // The door that the ghost starts at is the way in.
        if door.iter().any(|cell| cell.steps_to(start) <= ENTRANCE_REACH) {
            return;
        }
        for &cell in &door {
            self.put(cell, &Kind::Exit.into());
        }
        if let Some(&cell) = door.first().filter(|_| !doors.is_empty()) {
            self.warn(|| MapProblem::SeveralDoors(cell));
        }
    }

    fn warn_if_lost(&mut self, kind: Kind, cell: Cell) {
        if self.reports_losses && (kind == Kind::Exit || kind.is_entity()) {
            self.warn(|| MapProblem::Displaced(format!("{} at {cell}", kind.name())));
        }
    }
}
