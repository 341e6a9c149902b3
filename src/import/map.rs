//! What is kept of a map from either editor. Lengths are in the map's own pixels, with y down.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::label::{Label, plain};

pub type MapPoint = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapFormat {
    Tiled,
    Ldtk,
}

pub struct Map {
    pub editor: MapFormat,
    /// `None` for an infinite map.
    pub size: Option<MapPoint>,
    /// LDtk has one for each layer, and this is only for a level with no grid at all.
    pub cell: MapPoint,
    /// Bottom first.
    pub layers: Vec<MapLayer>,
    pub label: Label,
    pub level: Option<String>,
    pub levels: Vec<String>,
}

pub struct MapLayer {
    pub name: String,
    pub plain_name: String,
    pub plain_class: String,
    pub content: Content,
}

pub enum Content {
    Tiles(TileLayer),
    Objects(Vec<Object>),
}

/// What each tile number or IntGrid value says of itself. Most say nothing, and are not here.
pub type Legend = Arc<FxHashMap<u32, Label>>;

pub struct TileLayer {
    pub origin: MapPoint,
    pub cell: MapPoint,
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
    pub shape: ObjectShape,
}

#[derive(Clone, Debug)]
pub enum ObjectShape {
    /// Its top left and bottom right.
    Box([MapPoint; 2]),
    /// Closed.
    Polygon(Vec<MapPoint>),
    Polyline(Vec<MapPoint>),
    /// A point or a text, which is never solid.
    Spot([MapPoint; 2]),
}

impl MapLayer {
    pub fn new(name: &str, class: &str, content: Content) -> Self {
        let name = crate::level::printable_start(name);
        Self { plain_name: plain(&name), plain_class: plain(class), name, content }
    }

    pub fn objects(&self) -> &[Object] {
        if let Content::Objects(objects) = &self.content { objects } else { &[] }
    }

    pub fn tiles(&self) -> Option<&TileLayer> {
        if let Content::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }
}

impl TileLayer {
    pub fn new(origin: MapPoint, cell: MapPoint, chunks: Vec<Chunk>, legend: Legend) -> Self {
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
    pub fn rows(&self) -> impl Iterator<Item = (&[u32], impl Fn(usize) -> [MapPoint; 2])> {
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
    pub fn ends(&self) -> impl Iterator<Item = [MapPoint; 2]> {
        self.rows().flat_map(|(numbers, box_at)| {
            let is_tile = |&number: &u32| number != 0;
            [numbers.iter().position(is_tile), numbers.iter().rposition(is_tile)]
                .into_iter()
                .flatten()
                .map(box_at)
        })
    }
}

impl ObjectShape {
    pub fn bounds(&self) -> [MapPoint; 2] {
        match self {
            Self::Box(corners) | Self::Spot(corners) => *corners,
            Self::Polygon(points) | Self::Polyline(points) => {
                bounds_of(points.iter().copied()).unwrap_or_default()
            }
        }
    }
}

pub fn bounds_of(points: impl IntoIterator<Item = MapPoint>) -> Option<[MapPoint; 2]> {
    points.into_iter().map(|point| [point; 2]).reduce(|[least, most], [point, _]| {
        [
            [0, 1].map(|axis| least[axis].min(point[axis])),
            [0, 1].map(|axis| most[axis].max(point[axis])),
        ]
    })
}
