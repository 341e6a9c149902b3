//! Changes an entity's settings, directly or by a drag from one of its handles.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::handles::{BodyDrag, Handle, Part, path_in_effect, path_origin};
use super::overlay::shift_within;
use super::shapes::flood;
use super::{Document, EntityKey, paths, regions};
use crate::level::limits::MAX_RADIUS;
use crate::level::setting::{Gait, LINK, LinkEnd, PATH, PERIOD, RADIUS};
use crate::level::{
    Cell, EditableEntity, EditableLevel, Kind, Placement, Properties, Region, Value, ValueType,
    unused_link_words,
};
use crate::sim::Side;

/// What the sun's angle is rounded to, and stepped by.
pub const DEGREES_STEP: i32 = 5;
/// The path of what keeps to its cell.
const STILL: [Cell; 1] = [Cell::new(0, 0)];

/// Changes an entity, and the rest of its group.
pub fn change_properties(
    document: &mut Document,
    key: EntityKey,
    edit: impl FnOnce(&mut Properties),
) {
    let Some(entity) = key.get(document.level()) else { return };
    let mut properties = entity.brush.properties.clone();
    edit(&mut properties);
    if properties.is_too_fast() {
        properties.set(PERIOD, None);
    }
    if properties == entity.brush.properties {
        return;
    }
    for member in group_of(document.level(), key) {
        let Some(index) = member.index(document.level()) else { continue };
        document.edit_at(member.cell, |level| {
            Arc::make_mut(&mut level.entities)[index].brush.properties = properties.clone()
        });
    }
}

/// The entities that are chosen together with this one, such as those of a whole gate.
pub fn group_of(level: &EditableLevel, key: EntityKey) -> Vec<EntityKey> {
    if key.kind.placement() != Placement::Tiled || level.grid.get(key.cell) != Some(&key.kind) {
        return vec![key];
    }
    let cells = flood(level, key.cell).into_iter().flat_map(Region::cells);
    cells.map(|cell| EntityKey { cell, ..key }).collect()
}

/// Whether it moves to and fro without being given a path.
fn has_default_path(kind: Kind) -> bool {
    matches!(kind.gait(), Some(Gait::Flying | Gait::Walking))
}

impl EntityKey {
    /// `None` unless it could be either.
    pub fn is_still(self, document: &Document) -> Option<bool> {
        let path = self.get(document.level())?.brush.properties.path();
        has_default_path(self.kind).then_some(path == Some(&STILL))
    }

    pub fn toggle_still(self, document: &mut Document) {
        let is_still = self.is_still(document) == Some(true);
        set_path(document, self, if is_still { Vec::new() } else { STILL.into() });
    }

    pub fn link(self, document: &Document) -> Option<&str> {
        self.get(document.level())?.brush.properties.text(LINK)
    }

    pub fn set_link(self, document: &mut Document, word: Option<String>) {
        change_properties(document, self, |properties| properties.set(LINK, word.map(Value::Text)));
    }

    /// Through no link, those of other entities, and a new one.
    pub fn step_link(self, document: &mut Document, side: Side) {
        let (level, group) = (document.level(), group_of(document.level(), self));
        let others = level.entities.iter().filter(|it| !group.contains(&EntityKey::of(it)));
        let used = BTreeSet::from_iter(others.filter_map(|it| it.brush.properties.text(LINK)));
        let own = self.link(document).map(str::to_owned);
        let new =
            own.clone().filter(|it| !used.contains(it.as_str())).or(unused_links(level).next());
        let used = used.into_iter().map(|word| Some(word.to_owned()));
        let choices = Vec::from_iter([None].into_iter().chain(used).chain([new]));
        self.set_link(document, side.next_of(&choices, |it| *it == own).flatten());
    }
}

