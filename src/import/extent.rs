//! Decides which part of a map is the level.

use glam::DVec2;

use super::raster::{Rasteriser, to_cell};
use super::{LoadProblem, Map, MapLayer, MapProblem, Object, ObjectShape, TileLayer};
use crate::level::limits::MAX_SIDE;
use crate::level::{Cause, Cell, Region};

/// The level's cells line up with those of `align_to`, or else with the map's own.
pub fn level_grid(
    map: &Map,
    align_to: Option<&TileLayer>,
    start: Option<&ObjectShape>,
) -> Result<Rasteriser, LoadProblem> {
    let origin = align_to.map_or(DVec2::ZERO, |layer| layer.origin);
    let cell_size = align_to.map_or(map.cell_size, |layer| layer.cell_size);
    let grid = Rasteriser::new(origin, cell_size, Cell::default());
    let region = match map.size {
        Some(size) => declared_region(size, cell_size),
        None => used_region(map, &grid, start).ok_or(MapProblem::NoCells)?,
    };
    let size = region.size();
    for (side, cause) in [(size.column, Cause::TooWide), (size.row, Cause::TooTall)] {
        if !(1..=MAX_SIDE as i32).contains(&side) {
            return Err(cause.into());
        }
    }
    Ok(grid.cropped(region))
}

pub fn declared_region(size: DVec2, cell_size: DVec2) -> Region {
    Region { first: Cell::default(), last: to_cell((size / cell_size).ceil()).offset(-1, -1) }
}

/// The bounding box of an infinite map's tiles, its start, and any objects made for Piao.
pub fn used_region(map: &Map, grid: &Rasteriser, start: Option<&ObjectShape>) -> Option<Region> {
    let object_region = |object: &Object| grid.region(object.shape.bounds());
    let tiles = map.layers.iter().filter_map(MapLayer::tiles).flat_map(TileLayer::row_ends);
    let region = tiles.map(|rect| grid.region(rect)).reduce(Region::union);
    // A map without tiles is measured by all its objects.
    let region = region.or_else(|| map.objects().map(object_region).reduce(Region::union))?;
    let region = map.piao_objects().map(object_region).fold(region, Region::union);
    Some(start.map_or(region, |start| region.including(grid.foot_cell(start.bounds()))))
}
