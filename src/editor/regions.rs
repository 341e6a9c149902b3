//! Draws the region of a trigger, a cue or a checkpoint.

use super::{Document, EntityKey};
use crate::level::limits::MAX_REGION_SIDE;
use crate::level::{Brush, Cell, EditableEntity, EditableLevel, Kind, Placement, Region};

pub fn has_region(kind: Kind) -> bool {
    matches!(kind.placement(), Placement::Area | Placement::Zone)
}

/// As much of the region as is allowed. It takes the place of any of its kind that stands at `from`,
/// and of nothing else.
pub fn draw(document: &mut Document, brush: Brush, from: Cell, to: Cell) -> EntityKey {
    const REACH: i32 = MAX_REGION_SIDE - 1;
    let (level, kind) = (document.level(), brush.kind);
    let reach = Region::between(from.offset(-REACH, -REACH), from.offset(REACH, REACH));
    let (mut cell, mut far_corner) = (from, reach.nearest(level.bounds().nearest(to)));
    if kind.placement() == Placement::Area {
        far_corner = short_of_solids(level, from, far_corner);
        // The ghost comes back to a checkpoint's own cell, so that is at the bottom.
        let lowest = Cell::new(from.column, far_corner.row);
        if lowest.row > from.row && (EntityKey { cell: lowest, kind }).get(level).is_none() {
            (cell, far_corner.row) = (lowest, from.row);
        }
    }
    document.remove(EntityKey { cell: from, kind });
    document.add_extra(EditableEntity { cell, far_corner, brush });
    EntityKey { cell, kind }
}

/// Drags one of the two corners that are neither the entity's cell nor the far one.
pub fn move_side_corner(
    document: &mut Document,
    entity: EditableEntity,
    corner: Cell,
    to: Cell,
) -> EntityKey {
    let (key, far, to) =
        (EntityKey::of(&entity), entity.far_corner, document.level().bounds().nearest(to));
    let (cell, far_corner) = match corner.column == key.cell.column {
        true => (Cell::new(to.column, key.cell.row), Cell::new(far.column, to.row)),
        false => (Cell::new(key.cell.column, to.row), Cell::new(to.column, far.row)),
    };
    if cell != key.cell && (EntityKey { cell, ..key }).get(document.level()).is_some() {
        return key;
    }
    document.remove(key);
    draw(document, entity.brush, cell, far_corner)
}

/// The far corner of a region with nothing solid in it: as tall as can be, and then as wide.
fn short_of_solids(level: &EditableLevel, from: Cell, to: Cell) -> Cell {
    let is_open = |cell| level.grid.get(cell).is_some_and(|kind| !kind.tile().is_obstacle());
    let Cell { column: across, row: down } = to.minus(from);
    let column = (1..=down.abs()).map(|step| from.offset(0, step * down.signum()));
    let end = column.take_while(|&cell| is_open(cell)).last().unwrap_or(from);
    let is_clear = |shift: &Cell| Region::between(from, end).shifted(*shift).cells().all(is_open);
    let shifts = (1..=across.abs()).map(|step| Cell::new(step * across.signum(), 0));
    end.plus(shifts.take_while(is_clear).last().unwrap_or_default())
}