/// A drag that is under way.
#[derive(Clone, Debug)]
pub struct Drag {
    pub handle: Handle,
    /// The cell that was pressed.
    pub from: Cell,
    /// Whether it moves the entity, or the end of its path, where it would otherwise draw a path.
    pub is_move: bool,
    /// The entity's path when the drag began.
    path: Vec<Cell>,
}

impl Drag {
    pub fn new(document: &Document, handle: Handle, from: Cell) -> Self {
        let index = handle.entity.index(document.level());
        let path = index.map(|index| path_in_effect(document, index).to_vec());
        Self { handle, from, is_move: false, path: path.unwrap_or_default() }
    }

    /// Gives the entity's key, which changes if a checkpoint's region grows downward.
    pub fn apply(&self, document: &mut Document, to: Cell) -> EntityKey {
        let Handle { entity: key, part } = self.handle;
        let Some(entity) = key.get(document.level()).cloned() else { return key };
        if self.is_move && part == Part::Body {
            return move_by(document, key, to.minus(self.from));
        }
        // A figure that is held by its head still walks on its feet.
        let from = if part == Part::Body { entity.region().nearest(self.from) } else { self.from };
        let (shift, body_drag) = (to.minus(from), BodyDrag::of(&entity));
        // A path or a light may well end inside a region, so those link only to its icon.
        let partner = link_partner(document.level(), key, to, body_drag.is_none());
        match (part, partner, body_drag) {
            (Part::Body, Some(partner), _) => toggle_link(document, key, partner),
            (Part::SideCorner, ..) => {
                return regions::move_side_corner(document, entity, self.from, to);
            }
            (Part::FarCorner, ..) | (_, _, Some(BodyDrag::Region)) => {
                return regions::draw(document, entity.brush, key.cell, to);
            }
            (_, _, Some(BodyDrag::Path)) => {
                set_path(document, key, self.path_after(&entity, shift))
            }
            (_, _, Some(BodyDrag::Radius)) => {
                let radius = (shift.column.pow(2) + shift.row.pow(2)).isqrt().clamp(1, MAX_RADIUS);
                change_properties(document, key, |it| it.set(RADIUS, Some(Value::Number(radius))));
            }
            (_, _, Some(BodyDrag::Angle)) => {
                change_properties(document, key, |it| aim(key.kind, it, shift))
            }
            (_, _, None) => {}
        }
        key
    }

    /// Takes the point that it holds out of the path, and says whether it held one.
    pub fn remove_point(&self, document: &mut Document) -> bool {
        let index = match self.handle.part {
            Part::PathCorner(index) => index,
            Part::PathEnd => self.path.len().saturating_sub(1),
            Part::Body | Part::PathLeg(_) | Part::FarCorner | Part::SideCorner => return false,
        };
        let (key, path) = (self.handle.entity, paths::without_point(&self.path, index));
        // Or its default path would come in place of the one that has gone.
        let is_still = path.is_empty() && has_default_path(key.kind);
        set_path(document, key, if is_still { STILL.into() } else { path });
        true
    }

    fn path_after(&self, entity: &EditableEntity, shift: Cell) -> Vec<Cell> {
        let (path, Some(gait)) = (&self.path, self.handle.entity.kind.gait()) else {
            return Vec::new();
        };
        match (self.handle.part, path.last()) {
            (Part::PathCorner(index), _) => {
                paths::with_corner_at(path, index, path[index].plus(shift), gait)
            }
            (Part::PathLeg(index), _) => {
                let corner = self.from.plus(shift).minus(path_origin(entity));
                paths::with_corner_before(path, index, corner, gait)
            }
            (Part::PathEnd, Some(end)) if self.is_move => {
                paths::with_end_at(path, end.plus(shift), gait)
            }
            (Part::PathEnd, Some(end)) => paths::with_leg_to(path, end.plus(shift), gait),
            _ => paths::with_end_at(path, shift, gait),
        }
    }
}

