//! Names one of the entities that may share a cell.

use crate::level::{Cell, EditableEntity, EditableLevel, EntityKind, Kind, Region};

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

    /// The same, and then those whose figures or regions cover it, the smallest first.
    pub fn covering(level: &EditableLevel, cell: Cell) -> Vec<Self> {
        let is_over = |it: &&EditableEntity| {
            let is_in_row = level.is_in_grid(it) && it.region().contains(cell);
            it.cell != cell && !is_in_row && extent(it).contains(cell)
        };
        let mut others = Vec::from_iter(level.entities.iter().filter(is_over));
        others.sort_by_key(|it| extent(it).size().column * extent(it).size().row);
        Self::standing_in(level, cell).chain(others.into_iter().map(Self::of)).collect()
    }

    pub fn index(self, level: &EditableLevel) -> Option<usize> {
        level.entities_at(self.cell).find(|&index| level.entities[index].brush.kind == self.kind)
    }

    pub fn get(self, level: &EditableLevel) -> Option<&EditableEntity> {
        Some(&level.entities[self.index(level)?])
    }
}

/// Its region, or the cells that its figure is drawn in.
fn extent(entity: &EditableEntity) -> Region {
    let cell = entity.cell;
    match entity.brush.kind {
        // One that carries a light stands beside it.
        Kind::Entity(EntityKind::Pursuer) => {
            Region::between(cell.offset(-1, -2), cell.offset(1, 0))
        }
        Kind::Entity(EntityKind::Character | EntityKind::Watchman) => {
            Region::between(cell.offset(0, -1), cell)
        }
        _ => entity.region(),
    }
}
