//! Tiled's objects, with what they inherit from a template and from a tile.

use std::f64::consts::TAU;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::slice;

use rustc_hash::FxHashMap;

use super::data::TILE_BITS;
use super::tileset::{TileAnchor, Tilesets};
use super::{add_properties, class_of};
use crate::import::files::{MapFiles, beside};
use crate::import::label::Label;
use crate::import::map::{MapPoint, Object, ObjectShape, bounds_of};
use crate::import::node::Node;
use crate::import::problem::{MAX_DEPTH, MapProblem};

const ELLIPSE_SIDES: u32 = 24;

/// An object without its place.
#[derive(Clone, Default)]
struct Pattern {
    /// Its own, to go over its tile's.
    label: Label,
    tile: Option<(Label, TileAnchor)>,
    size: [Option<f64>; 2],
    /// In degrees, clockwise.
    rotation: f64,
    outline: Outline,
}

#[derive(Clone, Default)]
enum Outline {
    #[default]
    Box,
    Spot,
    Ellipse,
    Polygon(Rc<[MapPoint]>),
    Polyline(Rc<[MapPoint]>),
}

pub struct Objects<'a> {
    tilesets: Tilesets,
    path: &'a Path,
    cell: MapPoint,
    /// By the file that refers to each, and the reference.
    templates: FxHashMap<(PathBuf, String), Pattern>,
    /// Templates share their tilesets.
    borrowed: FxHashMap<(PathBuf, u32), Rc<Tilesets>>,
    /// The templates that are being read, each for the one before.
    chain: Vec<PathBuf>,
}

impl<'a> Objects<'a> {
    pub fn new(tilesets: Tilesets, path: &'a Path, cell: MapPoint) -> Self {
        Self {
            tilesets,
            path,
            cell,
            templates: FxHashMap::default(),
            borrowed: FxHashMap::default(),
            chain: Vec::new(),
        }
    }

    pub fn read(
        &mut self,
        object: &Node,
        origin: MapPoint,
        is_for_piao: bool,
        files: &mut MapFiles,
    ) -> Result<Object, MapProblem> {
        let pattern = self.inherited(object, self.path, files)?.with(object, &self.tilesets);
        if let Outline::Polygon(points) | Outline::Polyline(points) = &pattern.outline {
            files.count_points(points.len())?;
        }
        let at = [0, 1].map(|axis| origin[axis] + object.number(["x", "y"][axis]).unwrap_or(0.0));
        let shape = pattern.shape(at, self.cell);
        let mut label = pattern.label.over(pattern.tile.map(|tile| tile.0).unwrap_or_default());
        label.is_for_piao |= is_for_piao;
        Ok(Object { id: object.get("id").to_text(), label, shape })
    }

    fn inherited(
        &mut self,
        object: &Node,
        from: &Path,
        files: &mut MapFiles,
    ) -> Result<Pattern, MapProblem> {
        let Some(reference) = object.text("template") else { return Ok(Pattern::default()) };
        let key = (from.to_owned(), reference.to_owned());
        if let Some(known) = self.templates.get(&key) {
            return Ok(known.clone());
        }
        let path = beside(from, reference);
        if self.chain.contains(&path) || self.chain.len() == MAX_DEPTH {
            let problem = if self.chain.len() == MAX_DEPTH {
                MapProblem::TooDeep
            } else {
                MapProblem::Circular
            };
            return Err(MapProblem::within(path.display())(problem));
        }
        let template = files.read_if_there(&path)?;
        self.chain.push(path.clone());
        let inherited = self.inherited(template.get("object"), &path, files)?;
        self.chain.pop();
        let pattern = inherited
            .with(template.get("object"), &*self.borrow(template.get("tileset"), &path, files)?);
        self.templates.insert(key, pattern.clone());
        Ok(pattern)
    }

