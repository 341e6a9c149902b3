//! Reads the metadata of tilesets. Their images are not needed.

use std::collections::BTreeSet;
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use glam::{DVec2, dvec2};
use rustc_hash::FxHashMap;

use super::{add_properties, class_of};
use crate::import::files::MapFiles;
use crate::import::names::{is_named_for_piao, split_words};
use crate::import::{MapResult, Metadata, Node, Role, TileMetadata, precedence};

/// Maps refer to its tiles by id, so new ones must go at the end.
const KIT_TILESET: &str = include_str!("../../../assets/kits/tiled/piao.tsx");

/// How a tileset's tiles are placed as objects.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileLayout {
    /// Where an object's position is in the tile, from 0 to 1.
    pub anchor: DVec2,
    pub size: Option<DVec2>,
    /// How far the tile is drawn from its place, in pixels at its own size.
    pub offset: DVec2,
}

pub struct Tilesets {
    pub metadata: TileMetadata,
    /// Sorted by each tileset's first tile id.
    layouts: Vec<(u32, TileLayout)>,
    /// By tile id, for tiles that each have an image of their own.
    sizes: FxHashMap<u32, DVec2>,
}

impl Tilesets {
    /// `entries` are in the file at `path`, each embedded or a reference.
    pub fn read(entries: &[Node], path: &Path, files: &mut MapFiles) -> MapResult<Self> {
        let (mut metadata, mut layouts) = (FxHashMap::default(), Vec::new());
        let mut sizes = FxHashMap::default();
        let firsts = BTreeSet::from_iter(entries.iter().map(first_id));
        for entry in entries {
            let tileset = match entry.text("source") {
                Some(source) => &read_external(&files.resolve(path, source), files)?,
                None => entry,
            };
            let first = first_id(entry);
            // A tileset may have grown since the map was saved, as the kit's has, and the next
            // tileset keeps its ids.
            let next = firsts.range((Bound::Excluded(first), Bound::Unbounded)).next();
            let tiles = tiles(tileset).map(|(id, tile)| (first.saturating_add(id), tile));
            metadata.extend(tiles.filter(|(id, _)| next.is_none_or(|next| id < next)));
            sizes.extend(own_sizes(tileset).map(|(id, size)| (first.saturating_add(id), size)));
            layouts.push((first, layout(tileset)));
        }
        layouts.sort_by_key(|&(first, _)| first);
        Ok(Self { metadata: Arc::new(metadata), layouts, sizes })
    }

    pub fn tile(&self, id: u32) -> (Metadata, TileLayout) {
        let earlier = &self.layouts[..self.layouts.partition_point(|&(first, _)| first <= id)];
        let layout = earlier.last().map_or(layout(&Node::Null), |&(_, layout)| layout);
        let size = self.sizes.get(&id).copied().or(layout.size);
        (self.metadata.get(&id).cloned().unwrap_or_default(), TileLayout { size, ..layout })
    }
}

/// A map is often sent without the kit's tileset, so the game's own copy stands in for it.
fn read_external(path: &Path, files: &mut MapFiles) -> MapResult<Node> {
    if !path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("piao")) {
        return files.read_or_warn(path);
    }
    let own = if files.is_out_of_reach(path) { None } else { files.read(path)? };
    own.map_or_else(|| files.parse(KIT_TILESET), Ok)
}

fn own_sizes(tileset: &Node) -> impl Iterator<Item = (u32, DVec2)> {
    tileset.list("tiles").iter().filter_map(|tile| {
        // Part of an image, or else the whole, as XML and as JSON give it.
        let size = tile.point("width", "height").or(tile.get("image").point("width", "height"));
        Some((tile.number("id")? as u32, size.or(tile.point("imagewidth", "imageheight"))?))
    })
}

pub fn first_id(entry: &Node) -> u32 {
    entry.number("firstgid").unwrap_or(1.0) as u32
}

fn tiles(tileset: &Node) -> impl Iterator<Item = (u32, Metadata)> {
    let is_for_piao = is_named_for_piao(tileset.text_or_empty("name"));
    let mut tiles = FxHashMap::<u32, Metadata>::default();
    // Before Tiled 1.2, JSON had tables keyed by tile id.
    let table =
        |key| tileset.get(key).entries().filter_map(|(id, it)| Some((id.parse().ok()?, it)));
    let list = tileset.list("tiles").iter().filter_map(|it| Some((it.number("id")? as u32, it)));
    let is_slanted =
        |shape: &Node| ["polygon", "polyline", "ellipse"].iter().any(|it| shape.has(it));
    for (id, tile) in list.chain(table("tiles")) {
        let (metadata, shapes) =
            (tiles.entry(id).or_default(), tile.get("objectgroup").list("objects"));
        metadata.set_names(class_of(tile), None);
        add_properties(metadata, tile.get("properties"));
        metadata.has_collision_shapes = !shapes.is_empty();
        metadata.is_slanted = shapes.iter().any(is_slanted);
        metadata.is_for_piao = is_for_piao;
        metadata.image_role = image_role(tile);
    }
    for (id, properties) in table("tileproperties") {
        add_properties(tiles.entry(id).or_default(), properties);
    }
    tiles.into_iter()
}

/// Only a name of one word counts, since `lavaRock.png` is no hazard.
fn image_role(tile: &Node) -> Role {
    let path = tile.text("image").unwrap_or(tile.get("image").text_or_empty("source"));
    let file = path.rsplit(['/', '\\']).next().unwrap_or_default();
    let stem = file.split('.').next().unwrap_or_default();
    if split_words(stem).len() == 1 { precedence::of_name(stem).role } else { Role::Unknown }
}

fn layout(tileset: &Node) -> TileLayout {
    let alignment = tileset.text("objectalignment").filter(|&name| name != "unspecified");
    let alignment = alignment.unwrap_or("bottomleft");
    let fraction = |start, end| match (alignment.contains(start), alignment.contains(end)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    let anchor = dvec2(fraction("left", "right"), fraction("top", "bottom"));
    let offset = tileset.get("tileoffset").offset("x", "y");
    TileLayout { anchor, size: tileset.point("tilewidth", "tileheight"), offset }
}
