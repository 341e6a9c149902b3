//! Changing a thing's settings by dragging from it: to link it, lay its path, or size its light.

use rustc_hash::FxHashSet;

use super::document::Document;
use super::region::flood;
use crate::level::limits::{MAX_PATROL, MAX_RADIUS};
use crate::level::{
    Cell, Direction, EditableLevel, Kind, Properties, Setting, Stamp, Tiles, unused_link_words,
};

/// Changes the thing in a cell, with all the cells of a gate or a platform.
pub fn change(document: &mut Document, cell: Cell, change: impl FnOnce(&mut Properties)) {
    let Some(stamp) = document.level().get(cell) else { return };
    let mut traits = stamp.traits();
    change(&mut traits);
    traits.period = traits.period.filter(|period| period.0 >= traits.shortest_period().0);
    let changed = Stamp::new(stamp.kind, traits);
    cells_of(document.level(), cell)
        .into_iter()
        .for_each(|cell| document.put(cell, changed.clone()));
}

pub fn cells_of(plan: &EditableLevel, cell: Cell) -> Vec<Cell> {
    match plan.kinds().get(cell) {
        Some(Kind::Gate) => flood(plan, cell, &Direction::ALL),
        Some(Kind::Platform) => flood(plan, cell, &[Direction::Left, Direction::Right]),
        _ => vec![cell],
    }
}

pub fn drag(document: &mut Document, from: Cell, to: Cell) {
    let kind = |cell| document.level().kinds().get(cell).copied().unwrap_or(Kind::Empty);
    let (own, other, way) = (kind(from), kind(to), to.minus(from));
    let can_link = |kind| Setting::Link.applies_to(kind);
    if can_link(own) && can_link(other) && own.is_control() != other.is_control() {
        link(document, if own.is_control() { [from, to] } else { [to, from] });
    } else if Setting::Travel(Direction::Right).applies_to(own) {
        let tiles = |tiles: i32| Tiles(tiles.clamp(-MAX_PATROL, MAX_PATROL));
        let down = if Setting::Travel(Direction::Down).applies_to(own) { way.row } else { 0 };
        change(document, from, |traits| traits.travel = Some((tiles(way.column), tiles(down))));
    } else if Setting::Radius.applies_to(own) {
        let radius = (way.column.pow(2) + way.row.pow(2)).isqrt().clamp(1, MAX_RADIUS);
        change(document, from, |traits| traits.radius = Some(Tiles(radius)));
    }
}

/// Joins what is worked to its control's link, or parts them if they already share a word.
fn link(document: &mut Document, [control, worked]: [Cell; 2]) {
    let word = |cell| document.level().get(cell).and_then(|stamp| stamp.traits().link);
    match (word(control), word(worked)) {
        (Some(own), Some(other)) if own == other => {
            change(document, worked, |traits| traits.link = None)
        }
        (own, other) => {
            let word = own.or(other).or_else(|| fresh_links(document.level()).next());
            for cell in [control, worked] {
                change(document, cell, |traits| traits.link.clone_from(&word));
            }
        }
    }
}

/// Words that no link has.
pub fn fresh_links(plan: &EditableLevel) -> impl Iterator<Item = String> + use<> {
    let entities = plan.kinds().iter().filter(|&(_, &kind)| Setting::Link.applies_to(kind));
    let used: FxHashSet<String> =
        entities.filter_map(|(cell, _)| plan.get(cell)?.traits().link).collect();
    unused_link_words(used)
}
