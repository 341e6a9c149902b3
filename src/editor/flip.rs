//! What becomes of cells, brushes and decorations in a mirror.

use crate::level::setting::{PATH, Unit};
use crate::level::{
    Brush, Cell, Decoration, Direction, EditableEntity, Kind, Placement, Region, Scenery,
    SceneryOption, Value, ValueType,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flip {
    Sideways,
    UpsideDown,
}

/// A flip that leaves a region where it is.
#[derive(Clone, Copy)]
pub struct Mirror {
    pub flip: Flip,
    pub frame: Region,
}

impl Flip {
    /// A step, as against a place.
    fn offset(self, offset: Cell) -> Cell {
        match self {
            Self::Sideways => Cell { column: -offset.column, ..offset },
            Self::UpsideDown => Cell { row: -offset.row, ..offset },
        }
    }

    /// Turns its wind, its path and its sun. The sun cannot shine from below, so it stays up.
    pub fn brush(self, brush: &Brush) -> Brush {
        let kind = match (self, brush.kind) {
            (Self::Sideways, Kind::Wind(way @ (Direction::Left | Direction::Right)))
            | (Self::UpsideDown, Kind::Wind(way @ (Direction::Up | Direction::Down))) => {
                Kind::Wind(way.opposite())
            }
            (_, kind) => kind,
        };
        let mut properties = brush.properties.clone();
        if let Some(path) = brush.properties.path() {
            let path = path.iter().map(|&point| self.offset(point));
            properties.set(PATH, Some(Value::Path(path.collect())));
        }
        for &setting in kind.settings() {
            if let ValueType::Number { unit: Unit::Degrees, .. } = setting.values
                && let Some(degrees) = properties.number(setting).filter(|_| self == Self::Sideways)
            {
                properties.set(setting, Some(Value::Number(180 - degrees)));
            }
        }
        Brush { kind, properties }
    }
}

impl Mirror {
    pub fn cell(self, cell: Cell) -> Cell {
        let Region { first, last } = self.frame;
        match self.flip {
            Flip::Sideways => Cell { column: first.column + last.column - cell.column, ..cell },
            Flip::UpsideDown => Cell { row: first.row + last.row - cell.row, ..cell },
        }
    }

    pub fn region(self, region: Region) -> Region {
        Region::between(self.cell(region.first), self.cell(region.last))
    }

    pub fn entity(self, entity: &EditableEntity) -> EditableEntity {
        let (mut cell, mut far_corner) = (self.cell(entity.cell), self.cell(entity.far_corner));
        match (entity.brush.kind.placement(), self.flip) {
            // A row is known by its left end.
            (Placement::Row, Flip::Sideways) => (cell, far_corner) = (far_corner, cell),
            // The ghost still comes back at the bottom of a checkpoint.
            (Placement::Area, Flip::UpsideDown) => {
                (cell.row, far_corner.row) = (far_corner.row, cell.row)
            }
            _ => {}
        }
        EditableEntity { cell, far_corner, brush: self.flip.brush(&entity.brush) }
    }

    /// A picture stays the right way up.
    pub fn decoration(self, decoration: &Decoration) -> Decoration {
        match decoration {
            Decoration::Scenery(scenery) => {
                let options = match self.flip {
                    Flip::Sideways => scenery.options ^ SceneryOption::Flip,
                    Flip::UpsideDown => scenery.options,
                };
                let (name, cell) = (scenery.name.clone(), self.cell(scenery.cell));
                Decoration::Scenery(Scenery { name, cell, options })
            }
            Decoration::Water(region) => Decoration::Water(self.region(*region)),
            other => other.clone(),
        }
    }
}
