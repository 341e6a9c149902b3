//! Which part of a map is the level.

use super::map::{Map, MapLayer, MapPoint, ObjectShape, TileLayer, bounds_of};
use super::problem::MapProblem;
use super::shapes::CellGrid;
use super::source::LoadProblem;
use crate::level::limits::MAX_SIDE;
use crate::level::{Cause, Cell};

/// An infinite map is the bounding box of its tiles, its start, and any objects that are Piao's own.
pub fn frame(
    map: &Map,
    grid: Option<&TileLayer>,
    start: Option<&ObjectShape>,
) -> Result<CellGrid, LoadProblem> {
    let (origin, cell) =
        grid.map_or((MapPoint::default(), map.cell), |grid| (grid.origin, grid.cell));
    let endless = CellGrid::new(origin, cell, [0, 0]);
    let as_point = |cell: Cell| [cell.column, cell.row].map(f64::from);
    let [first, last] = match map.size {
        Some(size) => [[0.0; 2], [0, 1].map(|axis| (size[axis] / cell[axis]).ceil() - 1.0)],
        None => {
            let runs = map.layers.iter().filter_map(MapLayer::tiles).flat_map(TileLayer::ends);
            // A map of objects alone has no tiles to go by.
            let objects =
                map.layers.iter().flat_map(MapLayer::objects).map(|object| object.shape.bounds());
            let bounds = |boxes: &mut dyn Iterator<Item = [MapPoint; 2]>| {
                bounds_of(boxes.flat_map(|corners| endless.span(corners)).map(as_point))
            };
            let filled = bounds(&mut { runs })
                .or_else(|| bounds(&mut { objects }))
                .ok_or(MapProblem::NoCells)?;
            let start = start.map(|shape| as_point(endless.foot_of(shape.bounds())));
            let own = map
                .layers
                .iter()
                .flat_map(MapLayer::objects)
                .filter(|object| object.label.native().is_some());
            let own = bounds(&mut own.map(|object| object.shape.bounds()));
            bounds_of(filled.into_iter().chain(start).chain(own.into_iter().flatten()))
                .unwrap_or(filled)
        }
    };
    match [0, 1].map(|axis| last[axis] - first[axis] + 1.0) {
        [width, _] if !(1.0..=MAX_SIDE as f64).contains(&width) => Err(Cause::TooWide.into()),
        [_, height] if !(1.0..=MAX_SIDE as f64).contains(&height) => Err(Cause::TooTall.into()),
        size => Ok(CellGrid::new(
            [0, 1].map(|axis| origin[axis] + first[axis] * cell[axis]),
            cell,
            size.map(|side| side as i32),
        )),
    }
}
