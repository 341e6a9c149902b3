//! A level as its author works on it: a grid, and a list of entities. It need not be playable.

use std::ops::Range;
use std::sync::Arc;

use super::decoration::Decoration;
use super::description::Placement;
use super::grid::{Cell, Grid, Region};
use super::info::LevelInfo;
use super::legend::Kind;
use super::setting::Properties;

/// A kind, with settings if it is an entity.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Brush {
    pub kind: Kind,
    pub properties: Properties,
}

impl From<Kind> for Brush {
    fn from(kind: Kind) -> Self {
        Self { kind, properties: Properties::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableEntity {
    /// Where it stands. For a row, that is its left end.
    pub cell: Cell,
    /// The opposite corner of its region, which for most is the same cell.
    pub far_corner: Cell,
    pub brush: Brush,
}

impl EditableEntity {
    pub fn new(cell: Cell, brush: Brush) -> Self {
        Self { cell, far_corner: cell, brush }
    }

    pub fn region(&self) -> Region {
        Region::between(self.cell, self.far_corner)
    }

    pub fn shifted(&self, by: Cell) -> Self {
        Self { cell: self.cell.plus(by), far_corner: self.far_corner.plus(by), ..self.clone() }
    }
}

/// Whether a cell has a wall drawn behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackWall {
    /// It takes after its neighbours.
    Inferred,
    Present,
    Absent,
}

impl From<bool> for BackWall {
    fn from(is_present: bool) -> Self {
        if is_present { Self::Present } else { Self::Absent }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableLevel {
    pub info: LevelInfo,
    /// One kind to a cell. An entity here takes its wind from its neighbours.
    pub grid: Grid<Kind>,
    /// The same size as the grid. For an empty cell, the grid's kind wins.
    pub walls: Grid<BackWall>,
    /// Every entity of the grid, and the extra ones that share a cell with whatever the grid has
    /// there. In reading order, with the grid's own first in each cell. Undo steps share the list.
    pub entities: Arc<Vec<EditableEntity>>,
    /// Where the top left cell of the text that it was read from is now, after any resizing.
    pub origin: Cell,
}

impl EditableLevel {
    pub fn blank(width: i32, height: i32) -> Self {
        let (info, entities, origin) = Default::default();
        let grid = Grid::filled(width, height, Kind::Empty);
        Self {
            info,
            grid,
            walls: Grid::filled(width, height, BackWall::Inferred),
            entities,
            origin,
        }
    }

    pub fn bounds(&self) -> Region {
        Region {
            first: Cell::default(),
            last: Cell::new(self.grid.width() - 1, self.grid.height() - 1),
        }
    }

    pub fn start(&self) -> Option<Cell> {
        self.grid.iter().find(|&(_, &kind)| kind == Kind::Start).map(|(cell, _)| cell)
    }

    /// Whether the grid shows an entity, or else it is an extra.
    pub fn is_in_grid(&self, entity: &EditableEntity) -> bool {
        self.grid.get(entity.cell) == Some(&entity.brush.kind)
    }

    /// The index of the grid's entity in a cell, or else of the first extra there.
    pub fn entity_at(&self, cell: Cell) -> Option<usize> {
        self.grid_entity_at(cell).or_else(|| self.standing_in(cell).next())
    }

    /// The indices of the grid's entity in a cell, and then of the extras that stand there.
    pub fn entities_at(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let extras =
            self.standing_in(cell).filter(|&index| !self.is_in_grid(&self.entities[index]));
        self.grid_entity_at(cell).into_iter().chain(extras)
    }

    /// The entity in a cell, or else its terrain.
    pub fn brush_at(&self, cell: Cell) -> Option<Brush> {
        let entity = self.entity_at(cell).map(|index| self.entities[index].brush.clone());
        entity.or_else(|| self.grid_brush_at(cell))
    }

    /// The same, but for the extras.
    pub fn grid_brush_at(&self, cell: Cell) -> Option<Brush> {
        let entity = self.grid_entity_at(cell).map(|index| self.entities[index].brush.clone());
        entity.or_else(|| self.grid.get(cell).copied().map(Brush::from))
    }

    /// Replaces what the grid has in a cell, and any extra there of the same kind. A row is cut
    /// there, or joined to an equal one beside it.
    pub fn paint(&mut self, cell: Cell, brush: &Brush) {
        if !self.grid.contains(cell) {
            return;
        }
        self.remove_extra(cell, Some(brush.kind));
        self.cut_out(cell);
        self.grid.set(cell, brush.kind);
        if !brush.kind.is_entity() {
            return;
        }
        let mut entity = EditableEntity::new(cell, brush.clone());
        if brush.kind.placement() == Placement::Row {
            let mut take_like = |columns| {
                let index = self.grid_entity_at(cell.offset(columns, 0))?;
                (self.entities[index].brush == *brush)
                    .then(|| Arc::make_mut(&mut self.entities).remove(index))
            };
            entity.cell = take_like(-1).map_or(cell, |left| left.cell);
            entity.far_corner = take_like(1).map_or(cell, |right| right.far_corner);
        }
        self.insert(entity);
    }

    /// Adds an extra, unless its cell is outside the level or has one of its kind already.
    pub fn add_extra(&mut self, extra: EditableEntity) -> Result<(), EditableEntity> {
        let is_like = |index: usize| self.entities[index].brush.kind == extra.brush.kind;
        let is_duplicate = self.is_in_grid(&extra) || self.standing_in(extra.cell).any(is_like);
        if is_duplicate || !self.grid.contains(extra.cell) {
            return Err(extra);
        }
        self.insert(extra);
        Ok(())
    }

    /// Removes a cell's last extra of this kind, or of any.
    pub fn remove_extra(&mut self, cell: Cell, kind: Option<Kind>) {
        let index = self.standing_in(cell).rfind(|&index| {
            let entity = &self.entities[index];
            !self.is_in_grid(entity) && kind.is_none_or(|kind| kind == entity.brush.kind)
        });
        if let Some(index) = index {
            Arc::make_mut(&mut self.entities).remove(index);
        }
    }

    pub fn has_extra_at(&self, cell: Cell) -> bool {
        self.entities[self.standing_in(cell)].iter().any(|entity| !self.is_in_grid(entity))
    }

    /// The part within `frame`, which may reach outside the level.
    pub fn reframed(&self, frame: Region) -> Self {
        let (size, shift) = (frame.size(), Cell::default().minus(frame.first));
        let mut level = Self::blank(size.column, size.row);
        for cell in frame.cells() {
            level.grid.set(cell.plus(shift), self.grid.get(cell).copied().unwrap_or(Kind::Empty));
            level
                .walls
                .set(cell.plus(shift), self.walls.get(cell).copied().unwrap_or(BackWall::Inferred));
        }
        for entity in &*self.entities {
            let [cell, far_corner] = [entity.cell, entity.far_corner].map(|end| frame.nearest(end));
            // A row or a zone loses only the cells that are cut off.
            let is_cut = matches!(entity.brush.kind.placement(), Placement::Row | Placement::Zone);
            if cell == entity.cell || is_cut && entity.region().contains(cell) {
                let kept = EditableEntity { cell, far_corner, ..entity.clone() }.shifted(shift);
                match self.is_in_grid(entity) {
                    true => level.insert(kept),
                    // Two that are cut back to one cell become one.
                    false => drop(level.add_extra(kept)),
                }
            }
        }
        (level.info, level.origin) = (self.info.clone(), self.origin.plus(shift));
        level.info.waypoints.retain_mut(|waypoint| {
            waypoint.cell = waypoint.cell.plus(shift);
            level.grid.contains(waypoint.cell)
        });
        let is_cut_off = |decoration: &&Decoration| {
            let is_in =
                |bounds| decoration.region().and_then(|it| it.intersection(bounds)).is_some();
            is_in(self.bounds()) && !is_in(frame)
        };
        let decorations = self.info.decorations.iter().filter(|it| !is_cut_off(it));
        level.info.decorations = decorations.filter_map(|it| it.shifted(shift)).collect();
        level
    }

    /// Takes the grid's entity out of a cell, and keeps the rest of a row.
    fn cut_out(&mut self, cell: Cell) {
        let Some(index) = self.grid_entity_at(cell) else { return };
        let cut = Arc::make_mut(&mut self.entities).remove(index);
        let left = EditableEntity { far_corner: cell.offset(-1, 0), ..cut.clone() };
        for rest in [left, EditableEntity { cell: cell.offset(1, 0), ..cut }] {
            if rest.cell.column <= rest.far_corner.column {
                self.insert(rest);
            }
        }
    }

    fn insert(&mut self, entity: EditableEntity) {
        let standing = self.standing_in(entity.cell);
        let index = if self.is_in_grid(&entity) { standing.start } else { standing.end };
        Arc::make_mut(&mut self.entities).insert(index, entity);
    }

    /// A row may begin some cells to the left.
    fn grid_entity_at(&self, cell: Cell) -> Option<usize> {
        self.grid.get(cell).filter(|kind| kind.is_entity())?;
        self.entities[..self.standing_in(cell).end]
            .iter()
            .rposition(|entity| self.is_in_grid(entity))
    }

    /// The indices of the entities whose own cell this is.
    fn standing_in(&self, cell: Cell) -> Range<usize> {
        let order = cell.reading_order();
        let first = self.entities.partition_point(|entity| entity.cell.reading_order() < order);
        first
            ..first + self.entities[first..].iter().take_while(|entity| entity.cell == cell).count()
    }
}
