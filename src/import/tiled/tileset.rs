//! What the tilesets say of their tiles. Their pictures are not needed.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{add_properties, class_of};
use crate::import::files::{MapFiles, beside};
use crate::import::label::{Label, is_named_for_piao};
use crate::import::map::{Legend, MapPoint};
use crate::import::node::Node;
use crate::import::problem::MapProblem;

/// How a tileset's tiles stand as objects.
#[derive(Clone, Copy, Debug)]
pub struct TileAnchor {
    /// Where an object's position is in it, as shares of its size.
    pub anchor: MapPoint,
    pub size: Option<MapPoint>,
}

pub struct Tilesets {
    pub legend: Legend,
    /// By each one's first number, in order.
    stances: Vec<(u32, TileAnchor)>,
}

impl Tilesets {
    /// `entries` are in the file at `path`, each embedded or a reference.
    pub fn read(entries: &[Node], path: &Path, files: &mut MapFiles) -> Result<Self, MapProblem> {
        let (mut legend, mut stances) = (FxHashMap::default(), Vec::new());
        for entry in entries {
            let external = entry
                .text("source")
                .map(|source| files.read_if_there(&beside(path, source)))
                .transpose()?;
            let (first, tileset) = (
                entry.number("firstgid").unwrap_or(1.0) as u32,
                external.as_ref().unwrap_or(entry),
            );
            for (id, label) in labels(tileset) {
                legend.insert(first.saturating_add(id), label);
            }
            stances.push((first, stance(tileset)));
        }
        stances.sort_by_key(|stance| stance.0);
        Ok(Self { legend: Arc::new(legend), stances })
    }

    pub fn tile(&self, number: u32) -> (Label, TileAnchor) {
        let own = self.stances[..self.stances.partition_point(|stance| stance.0 <= number)].last();
        (
            self.legend.get(&number).cloned().unwrap_or_default(),
            own.map_or(stance(&Node::Null), |own| own.1),
        )
    }
}

fn labels(tileset: &Node) -> FxHashMap<u32, Label> {
    let is_for_piao = is_named_for_piao(tileset.text("name").unwrap_or_default());
    let mut labels = FxHashMap::<u32, Label>::default();
    // Before Tiled 1.2, JSON had tables by the tile's number.
    let by_number =
        |key| tileset.get(key).entries().filter_map(|(id, tile)| Some((id.parse().ok()?, tile)));
    let listed =
        tileset.list("tiles").iter().filter_map(|tile| Some((tile.number("id")? as u32, tile)));
    for (id, tile) in listed.chain(by_number("tiles")) {
        let (label, shapes) =
            (labels.entry(id).or_default(), tile.get("objectgroup").list("objects"));
        label.call(class_of(tile), None);
        add_properties(label, tile.get("properties"));
        label.has_shapes = !shapes.is_empty();
        label.is_slanted = shapes
            .iter()
            .any(|shape| ["polygon", "polyline", "ellipse"].iter().any(|kind| shape.has(kind)));
        label.is_for_piao = is_for_piao;
    }
    by_number("tileproperties")
        .for_each(|(id, properties)| add_properties(labels.entry(id).or_default(), properties));
    labels
}

fn stance(tileset: &Node) -> TileAnchor {
    let alignment = tileset
        .text("objectalignment")
        .filter(|&name| name != "unspecified")
        .unwrap_or("bottomleft");
    let share = |start, end| match (alignment.contains(start), alignment.contains(end)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    let size = tileset.number("tilewidth").zip(tileset.number("tileheight"));
    TileAnchor {
        anchor: [share("left", "right"), share("top", "bottom")],
        size: size.map(MapPoint::from),
    }
}
