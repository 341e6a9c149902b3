//! Properties that refer to other objects: `works` makes a link, and `to` and `along` a path.

use std::iter;

use glam::DVec2;
use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::raster::Rasteriser;
use super::{Map, MapRect, Node, Object, ObjectShape};
use crate::level::setting::{Gait, LINK, PATH};
use crate::level::{Cell, Kind, Properties, Value, unused_link_words};

/// Far more than a path may have, so that one that is too long is still refused.
const MOST_STOPS: usize = 2000;

#[derive(Default)]
pub struct References<'a> {
    /// By id.
    objects: FxHashMap<&'a str, &'a Object>,
    /// The link word of each object at either end of a `works`, by id.
    links: FxHashMap<&'a str, String>,
    /// A union-find forest: each word that `works` has merged into another, and that other.
    merged: FxHashMap<String, String>,
}

impl<'a> References<'a> {
    pub fn of(map: &'a Map) -> Self {
        let objects = map.objects().map(|object| (&*object.id, object)).collect();
        let mut references = Self { objects, ..Self::default() };
        let mut unused = unused_link_words(map.piao_objects().filter_map(own_word).collect());
        for object in map.piao_objects() {
            let members = chain([object], references.targets(object, "works")).collect_vec();
            if members.len() > 1 {
                references.link(&members, &mut unused);
            }
        }
        references
    }

    /// Sets the path and the link of an object that stands in `cell`.
    pub fn apply(
        &self,
        properties: &mut Properties,
        object: &Object,
        cell: Cell,
        grid: &Rasteriser,
    ) {
        let paths = ["to", PATH.name].into_iter().map(|key| self.stops(object, key));
        let lines = self.targets(object, "along").filter_map(|line| points_of(&line.shape));
        let lines = chain(own_route(object), lines).map(as_stops);
        if let Some(stops) = lines.chain(paths).find(|stops| !stops.is_empty()) {
            let stops = stops.into_iter().map(|stop| grid.centre_cell(stop).minus(cell));
            // A stop where the last one was, or at the object itself, adds no leg.
            let mut path = chain([Cell::default()], stops).dedup().skip(1).collect_vec();
            if path.is_empty() {
                path.push(Cell::default());
            }
            properties.set(PATH, Some(Value::Path(path)));
        }
        let word = self.links.get(&*object.id).map(String::as_str).or(properties.text(LINK));
        properties.set(LINK, word.map(|word| Value::Text(self.root_word(word))));
    }

    /// Whether it refers to an object that does not exist.
    pub fn is_dangling(&self, object: &Object) -> bool {
        chain(ids(object, "works"), ids(object, "to")).any(|id| !self.objects.contains_key(&*id))
    }

    /// The points or objects that a property names, one or a list of them.
    fn stops(&self, object: &Object, key: &str) -> Vec<MapRect> {
        let to_rect = |point| {
            let centre = object.grid_cell.centre() + point * object.grid_cell.size();
            MapRect::around(&[centre])
        };
        let values = object.metadata.get(key).one_or_many().iter();
        let points = values.filter_map(|value| value.point("cx", "cy")).map(to_rect);
        // To the first release's kinds, a line is one stop, at its middle.
        let follows_lines = object.metadata.piao_kind().is_some_and(|kind| !kind.is_original());
        let of_target = |target: &Object| match points_of(&target.shape) {
            Some(points) if follows_lines => as_stops(points),
            _ => vec![target.shape.bounds()],
        };
        let stops = points.chain(self.targets(object, key).flat_map(of_target));
        stops.take(MOST_STOPS).collect()
    }

    /// Gives all the members one word, and merges into it any words that they had.
    fn link(&mut self, members: &[&'a Object], unused: &mut impl Iterator<Item = String>) {
        let word_of = |member: &&Object| own_word(member).or(self.links.get(&*member.id).cloned());
        let words = members.iter().filter_map(word_of).map(|it| self.root_word(&it)).collect_vec();
        let word = words.first().cloned().or_else(|| unused.next()).unwrap_or_default();
        for other in words.into_iter().filter(|other| *other != word) {
            self.merged.insert(other, word.clone());
        }
        self.links.extend(members.iter().map(|member| (&*member.id, word.clone())));
    }

    fn root_word(&self, word: &str) -> String {
        let ancestors = iter::successors(self.merged.get(word), |&word| self.merged.get(word));
        ancestors.last().map_or(word, String::as_str).to_owned()
    }

    fn targets(&self, object: &Object, key: &str) -> impl Iterator<Item = &'a Object> {
        ids(object, key).filter_map(|id| self.objects.get(&*id).copied())
    }
}

/// The points of a character or a pursuer that is itself drawn as a line.
pub fn own_route(object: &Object) -> Option<&[DVec2]> {
    let gait = object.metadata.piao_kind().and_then(Kind::gait);
    points_of(&object.shape).filter(|_| gait == Some(Gait::Scripted))
}

fn points_of(shape: &ObjectShape) -> Option<&[DVec2]> {
    if let ObjectShape::Polyline(points) = shape { Some(points) } else { None }
}

fn as_stops(points: &[DVec2]) -> Vec<MapRect> {
    points.iter().take(MOST_STOPS).map(|&point| MapRect::around(&[point])).collect()
}

fn own_word(object: &Object) -> Option<String> {
    Some(object.metadata.get(LINK.name).to_text().to_lowercase()).filter(|word| !word.is_empty())
}

/// Tiled gives an object's id and LDtk a reference, and either may give a list of them.
fn ids(object: &Object, key: &str) -> impl Iterator<Item = String> {
    let items = object.metadata.get(key).one_or_many();
    let id = |item: &Node| item.text("entityIid").map_or_else(|| item.to_text(), str::to_owned);
    items.iter().map(id).filter(|id| !id.is_empty() && id != "0")
}
