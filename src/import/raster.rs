//! Finds the cells that a shape covers.

use glam::{DVec2, dvec2};
use itertools::Itertools;

use super::{MAX_CELLS, MapProblem, MapRect, MapResult, ObjectShape};
use crate::level::{Cell, Region};

/// The work of testing an edge, or of one step along it, in cells.
const EDGE_COST: usize = 16;

/// The level's grid, laid over the map.
pub struct Rasteriser {
    origin: DVec2,
    pub cell_size: DVec2,
    pub size: Cell,
    /// In cells, counted against [`MAX_CELLS`].
    work: usize,
}

/// Clamped, so that sums of cells cannot overflow.
pub fn to_cell(point: DVec2) -> Cell {
    Cell::new(point.x.clamp(-1e6, 1e6) as i32, point.y.clamp(-1e6, 1e6) as i32)
}

impl Rasteriser {
    pub fn new(origin: DVec2, cell_size: DVec2, size: Cell) -> Self {
        Self { origin, cell_size, size, work: 0 }
    }

    fn in_cells(&self, point: DVec2) -> DVec2 {
        (point - self.origin) / self.cell_size
    }

    pub fn centre_cell(&self, rect: MapRect) -> Cell {
        to_cell(self.in_cells(rect.min.midpoint(rect.max)).floor())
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
        let (Region { first, last }, size) = (self.region(rect), self.size);
        let last = Cell::new(last.column.min(size.column - 1), last.row.min(size.row - 1));
        Cell::new(first.column.max(0), first.row.max(0)).through(last)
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

    pub fn fill_rect(&mut self, rect: MapRect, put: impl FnMut(Cell)) -> MapResult {
        self.spend(self.clipped(rect).map(put).count())
    }

    /// The spans of each row's centre line that are inside a polygon and cover a cell's centre.
    fn scanlines(&mut self, points: &[DVec2]) -> MapResult<Vec<MapRect>> {
        let Region { first, last } = self.region(MapRect::around(points));
        let mut spans = Vec::new();
        for row in first.row.max(0)..=last.row.min(self.size.row - 1) {
            self.spend(points.len() * EDGE_COST)?;
            let y = self.origin.y + (f64::from(row) + 0.5) * self.cell_size.y;
            let edges = points.iter().circular_tuple_windows();
            let crossed = edges.filter(|(a, b)| (a.y <= y) != (b.y <= y));
            let crossings = crossed.map(|(a, b)| a.x + (y - a.y) / (b.y - a.y) * (b.x - a.x));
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

    fn spend(&mut self, work: usize) -> MapResult {
        self.work = self.work.saturating_add(work);
        if self.work > MAX_CELLS { Err(MapProblem::TooManyCells) } else { Ok(()) }
    }
}
