//! Checks that an entity fits where it is, and fills in its defaults.

use crate::level::description::Placement;
use crate::level::editable::{EditableEntity, EditableLevel};
use crate::level::entity::{Cycle, Entity};
use crate::level::grid::{Cell, Direction, Grid};
use crate::level::legend::Kind;
use crate::level::limits::{MAX_PATH, MAX_REGION_SIDE, MAX_ROW_WIDTH};
use crate::level::problem::Cause;
use crate::level::setting::{Gait, Link, PERIOD, PHASE, RADIUS, period_at};
use crate::level::tile::Tile;
use crate::level::units::Tiles;

/// In tiles: how far an entity with no path of its own goes, if nothing is in the way.
const DEFAULT_PATH_LENGTH: i32 = 6;
/// In tiles a second, on average: what an entity with no period of its own keeps under.
const DEFAULT_SPEED: u32 = 3;

pub fn check_shape(entity: &EditableEntity) -> Result<(), Cause> {
    let (kind, size) = (entity.brush.kind, entity.region().size());
    let allowed = match kind.placement() {
        _ if entity.cell == entity.far_corner => return Ok(()),
        Placement::Row if size.row > 1 => "a part of one row".to_owned(),
        Placement::Row if size.column > MAX_ROW_WIDTH => {
            return Err(Cause::RowTooWide(kind.name()));
        }
        Placement::Area | Placement::Zone if size.column.max(size.row) > MAX_REGION_SIDE => {
            format!("at most {MAX_REGION_SIDE} cells a side")
        }
        Placement::Row | Placement::Area | Placement::Zone => return Ok(()),
        Placement::Single | Placement::Repeated | Placement::Tiled => "one cell".to_owned(),
    };
    Err(Cause::BadRegion(kind.name(), allowed))
}

/// An extra's region must hold nothing solid: a checkpoint would otherwise take the ghost through a
/// wall, which the solver's proofs rule out. An extra that is solid itself is given its tiles here.
pub fn check_room(
    level: &EditableLevel,
    index: usize,
    tiles: &mut Grid<Tile>,
) -> Result<(), Cause> {
    let entity = &level.entities[index];
    let kind = entity.brush.kind;
    if level.is_in_grid(entity) {
        return Ok(());
    }
    let is_alone = |cell| level.entity_at(cell).is_none_or(|first| first == index);
    for cell in entity.region().cells() {
        match tiles.get_mut(cell) {
            Some(_) if kind.placement() == Placement::Zone => {}
            Some(tile) if kind.tile() == Tile::Empty && !tile.is_obstacle() => {}
            Some(tile @ Tile::Empty) if is_alone(cell) => *tile = kind.tile(),
            _ => return Err(Cause::NoRoom(kind.name(), cell)),
        }
    }
    Ok(())
}

pub fn build_entity(
    entity: &EditableEntity,
    link: Option<Link>,
    tiles: &Grid<Tile>,
) -> Option<Entity> {
    let (kind, properties) = (entity.brush.kind, &entity.brush.properties);
    let Kind::Entity(entity_kind) = kind else { return None };
    let path = match (properties.path(), kind.gait()) {
        (Some(path), _) => path.to_vec(),
        (None, None | Some(Gait::Scripted)) => Vec::new(),
        (None, Some(gait)) => vec![default_path_end(entity, gait, tiles)],
    };
    let mechanic = entity_kind.mechanic(properties);
    let cycle = kind.setting(PERIOD).filter(|_| mechanic.has_cycle(link)).map(|period| Cycle {
        period: properties.seconds(period).unwrap_or_else(|| period_at(DEFAULT_SPEED, &path)),
        phase: properties.number(PHASE).map_or(0, i32::unsigned_abs),
    });
    Some(Entity {
        cell: entity.cell,
        region: entity.region(),
        mechanic,
        link,
        light: kind.setting(RADIUS).and_then(|radius| properties.number(radius)).map(Tiles),
        glow: entity_kind.glow(properties),
        cycle,
        path,
    })
}

/// The longer of the open stretches to the right and left.
fn default_path_end(entity: &EditableEntity, gait: Gait, tiles: &Grid<Tile>) -> Cell {
    let is_open = |cell: Cell| {
        matches!(tiles.get(cell), Some(Tile::Empty | Tile::Wind(_) | Tile::Water))
            && (gait != Gait::Walking
                || tiles.get(cell.next(Direction::Down)).is_some_and(|tile| tile.is_floor()))
    };
    // A ferry stops at the bank, even if it rides higher than that.
    let is_aground = |cell: Cell| tiles.get(cell.next(Direction::Down)) == Some(&Tile::Brick);
    let is_wet = |cell: Cell| tiles.get(cell) == Some(&Tile::Water);
    let is_open =
        |cell| is_open(cell) && (gait != Gait::Sailing || is_wet(cell) || !is_aground(cell));
    let longest = if gait == Gait::Sailing { MAX_PATH as i32 } else { DEFAULT_PATH_LENGTH };
    let [left, right] = [(entity.cell, -1), (entity.far_corner, 1)].map(|(end, sign)| {
        (1..=longest).take_while(|step| is_open(end.offset(sign * step, 0))).count() as i32
    });
    Cell::new(if right >= left { right } else { -left }, 0)
}
