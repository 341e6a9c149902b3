//! What is kept of a map from either editor. Lengths are in the map's own pixels, with y down.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::label::{Label, plain};

pub type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Editor {
    Tiled,
    Ldtk,
}

pub struct Map {
    pub editor: Editor,
    /// `None` for an infinite map.
    pub size: Option<Point>,
    /// LDtk has one for each layer, and this is only for a level with no grid at all.
    pub cell: Point,
    /// Bottom first.
    pub layers: Vec<Layer>,
    pub label: Label,
    pub level: Option<String>,
    pub levels: Vec<String>,
}

pub struct Layer {
    pub name: String,
    pub plain_name: String,
    pub plain_class: String,
    pub content: Content,
}

pub enum Content {
    Tiles(Tiles),
    Objects(Vec<Object>),
}

/// What each tile number or IntGrid value says of itself. Most say nothing, and are not here.
pub type Legend = Arc<FxHashMap<u32, Label>>;

pub struct Tiles {
    pub origin: Point,
    pub cell: Point,
    pub chunks: Vec<Chunk>,
    pub legend: Legend,
    /// The numbers of the legend that it uses, and `None` if it uses any other.
    pub used: Vec<Option<u32>>,
}

pub struct Chunk {
    /// In cells.
    pub corner: [i32; 2],
    pub width: usize,
    /// Row by row, with 0 for none.
    pub numbers: Vec<u32>,
}

pub struct Object {
    /// What other objects know it by.
    pub id: String,
    pub label: Label,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Shape {
    /// Its top left and bottom right.
    Box([Point; 2]),
    /// Closed.
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
    /// A point or a text, which is never solid.
    Spot([Point; 2]),
}

impl Layer {
    pub fn new(name: &str, class: &str, content: Content) -> Self {
        let name = crate::level::printable_start(name);
        Self { plain_name: plain(&name), plain_class: plain(class), name, content }
    }

    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    pub fn tiles(&self) -> Option<&Tiles> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }
}

impl Tiles {
    pub fn new(origin: Point, cell: Point, chunks: Vec<Chunk>, legend: Legend) -> Self {
        let runs = chunks
            .iter()
            .flat_map(|chunk| chunk.numbers.chunk_by(|a, b| a == b))
            .filter(|run| run[0] != 0);
        let used: FxHashSet<_> =
            runs.map(|run| legend.contains_key(&run[0]).then_some(run[0])).collect();
        let mut used = Vec::from_iter(used);
        used.sort_unstable();
        Self { origin, cell, chunks, legend, used }
    }

    /// Each row, with the box of the tile in any of its columns.
    pub fn rows(&self) -> impl Iterator<Item = (&[u32], impl Fn(usize) -> [Point; 2])> {
        self.chunks.iter().flat_map(move |chunk| {
            chunk.numbers.chunks(chunk.width.max(1)).enumerate().map(move |(row, numbers)| {
                let at = move |cells: [usize; 2]| {
                    [0, 1].map(|axis| {
                        self.origin[axis]
                            + (f64::from(chunk.corner[axis]) + cells[axis] as f64) * self.cell[axis]
                    })
                };
                (numbers, move |column| [at([column, row]), at([column + 1, row + 1])])
            })
        })
    }

    /// The boxes of the first and last tile of each row.
    pub fn ends(&self) -> impl Iterator<Item = [Point; 2]> {
        self.rows().flat_map(|(numbers, box_at)| {
            let is_tile = |&number: &u32| number != 0;
            [numbers.iter().position(is_tile), numbers.iter().rposition(is_tile)]
                .into_iter()
                .flatten()
                .map(box_at)
        })
    }
}

impl Shape {
    pub fn bounds(&self) -> [Point; 2] {
        match self {
            Self::Box(corners) | Self::Spot(corners) => *corners,
            Self::Polygon(points) | Self::Polyline(points) => {
                bounds_of(points.iter().copied()).unwrap_or_default()
            }
        }
    }
}

pub fn bounds_of(points: impl IntoIterator<Item = Point>) -> Option<[Point; 2]> {
    points.into_iter().map(|point| [point; 2]).reduce(|[least, most], [point, _]| {
        [
            [0, 1].map(|axis| least[axis].min(point[axis])),
            [0, 1].map(|axis| most[axis].max(point[axis])),
        ]
    })
}
