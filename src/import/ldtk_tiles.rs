//! Reads LDtk's Tiles layers and auto-layers, and the tags of their tilesets.

use std::sync::Arc;

use glam::{DVec2, IVec2};
use rustc_hash::FxHashMap;

use super::hint::NameHint;
use super::json::TILE_LISTS;
use super::{Chunk, MapFiles, MapResult, Metadata, Node, TileLayer, TileMetadata};

/// The tiles' enum tags and custom data.
pub fn tile_tags(tileset: &Node, files: &mut MapFiles) -> MapResult<TileMetadata> {
    let mut tiles = FxHashMap::<u32, Metadata>::default();
    for tag in tileset.list("enumTags") {
        files.count_values(tag.numbers("tileIds").len())?;
        let hint = NameHint::of_tag(tag.text_or_empty("enumValueId"));
        for &id in tag.numbers("tileIds") {
            tiles.entry(tile_id(id)).or_default().add_hint(hint.clone());
        }
    }
    for custom in tileset.list("customData") {
        if let Some(id) = custom.number("tileId") {
            tiles
                .entry(tile_id(id as u32))
                .or_default()
                .add_hint(NameHint::of_tag(custom.text_or_empty("data")));
        }
    }
    Ok(Arc::new(tiles))
}

/// LDtk counts tiles from 0, which in a [`Chunk`] is no tile.
fn tile_id(id: u32) -> u32 {
    id.saturating_add(1)
}

/// A Tiles layer or an auto-layer. Of several tiles in one cell, the top one counts.
pub fn placed_tiles(
    layer: &Node,
    origin: DVec2,
    tags: TileMetadata,
    files: &mut MapFiles,
) -> MapResult<TileLayer> {
    let (size, grid) = (layer.dimensions("__cWid", "__cHei")?, layer.size("__gridSize")?);
    let (mut ids, width) = (vec![0; files.count_cells(size.x, size.y)?], size.x as usize);
    for &[x, y, id] in TILE_LISTS.iter().flat_map(|key| layer.numbers(key).as_chunks().0) {
        let [column, row] = [x, y].map(|pixels| (f64::from(pixels) / grid).round() as usize);
        if let Some(cell) = ids.chunks_mut(width).nth(row).and_then(|row| row.get_mut(column)) {
            *cell = tile_id(id);
        }
    }
    let chunk = Chunk { corner: IVec2::ZERO, width, ids };
    Ok(TileLayer::new(origin, DVec2::splat(grid), vec![chunk], tags))
}
