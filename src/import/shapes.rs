//! Which cells a shape covers.

use super::map::{MapPoint, ObjectShape};
use super::problem::{MAX_CELLS, MapProblem};
use crate::level::Cell;

/// In cells' worth of work, for an edge or a step along one.
const EDGE_COST: usize = 16;

/// The level's cells, as they lie on the map.
pub struct CellGrid {
    pub origin: MapPoint,
    pub cell: MapPoint,
    pub size: [i32; 2],
    /// Cells and edges that have been gone over.
    work: usize,
}

impl CellGrid {
    pub fn new(origin: MapPoint, cell: MapPoint, size: [i32; 2]) -> Self {
        Self { origin, cell, size, work: 0 }
    }

    /// In cells, from the top left.
    pub fn local(&self, point: MapPoint) -> MapPoint {
        [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.cell[axis])
    }

    /// Kept within reach of the level, so that sums of cells cannot overflow.
    pub fn cell_of(&self, point: MapPoint) -> Cell {
        let [column, row] = self.local(point).map(|at| at.floor().clamp(-1e6, 1e6) as i32);
        Cell::new(column, row)
    }

    pub fn middle_of(&self, [least, most]: [MapPoint; 2]) -> Cell {
        self.cell_of([0, 1].map(|axis| (least[axis] + most[axis]) / 2.0))
    }

    /// The cell that something with these bounds stands in.
    pub fn foot_of(&self, bounds: [MapPoint; 2]) -> Cell {
        Cell::new(
            self.middle_of(bounds).column,
            self.local(bounds[1])[1].ceil().clamp(-1e6, 1e6) as i32 - 1,
        )
    }

    /// The corners of the cells whose centres a box covers, left and top edges included. Along an
    /// axis where it covers none, it has the cell of its middle. They may lie outside the level.
    pub fn span(&self, [least, most]: [MapPoint; 2]) -> [Cell; 2] {
        let (from, to) = (self.local(least), self.local(most));
        let [columns, rows] = [0, 1].map(|axis| {
            let [first, end] = [from[axis], to[axis]].map(|at| (at - 0.5).ceil());
            let middle = ((from[axis] + to[axis]) / 2.0).floor();
            (if first < end { [first, end - 1.0] } else { [middle; 2] })
                .map(|at| at.clamp(-1e6, 1e6) as i32)
        });
        [0, 1].map(|end| Cell::new(columns[end], rows[end]))
    }

    pub fn is_outside(&self, bounds: [MapPoint; 2]) -> bool {
        let [first, last] = self.span(bounds);
        last.column < 0 || last.row < 0 || first.column >= self.size[0] || first.row >= self.size[1]
    }

    pub fn cover(
        &mut self,
        shape: &ObjectShape,
        mut put: impl FnMut(Cell),
    ) -> Result<(), MapProblem> {
        let boxes = match shape {
            ObjectShape::Box(corners) | ObjectShape::Spot(corners) => vec![*corners],
            ObjectShape::Polyline(points) => self.along(points)?,
            ObjectShape::Polygon(points) => match self.inside(points, shape.bounds())? {
                thin if thin.is_empty() => self.along(points)?,
                rows => rows,
            },
        };
        boxes.into_iter().try_for_each(|corners| self.cover_box(corners, &mut put))
    }

    pub fn cover_box(
        &mut self,
        corners: [MapPoint; 2],
        mut put: impl FnMut(Cell),
    ) -> Result<(), MapProblem> {
        let [first, last] = self.span(corners);
        let last = Cell::new(last.column.min(self.size[0] - 1), last.row.min(self.size[1] - 1));
        let cells = Cell::new(first.column.max(0), first.row.max(0)).through(last);
        self.spend(cells.inspect(|&cell| put(cell)).count())
    }

    /// For each row, the stretches of its centre line that are inside a polygon and cover a centre.
    fn inside(
        &mut self,
        points: &[MapPoint],
        bounds: [MapPoint; 2],
    ) -> Result<Vec<[MapPoint; 2]>, MapProblem> {
        let ([first, last], mut stretches) = (self.span(bounds), Vec::new());
        for row in first.row.max(0)..=last.row.min(self.size[1] - 1) {
            self.spend(points.len() * EDGE_COST)?;
            let y = self.origin[1] + (f64::from(row) + 0.5) * self.cell[1];
            let edges = points
                .iter()
                .zip(points.iter().cycle().skip(1))
                .filter(|(a, b)| (a[1] <= y) != (b[1] <= y));
            let mut crossings = Vec::from_iter(
                edges.map(|(a, b)| a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])),
            );
            crossings.sort_by(f64::total_cmp);
            let centre_after = |x: f64| (self.local([x, y])[0] - 0.5).ceil();
            let covering = crossings
                .as_chunks()
                .0
                .iter()
                .filter(|&&[from, to]| centre_after(from) < centre_after(to));
            stretches.extend(covering.map(|&[from, to]| [[from, y], [to, y]]));
        }
        Ok(stretches)
    }

    /// A level or upright piece is a thin box, and any other is points half a cell apart.
    fn along(&mut self, points: &[MapPoint]) -> Result<Vec<[MapPoint; 2]>, MapProblem> {
        let mut boxes = Vec::new();
        for (&a, &b) in points.iter().zip(&points[points.len().min(1)..]) {
            let cells = [0, 1].map(|axis| (b[axis] - a[axis]).abs() / self.cell[axis]);
            if cells[0].min(cells[1]) < 0.5 {
                boxes.extend(super::map::bounds_of([a, b]));
                continue;
            }
            let steps = (2.0 * cells[0].max(cells[1])).ceil();
            self.spend((steps as usize).saturating_mul(EDGE_COST))?;
            boxes.extend((0..steps as usize).map(|step| {
                [[0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * (step as f64 + 0.5) / steps); 2]
            }));
        }
        Ok(boxes)
    }

    fn spend(&mut self, work: usize) -> Result<(), MapProblem> {
        self.work = self.work.saturating_add(work);
        if self.work > MAX_CELLS { Err(MapProblem::TooManyCells) } else { Ok(()) }
    }
}
