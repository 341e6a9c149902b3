//! Reads a Tiled map, from XML or JSON, of any version.

mod data;
mod object;
mod tileset;

use std::path::Path;
use std::sync::Arc;

use glam::DVec2;

use self::object::Templates;
use self::tileset::Tilesets;
use super::names::is_named_for_piao;
use super::{
    LayerContent, Map, MapFiles, MapFormat, MapProblem, MapResult, Metadata, Node, Object,
    TileLayer,
};
use crate::level::Quote;

struct TiledReader<'a> {
    map: Map,
    path: &'a Path,
    files: &'a mut MapFiles,
    tilesets: Tilesets,
    templates: Templates,
}

pub fn read(root: &Node, path: &Path, files: &mut MapFiles) -> MapResult<Map> {
    if let Some(other) = root.text("orientation").filter(|&name| name != "orthogonal") {
        return Err(MapProblem::Orientation(Quote::new(other)));
    }
    let cell_size = root.dimensions("tilewidth", "tileheight")?;
    let size = match root.get("infinite").is_truthy() {
        true => None,
        false => Some(root.dimensions("width", "height")?.floor() * cell_size),
    };
    let mut metadata = Metadata::default();
    add_properties(&mut metadata, root.get("properties"));
    let map = Map { format: MapFormat::Tiled, size, cell_size, layers: Vec::new(), metadata };
    let tilesets = Tilesets::read(root.list("tilesets"), path, files)?;
    let mut reader = TiledReader { map, path, files, tilesets, templates: Templates::default() };
    reader.add_group(root, DVec2::ZERO)?;
    Ok(reader.map)
}

impl TiledReader<'_> {
    fn add_group(&mut self, group: &Node, origin: DVec2) -> MapResult {
        for layer in group.list("layers") {
            let origin = origin + layer.offset("offsetx", "offsety");
            let content = match layer.text("type") {
                Some("tilelayer") => self.tiles(layer, origin).map(LayerContent::Tiles),
                Some("objectgroup") => self.objects(layer, origin).map(LayerContent::Objects),
                Some("group") => {
                    self.add_group(layer, origin)?;
                    continue;
                }
                _ => continue,
            };
            let name = layer.text_or_empty("name");
            let content = content.map_err(|problem| problem.in_layer(name))?;
            self.map.add_layer(name, layer.text_or_empty("class"), content);
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Node, origin: DVec2) -> MapResult<TileLayer> {
        let chunks = data::chunks(layer, self.map.size.is_none(), self.files)?;
        Ok(TileLayer::new(origin, self.map.cell_size, chunks, Arc::clone(&self.tilesets.metadata)))
    }

    fn objects(&mut self, layer: &Node, origin: DVec2) -> MapResult<Vec<Object>> {
        let is_for_piao = is_named_for_piao(layer.text_or_empty("name"));
        let mut objects = Vec::new();
        for node in layer.list("objects") {
            let mut template = self.templates.load(node, self.path, self.files)?;
            template.override_with(node, &self.tilesets);
            self.files.count_values(template.point_count())?;
            let mut object = template.instantiate(node, origin, self.map.cell_size);
            object.metadata.is_for_piao |= is_for_piao;
            objects.push(object);
        }
        Ok(objects)
    }
}

/// Tiled 1.9 writes `class`, and every other version `type`.
fn class_of(item: &Node) -> Option<&str> {
    item.text("class").or(item.text("type"))
}

/// They are a list since Tiled 1.2, and a table before.
fn add_properties(metadata: &mut Metadata, properties: &Node) {
    let listed = properties.items().iter().map(|it| (it.text_or_empty("name"), it.get("value")));
    for (name, value) in properties.entries().chain(listed) {
        metadata.set(name, value);
    }
}
