//! Finds the cells that a shape covers.

use glam::{DVec2, IVec2, dvec2};
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::geometry::crossings;
use super::{MAX_CELLS, MapItem, MapLayer, MapProblem, MapRect, MapResult, ObjectShape, TileLayer};
use crate::level::{Cell, Region};

/// The work of testing an edge, or of one step along it, in cells.
const EDGE_COST: usize = 16;

/// The level's grid, laid over the map.
pub struct Rasteriser {
    origin: DVec2,
    pub cell_size: DVec2,
    pub size: Cell,
    /// In cells, counted against `limit`.
    work: usize,
    pub limit: usize,
}

/// Clamped, so that sums of cells cannot overflow.
pub fn to_cell(point: DVec2) -> Cell {
    Cell::new(point.x.clamp(-1e6, 1e6) as i32, point.y.clamp(-1e6, 1e6) as i32)
}

impl Rasteriser {
    pub fn new(origin: DVec2, cell_size: DVec2, size: Cell) -> Self {
        Self { origin, cell_size, size, work: 0, limit: MAX_CELLS }
    }

    /// The same cells, counted from a region's first, and clipped to it.
    pub fn cropped(&self, region: Region) -> Self {
        let offset = IVec2::from_array(region.first.into()).as_dvec2() * self.cell_size;
        Self::new(self.origin + offset, self.cell_size, region.size())
    }

    fn in_cells(&self, point: DVec2) -> DVec2 {
        (point - self.origin) / self.cell_size
    }

    pub fn centre_cell(&self, rect: MapRect) -> Cell {
        to_cell(self.in_cells(rect.centre()).floor())
    }

    /// The cell just above the middle of the bottom edge.
    pub fn foot_cell(&self, rect: MapRect) -> Cell {
        Cell::new(self.centre_cell(rect).column, to_cell(self.in_cells(rect.max).ceil()).row - 1)
    }

    /// The cells whose centres a rectangle covers, left and top edges included, even outside the
    /// level. On an axis where it covers none, it gets the cell of its own centre.
    pub fn region(&self, rect: MapRect) -> Region {
        let (min, max) = (self.in_cells(rect.min), self.in_cells(rect.max));
        let (first, end) = ((min - 0.5).ceil(), (max - 0.5).ceil());
        let or_centre =
            |at| to_cell(DVec2::select(first.cmplt(end), at, min.midpoint(max).floor()));
        Region { first: or_centre(first), last: or_centre(end - 1.0) }
    }

    /// The cells of [`Self::region`] that are inside the level.
    pub fn clipped(&self, rect: MapRect) -> impl Iterator<Item = Cell> + use<> {
        let (first, last) = self.clipped_corners(rect);
        first.through(last)
    }

    /// How many there are, without visiting them.
    pub fn clipped_area(&self, rect: MapRect) -> usize {
        let (first, last) = self.clipped_corners(rect);
        let Cell { column, row } = last.minus(first).offset(1, 1);
        column.max(0) as usize * row.max(0) as usize
    }

    fn clipped_corners(&self, rect: MapRect) -> (Cell, Cell) {
        let (Region { first, last }, size) = (self.region(rect), self.size);
        let last = Cell::new(last.column.min(size.column - 1), last.row.min(size.row - 1));
        (Cell::new(first.column.max(0), first.row.max(0)), last)
    }

    pub fn fill(&mut self, shape: &ObjectShape, mut put: impl FnMut(Cell)) -> MapResult {
        let rects = match shape {
            ObjectShape::Rect(rect) | ObjectShape::Marker(rect) => vec![*rect],
            ObjectShape::Polyline(points) => self.trace(points)?,
            ObjectShape::Polygon(points) => match self.scanlines(points)? {
                // It is too thin to cover the centre of any cell.
                spans if spans.is_empty() => self.trace(points)?,
                spans => spans,
            },
        };
        rects.into_iter().try_for_each(|rect| self.fill_rect(rect, &mut put))
    }

