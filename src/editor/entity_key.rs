//! Names one of the entities that may share a cell.

use crate::level::{Cell, EditableEntity, EditableLevel, Kind};

/// No two entities of a kind stand in one cell, so unlike an index this outlasts other edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EntityKey {
    pub cell: Cell,
    pub kind: Kind,
}

impl EntityKey {
    pub fn of(entity: &EditableEntity) -> Self {
        Self { cell: entity.cell, kind: entity.brush.kind }
    }

    /// Those that stand in a cell. A row of the grid stands in all of its cells.
    pub fn standing_in(level: &EditableLevel, cell: Cell) -> impl Iterator<Item = Self> {
        level.entities_at(cell).map(|index| Self::of(&level.entities[index]))
    }

    /// The same, and then those whose regions cover it, the smallest first.
    pub fn covering(level: &EditableLevel, cell: Cell) -> Vec<Self> {
        let covers = |it: &&EditableEntity| {
            it.cell != cell && it.region().contains(cell) && !level.is_in_grid(it)
        };
        let mut regions = Vec::from_iter(level.entities.iter().filter(covers));
        regions.sort_by_key(|it| it.region().size().column * it.region().size().row);
        Self::standing_in(level, cell).chain(regions.into_iter().map(Self::of)).collect()
    }

    pub fn index(self, level: &EditableLevel) -> Option<usize> {
        level.entities_at(self.cell).find(|&index| level.entities[index].brush.kind == self.kind)
    }

    pub fn get(self, level: &EditableLevel) -> Option<&EditableEntity> {
        Some(&level.entities[self.index(level)?])
    }
}
