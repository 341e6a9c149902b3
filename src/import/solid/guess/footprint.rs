//! The cells that a layer covers, and measures of their shape.

use std::cmp::Reverse;

use glam::DVec2;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::import::extent::{declared_region, used_region};
use crate::import::raster::Rasteriser;
use crate::import::solid::find_start;
use crate::import::{Map, MapItem, MapLayer, Object};
use crate::level::{Cell, Region};

/// Only this much of a map is measured, round its start, so that a huge one opens quickly.
const WINDOW: Cell = Cell::new(512, 256);
/// In cells, over all layers. Past it, a map goes by its names alone.
const MAX_WORK: usize = 4 << 20;
/// As shares of that part.
const BACKDROP_FILL: f64 = 0.9;
const FULL_FILL: f64 = 0.98;
/// In rows. A map of no more than a floor is filled by it.
const LOWEST_BACKDROP: i32 = 3;
/// In cells.
const SMALLEST_MURAL: usize = 40;

/// Lays layers over the part of a map that is measured.
pub struct Survey {
    grid: Rasteriser,
    /// The cell that the start stands in, if it is in that part.
    pub start: Option<Cell>,
    /// The map has room beyond all that is in it.
    has_margin: bool,
}

/// Each cell has its tile id, or 0 for an object.
#[derive(Default)]
pub struct Footprint(FxHashMap<Cell, u32>);

impl Survey {
    pub fn new(map: &Map) -> Self {
        let sizes = map.layers.iter().filter(|layer| !layer.is_empty()).filter_map(MapLayer::tiles);
        let cell_size = sizes.map(|tiles| tiles.cell_size).reduce(DVec2::min);
        let grid =
            Rasteriser::new(DVec2::ZERO, cell_size.unwrap_or(map.cell_size), Cell::default());
        let start = find_start(map);
        let mut used = used_region(map, &grid, start)
            .unwrap_or(Region::between(Cell::default(), Cell::default()));
        let mut has_margin = false;
        if let Some(declared) = map.size.map(|size| declared_region(size, grid.cell_size)) {
            let regions = map.objects().map(|object| grid.region(object.shape.bounds()));
            used = overlap(regions.fold(used, Region::union), declared);
            has_margin = used != declared;
        }
        let start = start.map(|shape| grid.foot_cell(shape.bounds()));
        let middle = used.nearest(start.unwrap_or(Cell::new(used.first.column, used.last.row)));
        let last = used.nearest(middle.offset(WINDOW.column / 2, WINDOW.row / 2));
        let first = used.nearest(last.minus(WINDOW));
        let window = overlap(Region::between(first, first.plus(WINDOW)), used);
        let start = start.filter(|&cell| window.contains(cell)).map(|cell| cell.minus(first));
        let mut grid = grid.cropped(window);
        grid.limit = MAX_WORK;
        Self { grid, start, has_margin }
    }

    pub fn size(&self) -> Cell {
        self.grid.size
    }

    /// Whether it covers so much that it leaves no room to move.
    pub fn is_backdrop(&self, footprint: &Footprint) -> bool {
        self.size().row > LOWEST_BACKDROP && self.fill(footprint) > BACKDROP_FILL
    }

    /// Whether it covers so much that one of its tiles must be the air.
    pub fn is_full(&self, footprint: &Footprint) -> bool {
        !self.has_margin && self.fill(footprint) > FULL_FILL
    }

    pub fn is_covered_by(&self, footprint: &Footprint) -> bool {
        self.fill(footprint) >= 1.0
    }

    fn fill(&self, footprint: &Footprint) -> f64 {
        share(footprint.len(), self.size().column as usize * self.size().row as usize)
    }

    pub fn footprint<'a>(
        &mut self,
        layer: &'a MapLayer,
        test: impl Fn(MapItem<'a>) -> bool,
    ) -> Footprint {
        if self.grid.is_spent() {
            return Footprint::default();
        }
        let mut cells = FxHashMap::default();
        let filled = self.grid.fill_layer(layer, test, |cell, id| {
            cells.insert(cell, id);
        });
        // Objects have been counted already.
        let tiles = if layer.tiles().is_some() { cells.len() } else { 0 };
        let filled = filled.and_then(|()| self.grid.spend(tiles));
        filled.map_or_else(|_| Footprint::default(), |()| Footprint(cells))
    }

    pub fn foot_of(&self, object: &Object) -> Cell {
        self.grid.foot_cell(object.shape.bounds())
    }
}

/// The nearest cell of `bounds`, if the two do not meet.
fn overlap(region: Region, bounds: Region) -> Region {
    Region::between(bounds.nearest(region.first), bounds.nearest(region.last))
}

/// 0 of nothing.
pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

/// The share of some cells that pass a test.
pub fn share_of(cells: impl Iterator<Item = Cell>, test: impl Fn(Cell) -> bool) -> f64 {
    let count = |(part, whole), cell| (part + usize::from(test(cell)), whole + 1);
    let (part, whole) = cells.fold((0, 0), count);
    share(part, whole)
}

impl Footprint {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0.contains_key(&cell)
    }

    /// Within a row, since a collision box seldom lies exactly on its picture.
    pub fn is_near(&self, cell: Cell) -> bool {
        (-1..=1).any(|rows| self.has(cell.offset(0, rows)))
    }

    pub fn id_at(&self, cell: Cell) -> Option<u32> {
        self.0.get(&cell).copied()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.0.keys().copied()
    }

    /// Its tile ids, the commonest first.
    pub fn ids(&self) -> Vec<u32> {
        let counts = self.0.values().copied().counts().into_iter();
        counts.sorted_by_key(|&(id, count)| (Reverse(count), id)).map(|(id, _)| id).collect()
    }

    /// Whether it hardly repeats a tile, as when one large picture is cut up. Ground repeats.
    pub fn is_mural(&self) -> bool {
        self.len() >= SMALLEST_MURAL && share(self.ids().len(), self.len()) > 0.7
    }

    pub fn add(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub fn remove(&mut self, ids: &[u32]) {
        self.0.retain(|_, id| !ids.contains(id));
    }

    /// The cells with none above them, other than at the top of the map.
    pub fn tops(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| cell.row > 0 && !self.has(cell.offset(0, -1)))
    }

    pub fn bottoms(&self) -> impl Iterator<Item = Cell> {
        self.cells().filter(|&cell| !self.has(cell.offset(0, 1)))
    }

    /// The number of tops that are beside another, and so can be walked along.
    pub fn floor_length(&self) -> usize {
        let is_top = |cell: Cell| self.has(cell) && !self.has(cell.offset(0, -1));
        self.tops().filter(|cell| is_top(cell.offset(-1, 0)) || is_top(cell.offset(1, 0))).count()
    }

    /// Whether something in this cell is clear of it, and would land on it within `rows`.
    pub fn holds_up(&self, foot: Cell, rows: i32) -> bool {
        let is_under = |drop| (-1..=1).any(|side| self.has(foot.offset(side, drop)));
        !self.buries(foot) && (0..=rows).any(is_under)
    }

    /// Whether something in this cell is more than just sunk into it.
    pub fn buries(&self, foot: Cell) -> bool {
        self.has(foot) && self.has(foot.offset(0, -1))
    }
}
