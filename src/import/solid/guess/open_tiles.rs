//! Finds the tiles of a solid layer that are probably not solid, though nothing says so.

use super::footprint::{Footprint, share_of};
use crate::import::{MapItem, MapLayer};
use crate::level::Cell;

/// The most values of one IntGrid that are looked at.
const MAX_VALUES: usize = 32;
/// A value is left open if more of its cells than this are alone in their row, or on top of others.
const LOOSE_SHARE: f64 = 0.6;

/// Whether the name of an IntGrid value does not say what it is.
pub fn is_unnamed(item: MapItem<'_>) -> bool {
    item.metadata.role().is_blank()
}

/// An IntGrid's unnamed values that are laid out like spikes, ladders or markers. The commonest is
/// never one.
pub fn loose_values(layer: &MapLayer, footprint: &Footprint, start: Option<Cell>) -> Vec<u32> {
    let is_loose = |&id: &u32| {
        let cells = footprint.cells().filter(|&cell| footprint.id_at(cell) == Some(id));
        let has = |cell: Cell, columns, rows| footprint.has(cell.offset(columns, rows));
        let is_lone = |cell| !has(cell, -1, 0) && !has(cell, 1, 0);
        let is_on_top = |cell: Cell| {
            !has(cell, 0, -1) && footprint.id_at(cell.offset(0, 1)).is_some_and(|it| it != id)
        };
        let has_start = start.is_some_and(|start| footprint.id_at(start) == Some(id));
        is_unnamed(layer.tile_item(Some(id)))
            && (has_start || share_of(cells, |cell| is_lone(cell) || is_on_top(cell)) > LOOSE_SHARE)
    };
    footprint.ids().into_iter().take(MAX_VALUES).skip(1).filter(is_loose).collect()
}

/// In a layer with a tile in every cell: the one at the start, or else the commonest.
pub fn air_tile(footprint: &Footprint, start: Option<Cell>) -> Option<u32> {
    let [commonest, _, ..] = footprint.ids()[..] else { return None };
    Some(start.and_then(|start| footprint.id_at(start)).unwrap_or(commonest))
}