/// It replaces only empty air, and otherwise shares the cell.
pub fn put_beside_others(document: &mut Document, entity: EditableEntity) {
    let (region, placement) = (entity.region(), entity.brush.kind.placement());
    let is_air = |cell| document.level().grid.get(cell).is_some_and(|kind| kind.is_air());
    let suits_grid =
        placement == Placement::Row || placement != Placement::Zone && region.first == region.last;
    match suits_grid && region.cells().all(is_air) {
        true => document.fill(region, &entity.brush),
        false => document.add_extra(entity),
    }
}

/// With the rest of its group. It stops at the level's edge, and never lands on one of its kind.
fn move_by(document: &mut Document, key: EntityKey, shift: Cell) -> EntityKey {
    let (level, group) = (document.level(), group_of(document.level(), key));
    let entities = Vec::from_iter(group.iter().filter_map(|member| member.get(level)).cloned());
    let whole = entities.iter().map(EditableEntity::region).reduce(Region::union);
    let shift = whole.map_or(shift, |whole| shift_within(level.bounds(), whole, shift));
    for member in group {
        document.remove(member);
    }
    let is_taken =
        |it: &EditableEntity| EntityKey::of(&it.shifted(shift)).get(document.level()).is_some();
    if shift == Cell::default() || entities.iter().any(is_taken) {
        document.revert_open_step();
        return key;
    }
    for entity in entities {
        put_beside_others(document, entity.shifted(shift));
    }
    EntityKey { cell: key.cell.plus(shift), ..key }
}

/// An empty path leaves it to its default.
fn set_path(document: &mut Document, key: EntityKey, path: Vec<Cell>) {
    change_properties(document, key, |it| {
        it.set(PATH, (!path.is_empty()).then_some(Value::Path(path)))
    });
}

/// The rays run along the drag, whether that goes down with them or up toward the sun.
fn aim(kind: Kind, properties: &mut Properties, drag: Cell) {
    let Some(angle) = kind.settings().iter().copied().find(|it| it.name == "angle") else { return };
    let ValueType::Number { least, most, .. } = angle.values else { return };
    let ray = if drag.row < 0 { Cell::default().minus(drag) } else { drag };
    let degrees = f64::from(ray.row).atan2(ray.column.into()).to_degrees();
    let rounded = (degrees / f64::from(DEGREES_STEP)).round() as i32 * DEGREES_STEP;
    properties.set(angle, Some(Value::Number(rounded.clamp(least, most))));
}

/// The first entity in a cell that is a target if this one is a control, or the other way round.
fn link_partner(
    level: &EditableLevel,
    key: EntityKey,
    cell: Cell,
    counts_regions: bool,
) -> Option<EntityKey> {
    let end = key.kind.link_end()?;
    let is_partner = |other: &EntityKey| other.kind.link_end().is_some_and(|other| other != end);
    match counts_regions {
        true => EntityKey::covering(level, cell).into_iter().find(is_partner),
        false => EntityKey::standing_in(level, cell).find(is_partner),
    }
}

/// Links a control and a target, or unlinks the target if they are linked already.
fn toggle_link(document: &mut Document, one: EntityKey, other: EntityKey) {
    let is_control = one.kind.link_end() == Some(LinkEnd::Control);
    let (control, target) = if is_control { (one, other) } else { (other, one) };
    let word = |key: EntityKey| key.get(document.level())?.brush.properties.get(LINK).cloned();
    let (control_word, target_word) = (word(control), word(target));
    if control_word.is_some() && control_word == target_word {
        return change_properties(document, target, |properties| properties.set(LINK, None));
    }
    let new_word = || unused_links(document.level()).next().map(Value::Text);
    let word = control_word.or(target_word).or_else(new_word);
    for key in [control, target] {
        change_properties(document, key, |properties| properties.set(LINK, word.clone()));
    }
}

pub fn unused_links(level: &EditableLevel) -> impl Iterator<Item = String> + use<> {
    let used = level.entities.iter().filter_map(|entity| entity.brush.properties.text(LINK));
    unused_link_words(used.map(str::to_owned).collect())
}
