//! The model that both Tiled and LDtk are read into. Lengths are in the map's own pixels.

use std::sync::{Arc, LazyLock};

use glam::{DVec2, IVec2, dvec2};
use itertools::{Itertools, chain};
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::normalise;
use super::{MapRect, Metadata, ObjectShape};
use crate::level::printable_start;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapFormat {
    Tiled,
    Ldtk,
}

pub struct Map {
    pub format: MapFormat,
    /// `None` for an infinite map.
    pub size: Option<DVec2>,
    /// In LDtk each layer has its own, and this is only for a level with no solid IntGrid.
    pub cell_size: DVec2,
    /// Bottom first.
    pub layers: Vec<MapLayer>,
    pub metadata: Metadata,
}

pub struct MapLayer {
    pub index: usize,
    pub format: MapFormat,
    pub name: String,
    pub normal_name: String,
    pub normal_class: String,
    content: LayerContent,
}

pub enum LayerContent {
    Tiles(TileLayer),
    Objects(Vec<Object>),
}

/// By tile id or IntGrid value. Most tiles have none.
pub type TileMetadata = Arc<FxHashMap<u32, Metadata>>;

pub struct TileLayer {
    pub origin: DVec2,
    pub cell_size: DVec2,
    pub chunks: Vec<Chunk>,
    pub metadata: TileMetadata,
    /// The tile ids in use, sorted. One `None` stands for all those without metadata.
    pub used: Vec<Option<u32>>,
}

pub struct Chunk {
    /// In cells.
    pub corner: IVec2,
    pub width: usize,
    /// Row by row, with 0 for no tile.
    pub ids: Vec<u32>,
}

pub struct Object {
    pub id: String,
    pub metadata: Metadata,
    pub shape: ObjectShape,
}

/// One object, or all the tiles of one id in a layer.
#[derive(Clone, Copy)]
pub struct MapItem<'a> {
    pub layer: &'a MapLayer,
    pub metadata: &'a Metadata,
    pub tile_id: Option<u32>,
    pub shape: Option<&'a ObjectShape>,
}

impl Map {
    pub fn add_layer(&mut self, name: &str, class: &str, content: LayerContent) {
        let (index, format, name) = (self.layers.len(), self.format, printable_start(name));
        let (normal_name, normal_class) = (normalise(&name), normalise(class));
        self.layers.push(MapLayer { index, format, name, normal_name, normal_class, content });
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(MapLayer::objects)
    }

    pub fn piao_objects(&self) -> impl Iterator<Item = &Object> {
        self.objects().filter(|object| object.metadata.piao_kind().is_some())
    }

    pub fn items(&self) -> impl Iterator<Item = MapItem<'_>> {
        self.layers.iter().flat_map(|layer| {
            let tiles = layer.used_tiles().iter().map(|&id| layer.tile_item(id));
            tiles.chain(layer.objects().iter().map(|object| layer.object_item(object)))
        })
    }

    pub fn is_made_for_piao(&self) -> bool {
        self.items().any(|item| item.metadata.piao_kind().is_some())
    }
}

impl MapLayer {
    pub fn objects(&self) -> &[Object] {
        if let LayerContent::Objects(objects) = &self.content { objects } else { &[] }
    }

    pub fn tiles(&self) -> Option<&TileLayer> {
        if let LayerContent::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    pub fn used_tiles(&self) -> &[Option<u32>] {
        self.tiles().map_or(&[], |tiles| &tiles.used)
    }

    pub fn tile_item(&self, tile_id: Option<u32>) -> MapItem<'_> {
        static EMPTY: LazyLock<Metadata> = LazyLock::new(Metadata::default);
        let metadata = tile_id.and_then(|id| self.tiles()?.metadata.get(&id)).unwrap_or(&EMPTY);
        MapItem { layer: self, metadata, tile_id, shape: None }
    }

    pub fn object_item<'a>(&'a self, Object { metadata, shape, .. }: &'a Object) -> MapItem<'a> {
        MapItem { layer: self, metadata, tile_id: None, shape: Some(shape) }
    }
}

impl TileLayer {
    pub fn new(
        origin: DVec2,
        cell_size: DVec2,
        chunks: Vec<Chunk>,
        metadata: TileMetadata,
    ) -> Self {
        let ids = chunks.iter().flat_map(|chunk| &chunk.ids).dedup().filter(|&&id| id != 0);
        let used: FxHashSet<_> = ids.map(|id| metadata.contains_key(id).then_some(*id)).collect();
        Self { origin, cell_size, chunks, metadata, used: used.into_iter().sorted().collect() }
    }

    /// Each row's tile ids, and a function from a column to that tile's rectangle.
    pub fn rows(&self) -> impl Iterator<Item = (&[u32], impl Fn(usize) -> MapRect)> {
        self.chunks.iter().flat_map(move |chunk| {
            let to_pixels = move |cell| self.origin + cell * self.cell_size;
            chunk.ids.chunks(chunk.width.max(1)).enumerate().map(move |(row, ids)| {
                (ids, move |column| {
                    let cell = chunk.corner.as_dvec2() + dvec2(column as f64, row as f64);
                    MapRect { min: to_pixels(cell), max: to_pixels(cell + 1.0) }
                })
            })
        })
    }

    /// The rectangles of the first and last tile of each row.
    pub fn row_ends(&self) -> impl Iterator<Item = MapRect> {
        self.rows().flat_map(|(ids, rect_at)| {
            let is_tile = |&id: &u32| id != 0;
            chain(ids.iter().position(is_tile), ids.iter().rposition(is_tile)).map(rect_at)
        })
    }
}