    /// Calls `put` for each cell under a tile that has a `value`. Some may be outside the level.
    pub fn fill_tiles<T: Copy>(
        &mut self,
        tiles: &TileLayer,
        value: impl Fn(u32) -> Option<T>,
        mut put: impl FnMut(Cell, T),
    ) -> MapResult {
        for (ids, rect_at) in tiles.rows() {
            let first = self.region(rect_at(0)).first;
            for (column, &id) in ids.iter().enumerate().filter(|&(_, &id)| id != 0) {
                let Some(value) = value(id) else { continue };
                // Nearly every layer has the level's own grid, and so needs no rasterising.
                if tiles.cell_size == self.cell_size {
                    put(first.offset(column as i32, 0), value);
                } else {
                    self.fill_rect(rect_at(column), |cell| put(cell, value))?;
                }
            }
        }
        Ok(())
    }

    /// Calls `put` for each cell of the level under an item that passes `test`, with its tile id,
    /// or 0 for an object.
    pub fn fill_layer<'a>(
        &mut self,
        layer: &'a MapLayer,
        test: impl Fn(MapItem<'a>) -> bool,
        mut put: impl FnMut(Cell, u32),
    ) -> MapResult {
        let chosen = || layer.items().filter(|&item| test(item));
        for shape in chosen().filter_map(|item| item.shape) {
            self.fill(shape, |cell| put(cell, 0))?;
        }
        let ids: FxHashSet<_> = chosen().map(|item| item.tile_id).collect();
        let Some(tiles) = layer.tiles().filter(|_| !ids.is_empty()) else { return Ok(()) };
        let bounds = Region { first: Cell::default(), last: self.size.offset(-1, -1) };
        let is_chosen = |id: &u32| ids.contains(&tiles.metadata.contains_key(id).then_some(*id));
        self.fill_tiles(
            tiles,
            |id| Some(id).filter(is_chosen),
            |cell, id| {
                if bounds.contains(cell) {
                    put(cell, id);
                }
            },
        )
    }

    fn fill_rect(&mut self, rect: MapRect, put: impl FnMut(Cell)) -> MapResult {
        self.spend(self.clipped(rect).map(put).count())
    }

    /// The spans of each row's centre line that are inside a polygon and cover a cell's centre.
    fn scanlines(&mut self, points: &[DVec2]) -> MapResult<Vec<MapRect>> {
        let Region { first, last } = self.region(MapRect::around(points));
        let mut spans = Vec::new();
        for row in first.row.max(0)..=last.row.min(self.size.row - 1) {
            self.spend(points.len() * EDGE_COST)?;
            let y = self.origin.y + (f64::from(row) + 0.5) * self.cell_size.y;
            let crossings = crossings(points, y);
            let next_centre = |point| (self.in_cells(point).x - 0.5).ceil();
            for (min, max) in crossings.sorted_by(f64::total_cmp).map(|x| dvec2(x, y)).tuples() {
                if next_centre(min) < next_centre(max) {
                    spans.push(MapRect { min, max });
                }
            }
        }
        Ok(spans)
    }

    /// A horizontal or vertical segment is a thin rectangle. Any other is sampled every half cell.
    fn trace(&mut self, points: &[DVec2]) -> MapResult<Vec<MapRect>> {
        let mut rects = Vec::new();
        for (&a, &b) in points.iter().tuple_windows() {
            let cells = (b - a).abs() / self.cell_size;
            if cells.min_element() < 0.5 {
                rects.push(MapRect::around(&[a, b]));
                continue;
            }
            let steps = (2.0 * cells.max_element()).ceil();
            self.spend((steps as usize).saturating_mul(EDGE_COST))?;
            for step in 0..steps as usize {
                rects.push(MapRect::around(&[a + (b - a) * (step as f64 + 0.5) / steps]));
            }
        }
        Ok(rects)
    }

    /// Whether the limit on work has been passed.
    pub fn is_spent(&self) -> bool {
        self.work > self.limit
    }

    pub fn spend(&mut self, work: usize) -> MapResult {
        self.work = self.work.saturating_add(work);
        if self.is_spent() { Err(MapProblem::TooManyCells) } else { Ok(()) }
    }
}
