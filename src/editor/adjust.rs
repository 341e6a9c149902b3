//! Changes an entity's settings, directly or by a drag that sets its link, path or light radius.

use std::sync::Arc;

use super::document::Document;
use super::shapes::flood;
use crate::level::limits::{MAX_PATH, MAX_RADIUS};
use crate::level::setting::{Gait, LINK, LinkEnd, PATH, PERIOD, RADIUS, path_length};
use crate::level::{
    Cell, EditableLevel, Placement, Properties, Region, Value, ValueType, unused_link_words,
};

/// Changes the entity in a cell, and the rest of its group.
pub fn change_properties(document: &mut Document, cell: Cell, edit: impl FnOnce(&mut Properties)) {
    let Some(brush) = document.level().brush_at(cell) else { return };
    let mut properties = brush.properties.clone();
    edit(&mut properties);
    if properties.is_too_fast() {
        properties.set(PERIOD, None);
    }
    if properties == brush.properties {
        return;
    }
    for cell in group_at(document.level(), cell) {
        let Some(index) = document.level().entity_at(cell) else { continue };
        document.edit_at(cell, |level| {
            Arc::make_mut(&mut level.entities)[index].brush.properties = properties.clone()
        });
    }
}

/// The cells that are selected together with this one, such as those of a whole gate.
pub fn group_at(level: &EditableLevel, cell: Cell) -> Vec<Cell> {
    let Some(index) = level.entity_at(cell) else { return Vec::new() };
    let entity = &level.entities[index];
    match entity.brush.kind.placement() {
        Placement::Tiled if level.is_in_grid(entity) => {
            flood(level, cell).into_iter().flat_map(Region::cells).collect()
        }
        Placement::Row if level.is_in_grid(entity) => entity.region().cells().collect(),
        _ => vec![cell],
    }
}

pub fn drag(document: &mut Document, from: Cell, to: Cell) {
    let kind_at = |cell| document.level().brush_at(cell).map(|brush| brush.kind);
    let Some(kind) = kind_at(from) else { return };
    match (kind.link_end(), kind_at(to).and_then(|other| other.link_end())) {
        (Some(LinkEnd::Control), Some(LinkEnd::Target)) => return toggle_link(document, from, to),
        (Some(LinkEnd::Target), Some(LinkEnd::Control)) => return toggle_link(document, to, from),
        _ => {}
    }
    let Cell { column: x, row: y } = to.minus(from);
    if let Some(ValueType::Path(gait)) = kind.setting(PATH).map(|path| path.values) {
        let y = if gait != Gait::Walking { y } else { 0 };
        change_properties(document, from, |it| move_path_end(it, Cell::new(x, y)));
    } else if kind.setting(RADIUS).is_some() {
        let radius = (x * x + y * y).isqrt().clamp(1, MAX_RADIUS);
        change_properties(document, from, |it| it.set(RADIUS, Some(Value::Number(radius))));
    }
}

/// Only the last leg changes, and only within the limits on a path.
fn move_path_end(properties: &mut Properties, end: Cell) {
    let mut path = properties.path().unwrap_or_default().to_vec();
    path.pop();
    let corner = path.last().copied().unwrap_or_default();
    let reach = Region::between(corner.offset(-64, -64), corner.offset(64, 64));
    let is_empty_leg = !path.is_empty() && end == corner;
    path.push(reach.nearest(end));
    if path_length(&path) <= MAX_PATH && !is_empty_leg {
        properties.set(PATH, Some(Value::Path(path)));
    }
}

/// Links a target to a control, or unlinks it if they are linked already.
fn toggle_link(document: &mut Document, control: Cell, target: Cell) {
    let word = |cell| document.level().brush_at(cell)?.properties.get(LINK).cloned();
    let (control_word, target_word) = (word(control), word(target));
    if control_word.is_some() && control_word == target_word {
        return change_properties(document, target, |properties| properties.set(LINK, None));
    }
    let new_word = || unused_links(document.level()).next().map(Value::Text);
    let word = control_word.or(target_word).or_else(new_word);
    for cell in [control, target] {
        change_properties(document, cell, |properties| properties.set(LINK, word.clone()));
    }
}

pub fn unused_links(level: &EditableLevel) -> impl Iterator<Item = String> + use<> {
    let used = level.entities.iter().filter_map(|entity| entity.brush.properties.text(LINK));
    unused_link_words(used.map(str::to_owned).collect())
}
