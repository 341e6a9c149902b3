//! A Tiled map, from XML or JSON, in old or new spellings.

mod data;
mod object;
mod tileset;

use std::path::Path;
use std::sync::Arc;

use self::object::Objects;
use self::tileset::Tilesets;
use super::files::Files;
use super::label::{Label, is_named_for_piao};
use super::map::{Content, Editor, Layer, Legend, Map, Point, Tiles};
use super::problem::MapProblem;
use super::value::Value;
use crate::level::Quote;

struct Reader<'a> {
    cell: Point,
    is_infinite: bool,
    legend: Legend,
    objects: Objects<'a>,
    layers: Vec<Layer>,
}

pub fn read(map: &Value, path: &Path, files: &mut Files) -> Result<Map, MapProblem> {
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
    let mut reader = Reader {
        cell,
        is_infinite: size.is_none(),
        legend,
        objects: Objects::new(tilesets, path, cell),
        layers: Vec::new(),
    };
    reader.flatten(map, Point::default(), files)?;
    let mut label = Label::default();
    add_properties(&mut label, map.get("properties"));
    Ok(Map {
        editor: Editor::Tiled,
        size,
        cell,
        layers: reader.layers,
        label,
        level: None,
        levels: Vec::new(),
    })
}

impl Reader<'_> {
    fn flatten(
        &mut self,
        group: &Value,
        origin: Point,
        files: &mut Files,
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
                    Content::Tiles(Tiles::new(origin, self.cell, chunks, Arc::clone(&self.legend)))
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
            self.layers.push(Layer::new(name, layer.text("class").unwrap_or_default(), content));
        }
        Ok(())
    }
}

/// Tiled 1.9 says `class`, and every other version `type`.
fn class_of(item: &Value) -> Option<&str> {
    item.text("class").or(item.text("type"))
}

/// A list since Tiled 1.2, and a table before.
fn add_properties(label: &mut Label, properties: &Value) {
    properties.entries().for_each(|(name, value)| label.set(name, value));
    if let Value::List(list) = properties {
        list.iter().for_each(|property| {
            label.set(property.text("name").unwrap_or_default(), property.get("value"))
        });
    }
}
