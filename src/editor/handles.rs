//! The parts of an entity that Adjust can take hold of, and which of them is under the pointer.

use itertools::Itertools;

use super::shapes::line;
use super::{Document, EntityKey, regions};
use crate::level::setting::{RADIUS, legs, path_length};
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
    /// Anywhere along a leg, with the index of its end.
    PathLeg(usize),
    /// Of its region.
    FarCorner,
    /// One of the two that are neither that nor the entity's cell.
    SideCorner,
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
        let standing = || EntityKey::standing_in(level, cell);
        let part_of = |index| {
            let found = outer_parts(document, index).into_iter().rfind(|it| it.1.contains(cell));
            Some(Self { entity: EntityKey::of(&level.entities[index]), part: found?.0 })
        };
        (standing().find(|&entity| Some(entity) == chosen).map(body))
            .or_else(|| part_of(chosen?.index(level)?))
            .or_else(|| standing().next().map(body))
            .or_else(|| Some(Self { entity: chosen?, part: leg_at(document, chosen?, cell)? }))
            .or_else(|| (0..level.entities.len()).find_map(part_of))
            .or_else(|| adjustable_at(level, cell).next().map(body))
    }
}

/// Where its path is drawn from: the middle of a wide platform.
pub fn path_origin(entity: &EditableEntity) -> Cell {
    entity.cell.offset(entity.region().size().column / 2, 0)
}

/// Not where its figure is drawn, which is to be held by any part.
fn leg_at(document: &Document, key: EntityKey, cell: Cell) -> Option<Part> {
    let index = key.index(document.level())?;
    let (path, origin) =
        (path_in_effect(document, index), path_origin(&document.level().entities[index]));
    let mut cells_of_legs = legs(path).map(|(from, to)| line(from, to));
    let leg = cells_of_legs.position(|mut cells| cells.contains(&cell.minus(origin)))?;
    (!adjustable_at(document.level(), cell).contains(&key)).then_some(Part::PathLeg(leg))
}

/// The corners of the path or the region of the entity with this index, each with its cells.
pub fn outer_parts(document: &Document, index: usize) -> Vec<(Part, Region)> {
    let entity = &document.level().entities[index];
    if regions::has_region(entity.brush.kind) && entity.cell != entity.far_corner {
        let (near, far) = (entity.cell, entity.far_corner);
        let sides = [Cell::new(near.column, far.row), Cell::new(far.column, near.row)];
        let sides = sides.into_iter().filter(|&corner| corner != near && corner != far);
        let corners =
            sides.map(|corner| (Part::SideCorner, corner)).chain([(Part::FarCorner, far)]);
        return corners.map(|(part, corner)| (part, Region::of(corner))).collect();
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

pub fn has_settings(kind: Kind) -> bool {
    !kind.settings().is_empty() || regions::has_region(kind)
}

/// In the order in which clicks choose them.
pub fn adjustable_at(level: &EditableLevel, cell: Cell) -> impl Iterator<Item = EntityKey> {
    EntityKey::covering(level, cell).into_iter()
}
