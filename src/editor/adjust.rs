//! Changing an entity's settings, and dragging from it to link it, lay its path or size its light.

use std::sync::Arc;

use super::document::Document;
use super::shapes::flood;
use crate::level::limits::{MAX_LEG, MAX_RADIUS};
use crate::level::setting::{Gait, LINK, LinkEnd, PATH, PERIOD, RADIUS};
use crate::level::{
    Cell, EditableLevel, Kind, Placement, Properties, Value, Values, unused_link_words,
};

/// Changes the entity in a cell, and the rest of a gate with it.
pub fn change(document: &mut Document, cell: Cell, change: impl FnOnce(&mut Properties)) {
    let Some(brush) = document.level().brush_at(cell) else { return };
    let mut properties = brush.properties.clone();
    change(&mut properties);
    if properties.is_too_fast() {
        properties.set(PERIOD, None);
    }
    for cell in cells_of(document.level(), cell) {
        if let Some(index) =
            document.level().entity_at(cell).filter(|_| properties != brush.properties)
        {
            document.edit_at(cell, |level| {
                Arc::make_mut(&mut level.entities)[index].brush.properties = properties.clone()
            });
        }
    }
}

/// The cells that are chosen together with this one.
pub fn cells_of(level: &EditableLevel, cell: Cell) -> Vec<Cell> {
    let Some(entity) = level.entity_at(cell).map(|index| &level.entities[index]) else {
        return Vec::new();
    };
    match entity.brush.kind.placement() {
        Placement::Tiled => flood(level, cell),
        Placement::Row if level.is_in_grid(entity) => entity.region().cells().collect(),
        _ => vec![cell],
    }
}

pub fn drag(document: &mut Document, from: Cell, to: Cell) {
    let [own, other] = [from, to]
        .map(|cell| document.level().brush_at(cell).map_or(Kind::Empty, |brush| brush.kind));
    let way = to.minus(from);
    let (setting, value) =
        match (own.link_end(), other.link_end(), own.setting(PATH).map(|path| path.values)) {
            (Some(LinkEnd::Control), Some(LinkEnd::Target), _) => return link(document, from, to),
            (Some(LinkEnd::Target), Some(LinkEnd::Control), _) => return link(document, to, from),
            (_, _, Some(Values::Path(gait))) => {
                let [across, down] = [way.column, if gait == Gait::Flying { way.row } else { 0 }]
                    .map(|tiles| tiles.clamp(-MAX_LEG, MAX_LEG));
                (PATH, Value::Path(vec![Cell::new(across, down)]))
            }
            _ if own.setting(RADIUS).is_some() => (
                RADIUS,
                Value::Number((way.column.pow(2) + way.row.pow(2)).isqrt().clamp(1, MAX_RADIUS)),
            ),
            _ => return,
        };
    change(document, from, |properties| properties.set(setting, Some(value)));
}

/// Joins a target to its control's link, or parts them if they already share a word.
fn link(document: &mut Document, control: Cell, target: Cell) {
    let word = |cell| document.level().brush_at(cell)?.properties.get(LINK).cloned();
    match (word(control), word(target)) {
        (Some(own), Some(other)) if own == other => {
            change(document, target, |properties| properties.set(LINK, None))
        }
        (own, other) => {
            let word =
                own.or(other).or_else(|| fresh_links(document.level()).next().map(Value::Text));
            for cell in [control, target] {
                change(document, cell, |properties| properties.set(LINK, word.clone()));
            }
        }
    }
}

/// Words that no link has.
pub fn fresh_links(level: &EditableLevel) -> impl Iterator<Item = String> + use<> {
    let used = level.entities.iter().filter_map(|entity| entity.brush.properties.text(LINK));
    unused_link_words(used.map(str::to_owned).collect())
}
