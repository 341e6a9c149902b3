//! A Tiled map, from XML or JSON, in old or new spellings.

mod data;
mod object;
mod tileset;

use std::path::Path;
use std::sync::Arc;

use self::object::Objects;
use self::tileset::Tilesets;
use super::files::MapFiles;
use super::label::{Label, is_named_for_piao};
use super::map::{Content, Legend, Map, MapFormat, MapLayer, MapPoint, TileLayer};
use super::node::Node;
use super::problem::MapProblem;
use crate::level::Quote;

struct TiledReader<'a> {
    cell: MapPoint,
    is_infinite: bool,
    legend: Legend,
    objects: Objects<'a>,
    layers: Vec<MapLayer>,
}

pub fn read(map: &Node, path: &Path, files: &mut MapFiles) -> Result<Map, MapProblem> {
    if let Some(other) = map.text("orientation").filter(|&orientation| orientation != "orthogonal")
    {
        return Err(MapProblem::Orientation(Quote::new(other)));
    }
    let cell = [map.size("tilewidth")?, map.size("tileheight")?];
    let size = match map.get("infinite").is_on() {
        true => None,
        false => {
            Some([map.size("width")?.floor() * cell[0], map.size("height")?.floor() * cell[1]])
        }
    };
    let tilesets = Tilesets::read(map.list("tilesets"), path, files)?;
    let legend = Arc::clone(&tilesets.legend);
    let mut reader = TiledReader {
        cell,
        is_infinite: size.is_none(),
        legend,
        objects: Objects::new(tilesets, path, cell),
        layers: Vec::new(),
    };
    reader.flatten(map, MapPoint::default(), files)?;
    let mut label = Label::default();
    add_properties(&mut label, map.get("properties"));
    Ok(Map {
        editor: MapFormat::Tiled,
        size,
        cell,
        layers: reader.layers,
        label,
        level: None,
        levels: Vec::new(),
    })
}

impl TiledReader<'_> {
    fn flatten(
        &mut self,
        group: &Node,
        origin: MapPoint,
        files: &mut MapFiles,
    ) -> Result<(), MapProblem> {
        for layer in group.list("layers") {
            let name = layer.text("name").unwrap_or_default();
            let origin = [0, 1].map(|axis| {
                origin[axis] + layer.number(["offsetx", "offsety"][axis]).unwrap_or(0.0)
            });
            let content = match layer.text("type") {
                Some("group") => {
                    self.flatten(layer, origin, files)?;
                    continue;
                }
                Some("tilelayer") => data::chunks(layer, self.is_infinite, files).map(|chunks| {
                    Content::Tiles(TileLayer::new(
                        origin,
                        self.cell,
                        chunks,
                        Arc::clone(&self.legend),
                    ))
                }),
                Some("objectgroup") => {
                    let is_for_piao = is_named_for_piao(name);
                    let objects = layer
                        .list("objects")
                        .iter()
                        .map(|object| self.objects.read(object, origin, is_for_piao, files));
                    objects.collect::<Result<_, _>>().map(Content::Objects)
                }
                _ => continue,
            };
            let content =
                content.map_err(MapProblem::within(format_args!("layer {}", Quote::new(name))))?;
            self.layers.push(MapLayer::new(name, layer.text("class").unwrap_or_default(), content));
        }
        Ok(())
    }
}

/// Tiled 1.9 says `class`, and every other version `type`.
fn class_of(item: &Node) -> Option<&str> {
    item.text("class").or(item.text("type"))
}

/// A list since Tiled 1.2, and a table before.
fn add_properties(label: &mut Label, properties: &Node) {
    properties.entries().for_each(|(name, value)| label.set(name, value));
    if let Node::List(list) = properties {
        list.iter().for_each(|property| {
            label.set(property.text("name").unwrap_or_default(), property.get("value"))
        });
    }
}
