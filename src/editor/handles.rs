//! The parts of an entity that Adjust can take hold of, and which of them is under the pointer.

use super::{Document, EntityKey, regions};
use crate::level::setting::{RADIUS, path_length};
use crate::level::{Cell, EditableEntity, EditableLevel, EntityKind, Kind, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    pub entity: EntityKey,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Body,
    /// Between two legs of its path, with its index there.
    PathCorner(usize),
    PathEnd,
    /// Of its region.
    FarCorner,
}

/// What a drag from an entity's body sets, unless it ends on something to link it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyDrag {
    Path,
    Radius,
    Angle,
    Region,
}

impl BodyDrag {
    pub fn of(entity: &EditableEntity) -> Option<Self> {
        match entity.brush.kind {
            Kind::Entity(EntityKind::Sun) => Some(Self::Angle),
            // A larger region has a corner for that.
            kind if regions::has_region(kind) => {
                (entity.cell == entity.far_corner).then_some(Self::Region)
            }
            kind if kind.gait().is_some() => Some(Self::Path),
            kind => kind.setting(RADIUS).map(|_| Self::Radius),
        }
    }
}

impl Handle {
    /// The `chosen` entity comes first, then what stands in the cell, and a region's inside last.
    pub fn at(document: &Document, cell: Cell, chosen: Option<EntityKey>) -> Option<Self> {
        let level = document.level();
        let body = |entity| Self { entity, part: Part::Body };
        let standing = || EntityKey::standing_in(level, cell).filter(|&it| is_adjustable(it.kind));
        let part_of = |index| {
            let found = outer_parts(document, index).into_iter().rfind(|it| it.1.contains(cell));
            Some(Self { entity: EntityKey::of(&level.entities[index]), part: found?.0 })
        };
        (standing().find(|&entity| Some(entity) == chosen).map(body))
            .or_else(|| part_of(chosen?.index(level)?))
            .or_else(|| standing().next().map(body))
            .or_else(|| (0..level.entities.len()).find_map(part_of))
            .or_else(|| adjustable_at(level, cell).next().map(body))
    }
}

/// All but the body of the entity with this index, each with its cells.
pub fn outer_parts(document: &Document, index: usize) -> Vec<(Part, Region)> {
    let entity = &document.level().entities[index];
    if regions::has_region(entity.brush.kind) && entity.cell != entity.far_corner {
        return vec![(Part::FarCorner, Region::between(entity.far_corner, entity.far_corner))];
    }
    let path = path_in_effect(document, index);
    let part =
        |index| if index + 1 == path.len() { Part::PathEnd } else { Part::PathCorner(index) };
    let points = path.iter().enumerate();
    points.map(|(index, &point)| (part(index), entity.region().shifted(point))).collect()
}

/// Its own, or the one that the check has given it. Empty if it goes nowhere.
pub fn path_in_effect(document: &Document, index: usize) -> &[Cell] {
    let entity = document.world().level().entities.get(index);
    entity.map(|it| &it.path[..]).filter(|path| path_length(path) > 0).unwrap_or_default()
}

pub fn is_adjustable(kind: Kind) -> bool {
    !kind.settings().is_empty() || regions::has_region(kind)
}

/// In the order in which clicks choose them.
pub fn adjustable_at(level: &EditableLevel, cell: Cell) -> impl Iterator<Item = EntityKey> {
    EntityKey::covering(level, cell).into_iter().filter(|entity| is_adjustable(entity.kind))
}
