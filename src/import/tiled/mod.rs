//! Reads a Tiled map, from XML or JSON, of any version.

mod data;
mod object;
mod tileset;

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use glam::DVec2;
use itertools::chain;

use self::object::Templates;
use self::tileset::Tilesets;
use super::names::is_named_for_piao;
use super::precedence::{self, Inherited};
use super::{
    LayerContent, LayerType, Map, MapFiles, MapFormat, MapProblem, MapResult, Metadata, Node,
    Object, TileLayer,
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
    reader.add_group(root, DVec2::ZERO, Inherited::default())?;
    Ok(reader.map)
}

impl TiledReader<'_> {
    fn add_group(&mut self, group: &Node, origin: DVec2, inherited: Inherited) -> MapResult {
        for layer in group.list("layers") {
            let origin = origin + layer.offset("offsetx", "offsety");
            let mut metadata = Metadata::default();
            metadata.set_names(layer.text("class"), layer.text("name"));
            add_properties(&mut metadata, layer.get("properties"));
            let (meaning, handed_down) =
                precedence::of_layer(&metadata, has_parallax(layer), inherited);
            let (layer_type, content) = match layer.text("type") {
                Some("tilelayer") => {
                    (LayerType::TiledTiles, self.tiles(layer, origin).map(LayerContent::Tiles))
                }
                Some("objectgroup") => (
                    LayerType::TiledObjects,
                    self.objects(layer, origin).map(LayerContent::Objects),
                ),
                Some("group") => {
                    self.add_group(layer, origin, handed_down)?;
                    continue;
                }
                _ => continue,
            };
            let name = layer.text_or_empty("name");
            let content = content.map_err(|problem| problem.in_layer(name))?;
            self.map.add_layer(name, layer_type, metadata, meaning, content);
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

fn has_parallax(layer: &Node) -> bool {
    ["parallaxx", "parallaxy"].iter().any(|key| layer.number(key).is_some_and(|it| it != 1.0))
}

/// Tiled 1.9 writes `class`, and every other version `type`.
fn class_of(item: &Node) -> Option<&str> {
    item.text("class").or(item.text("type"))
}

/// They are a list since Tiled 1.2, and a table before.
fn add_properties(metadata: &mut Metadata, properties: &Node) {
    for (name, value) in properties.entries() {
        metadata.set(name, value);
    }
    for property in properties.items() {
        metadata.set(property.text_or_empty("name"), &value_of(property));
    }
}

/// A list becomes its items' values, with any inner lists flattened, and a class its members.
fn value_of(property: &Node) -> Cow<'_, Node> {
    let members = property.list("properties");
    if property.text("type") == Some("list") {
        // XML has elements for the items, and JSON has them as the value.
        let items = chain(property.list("items"), property.list("value"));
        Cow::Owned(Node::List(items.flat_map(|it| value_of(it).one_or_many().to_vec()).collect()))
    } else if !members.is_empty() {
        let member = |it: &Node| (it.text_or_empty("name").into(), value_of(it).into_owned());
        Cow::Owned(Node::Table(members.iter().map(member).collect()))
    } else {
        Cow::Borrowed(property.get("value"))
    }
}
