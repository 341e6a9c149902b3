//! Tiled's objects, with what they inherit from a template and from a tile.

use std::collections::hash_map::Entry;
use std::f64::consts::TAU;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::slice;

use glam::{DVec2, dvec2};
use rustc_hash::FxHashMap;

use super::data::TILE_BITS;
use super::tileset::{TileLayout, Tilesets, first_id};
use super::{add_properties, class_of};
use crate::import::files::MapFiles;
use crate::import::node::{Node, parse_finite};
use crate::import::{MAX_DEPTH, MapProblem, MapRect, MapResult, Metadata, Object, ObjectShape};

const ELLIPSE_SIDES: u32 = 24;

/// An object without an id or a position.
#[derive(Clone, Default)]
pub struct ObjectTemplate {
    metadata: Metadata,
    tile: Option<(Metadata, TileLayout)>,
    /// Zero where it is not given.
    size: DVec2,
    /// In degrees, clockwise.
    rotation: f64,
    shape_kind: ShapeKind,
}

#[derive(Clone, Default)]
enum ShapeKind {
    #[default]
    Rect,
    Marker,
    Ellipse,
    Polygon(Rc<[DVec2]>),
    Polyline(Rc<[DVec2]>),
}

/// Loads template files, and caches them and their tilesets.
#[derive(Default)]
pub struct Templates {
    /// By the file that refers to each, and the reference.
    loaded: FxHashMap<(PathBuf, String), ObjectTemplate>,
    /// By file and first tile id.
    tilesets: FxHashMap<(PathBuf, u32), Tilesets>,
    /// The templates that are being loaded, outermost first.
    stack: Vec<PathBuf>,
}

impl Templates {
    /// The template of an object in the file at `from`, or an empty one.
    pub fn load(
        &mut self,
        object: &Node,
        from: &Path,
        files: &mut MapFiles,
    ) -> MapResult<ObjectTemplate> {
        let Some(reference) = object.text("template") else { return Ok(Default::default()) };
        let key = (from.to_owned(), reference.to_owned());
        if let Some(template) = self.loaded.get(&key) {
            return Ok(template.clone());
        }
        let path = files.resolve(from, reference);
        if self.stack.len() == MAX_DEPTH {
            return Err(MapProblem::TooDeep.within(path.display()));
        } else if self.stack.contains(&path) {
            return Err(MapProblem::Circular.within(path.display()));
        }
        let file = files.read_or_warn(&path)?;
        self.stack.push(path.clone());
        let mut template = self.load(file.get("object"), &path, files)?;
        self.stack.pop();

        let tileset = file.get("tileset");
        let source =
            tileset.text("source").map_or(path.clone(), |source| files.resolve(&path, source));
        let tilesets = match self.tilesets.entry((source, first_id(tileset))) {
            Entry::Occupied(cached) => cached.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Tilesets::read(slice::from_ref(tileset), &path, files)?)
            }
        };
        template.override_with(file.get("object"), tilesets);
        self.loaded.insert(key, template.clone());
        Ok(template)
    }
}

impl ObjectTemplate {
    pub fn override_with(&mut self, object: &Node, tilesets: &Tilesets) {
        self.metadata.set_names(class_of(object), object.text("name"));
        add_properties(&mut self.metadata, object.get("properties"));
        if let Some(id @ 1..) = object.number("gid").map(|gid| gid as u32 & TILE_BITS) {
            self.tile = Some(tilesets.tile(id));
        }
        self.size.x = object.number("width").unwrap_or(self.size.x);
        self.size.y = object.number("height").unwrap_or(self.size.y);
        self.rotation = object.number("rotation").unwrap_or(self.rotation);
        if object.has("point") || object.has("text") {
            self.shape_kind = ShapeKind::Marker;
        } else if object.has("ellipse") {
            self.shape_kind = ShapeKind::Ellipse;
        } else if object.has("polygon") {
            self.shape_kind = ShapeKind::Polygon(points(object.get("polygon")));
        } else if object.has("polyline") {
            self.shape_kind = ShapeKind::Polyline(points(object.get("polyline")));
        }
    }

    pub fn point_count(&self) -> usize {
        match &self.shape_kind {
            ShapeKind::Polygon(points) | ShapeKind::Polyline(points) => points.len(),
            _ => 0,
        }
    }

    pub fn instantiate(self, object: &Node, origin: DVec2, cell_size: DVec2) -> Object {
        let shape = self.shape(origin + object.offset("x", "y"), cell_size);
        let (id, is_tile) = (object.get("id").to_text(), self.tile.is_some());
        let metadata = self.metadata.inherit(self.tile.unwrap_or_default().0);
        let grid_cell = MapRect { min: origin, max: origin + cell_size };
        Object { id, metadata, shape, is_tile, grid_cell }
    }

    fn shape(&self, position: DVec2, cell_size: DVec2) -> ObjectShape {
        let (anchor, default_size) = match self.tile {
            Some((_, layout)) => {
                // The offset is stretched with the tile.
                let size = layout.size.unwrap_or(cell_size);
                (layout.anchor - layout.offset / size.max(DVec2::ONE), size)
            }
            None => (DVec2::ZERO, DVec2::ZERO),
        };
        let size = DVec2::select(self.size.cmpeq(DVec2::ZERO), default_size, self.size);
        // Rounded, so that a quarter turn leaves an edge exactly where it was drawn.
        let x_axis = (DVec2::from_angle(self.rotation.to_radians()) * 1e12).round() / 1e12;
        let to_map = |point: &DVec2| position + point.x * x_axis + point.y * x_axis.perp();
        let from_unit_square = |point: DVec2| to_map(&((point - anchor) * size));
        let corners = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y].map(from_unit_square);
        let angle = |side| TAU * f64::from(side) / f64::from(ELLIPSE_SIDES);
        let circle = (0..ELLIPSE_SIDES).map(|side| 0.5 + DVec2::from_angle(angle(side)) / 2.0);
        let is_axis_aligned = x_axis.x * x_axis.y == 0.0;
        match &self.shape_kind {
            ShapeKind::Marker => ObjectShape::Marker(MapRect::around(&corners)),
            ShapeKind::Rect if is_axis_aligned => ObjectShape::Rect(MapRect::around(&corners)),
            ShapeKind::Rect => ObjectShape::Polygon(corners.into()),
            ShapeKind::Ellipse => ObjectShape::Polygon(circle.map(from_unit_square).collect()),
            ShapeKind::Polygon(points) => ObjectShape::Polygon(points.iter().map(to_map).collect()),
            ShapeKind::Polyline(points) => {
                ObjectShape::Polyline(points.iter().map(to_map).collect())
            }
        }
    }
}

/// JSON has a list of points, and XML a text such as `0,0 16,8`.
fn points(shape: &Node) -> Rc<[DVec2]> {
    let listed = shape.items().iter().filter_map(|point| point.point("x", "y"));
    let written = shape.text_or_empty("points").split_whitespace().filter_map(|pair| {
        let (x, y) = pair.split_once(',')?;
        Some(dvec2(parse_finite(x)?, parse_finite(y)?))
    });
    listed.chain(written).collect()
}
