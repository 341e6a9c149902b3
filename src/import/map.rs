//! The model that both Tiled and LDtk are read into. Lengths are in the map's own pixels.

use std::sync::{Arc, LazyLock};

use glam::{DVec2, IVec2, dvec2};
use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::names::normalise;
use super::{MapRect, Metadata, NameMeaning, ObjectShape, Role};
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
    pub layer_type: LayerType,
    pub name: String,
    pub normal_name: String,
    pub metadata: Metadata,
    /// By its own words and properties, or by those of the groups that it is in.
    pub meaning: NameMeaning,
    content: LayerContent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerType {
    TiledTiles,
    TiledObjects,
    IntGrid,
    Entities,
    LdtkTiles,
    AutoLayer,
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
    /// The tile ids in use, sorted, and how many cells have each. One `None` stands for all those
    /// without metadata.
    pub used: Vec<(Option<u32>, usize)>,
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
    /// It shows a tile, and so is not only an outline.
    pub is_tile: bool,
    /// One cell of its layer's grid, the first. LDtk's points count these.
    pub grid_cell: MapRect,
}

/// One object, or all the tiles of one id in a layer.
#[derive(Clone, Copy)]
pub struct MapItem<'a> {
    pub layer: &'a MapLayer,
    pub metadata: &'a Metadata,
    pub tile_id: Option<u32>,
    pub shape: Option<&'a ObjectShape>,
    /// The number of tiles, or 1 for an object.
    pub count: usize,
}

impl Map {
    pub fn add_layer(
        &mut self,
        name: &str,
        layer_type: LayerType,
        metadata: Metadata,
        meaning: NameMeaning,
        content: LayerContent,
    ) {
        let (index, name) = (self.layers.len(), printable_start(name));
        let normal_name = normalise(&name);
        self.layers.push(MapLayer {
            index,
            layer_type,
            name,
            normal_name,
            metadata,
            meaning,
            content,
        });
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.layers.iter().flat_map(MapLayer::objects)
    }

    pub fn piao_objects(&self) -> impl Iterator<Item = &Object> {
        self.objects().filter(|object| object.metadata.piao_kind().is_some())
    }

    pub fn items(&self) -> impl Iterator<Item = MapItem<'_>> {
        self.layers.iter().flat_map(MapLayer::items)
    }

    pub fn is_made_for_piao(&self) -> bool {
        self.items().any(|item| item.metadata.piao_kind().is_some())
    }
}

impl MapLayer {
    pub fn role(&self) -> Role {
        self.meaning.role
    }

    pub fn objects(&self) -> &[Object] {
        if let LayerContent::Objects(objects) = &self.content { objects } else { &[] }
    }

    pub fn tiles(&self) -> Option<&TileLayer> {
        if let LayerContent::Tiles(tiles) = &self.content { Some(tiles) } else { None }
    }

    pub fn objects_mut(&mut self) -> &mut [Object] {
        if let LayerContent::Objects(objects) = &mut self.content { objects } else { &mut [] }
    }

    pub fn used_tiles(&self) -> &[(Option<u32>, usize)] {
        self.tiles().map_or(&[], |tiles| &tiles.used)
    }

    pub fn items(&self) -> impl Iterator<Item = MapItem<'_>> {
        let tiles = self.used_tiles().iter();
        let tiles = tiles.map(|&(id, count)| MapItem { count, ..self.tile_item(id) });
        tiles.chain(self.objects().iter().map(|object| self.object_item(object)))
    }

    /// How many of its tiles or objects pass a test.
    pub fn count(&self, test: impl Fn(MapItem<'_>) -> bool) -> usize {
        self.items().filter(|&item| test(item)).map(|item| item.count).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.items().next().is_none()
    }

    pub fn tile_item(&self, tile_id: Option<u32>) -> MapItem<'_> {
        static EMPTY: LazyLock<Metadata> = LazyLock::new(Metadata::default);
        let metadata = tile_id.and_then(|id| self.tiles()?.metadata.get(&id)).unwrap_or(&EMPTY);
        MapItem { layer: self, metadata, tile_id, shape: None, count: 1 }
    }

    pub fn object_item<'a>(&'a self, Object { metadata, shape, .. }: &'a Object) -> MapItem<'a> {
        MapItem { layer: self, metadata, tile_id: None, shape: Some(shape), count: 1 }
    }
}

impl TileLayer {
    pub fn new(
        origin: DVec2,
        cell_size: DVec2,
        chunks: Vec<Chunk>,
        metadata: TileMetadata,
    ) -> Self {
        let mut used = FxHashMap::default();
        let runs = chunks.iter().flat_map(|chunk| chunk.ids.chunk_by(PartialEq::eq));
        for run in runs.filter(|run| run[0] != 0) {
            let id = metadata.contains_key(&run[0]).then_some(run[0]);
            *used.entry(id).or_default() += run.len();
        }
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