    fn borrow(
        &mut self,
        entry: &Node,
        from: &Path,
        files: &mut MapFiles,
    ) -> Result<Rc<Tilesets>, MapProblem> {
        let source = entry.text("source").map_or(from.to_owned(), |source| beside(from, source));
        let key = (source, entry.number("firstgid").unwrap_or(1.0) as u32);
        if !self.borrowed.contains_key(&key) {
            self.borrowed
                .insert(key.clone(), Rc::new(Tilesets::read(slice::from_ref(entry), from, files)?));
        }
        Ok(Rc::clone(&self.borrowed[&key]))
    }
}

impl Pattern {
    fn with(mut self, object: &Node, tilesets: &Tilesets) -> Self {
        self.label.call(class_of(object), object.text("name"));
        add_properties(&mut self.label, object.get("properties"));
        let number =
            object.number("gid").map(|gid| gid as u32 & TILE_BITS).filter(|&number| number != 0);
        Self {
            tile: number.map(|number| tilesets.tile(number)).or(self.tile),
            size: [0, 1].map(|axis| object.number(["width", "height"][axis]).or(self.size[axis])),
            rotation: object.number("rotation").unwrap_or(self.rotation),
            outline: outline(object).unwrap_or(self.outline),
            label: self.label,
        }
    }

    fn shape(&self, at: MapPoint, cell: MapPoint) -> ObjectShape {
        let stance = self.tile.as_ref().map(|tile| tile.1);
        let usual = stance.map(|stance| stance.size.unwrap_or(cell));
        let size = [0, 1].map(|axis| {
            self.size[axis]
                .filter(|&size| size != 0.0)
                .or(usual.map(|usual| usual[axis]))
                .unwrap_or(0.0)
        });
        let (anchor, (sin, cos)) =
            (stance.map_or([0.0; 2], |stance| stance.anchor), self.rotation.to_radians().sin_cos());
        // Rounded, so that a quarter turn leaves an edge exactly where it was drawn.
        let [sin, cos] = [sin, cos].map(|share| (share * 1e12).round() / 1e12);
        let place = |[x, y]: MapPoint| [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos];
        let in_box =
            |shares: MapPoint| place([0, 1].map(|axis| (shares[axis] - anchor[axis]) * size[axis]));
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(in_box);
        let round = (0..ELLIPSE_SIDES)
            .map(|side| (TAU * f64::from(side) / f64::from(ELLIPSE_SIDES)).sin_cos());
        match &self.outline {
            Outline::Spot => ObjectShape::Spot(bounds_of(corners).unwrap_or_default()),
            Outline::Box if sin * cos == 0.0 => {
                ObjectShape::Box(bounds_of(corners).unwrap_or_default())
            }
            Outline::Box => ObjectShape::Polygon(corners.into()),
            Outline::Ellipse => ObjectShape::Polygon(
                round.map(|(y, x)| in_box([0.5 + x / 2.0, 0.5 + y / 2.0])).collect(),
            ),
            Outline::Polygon(points) => {
                ObjectShape::Polygon(points.iter().copied().map(place).collect())
            }
            Outline::Polyline(points) => {
                ObjectShape::Polyline(points.iter().copied().map(place).collect())
            }
        }
    }
}

fn outline(object: &Node) -> Option<Outline> {
    let points = |key: &str| {
        let listed =
            object.list(key).iter().filter_map(|point| point.number("x").zip(point.number("y")));
        let number = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
        let to_text = object.get(key).text("points").unwrap_or_default().split_whitespace();
        let to_text = to_text
            .filter_map(|pair| pair.split_once(','))
            .filter_map(|(x, y)| number(x).zip(number(y)));
        listed.chain(to_text).map(MapPoint::from).collect()
    };
    Some(
        match ["point", "text", "ellipse", "polygon", "polyline"]
            .into_iter()
            .find(|key| object.has(key))?
        {
            "ellipse" => Outline::Ellipse,
            "polygon" => Outline::Polygon(points("polygon")),
            "polyline" => Outline::Polyline(points("polyline")),
            _ => Outline::Spot,
        },
    )
}
