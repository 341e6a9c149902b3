//! Properties that refer to other objects: `works` makes a link, and `to` is the end of a path.

use std::{iter, slice};

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::raster::{Rasteriser, to_cell};
use super::{Map, Node, Object};
use crate::level::setting::{LINK, PATH};
use crate::level::{Cell, Properties, Value, unused_link_words};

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
        let point = object.metadata.get("to").point("cx", "cy").map(to_cell);
        let target = self.targets(object, "to").next();
        if let Some(end) = point.or(target.map(|target| grid.centre_cell(target.shape.bounds()))) {
            properties.set(PATH, Some(Value::Path(vec![end.minus(cell)])));
        }
        let word = self.links.get(&*object.id).map(String::as_str).or(properties.text(LINK));
        properties.set(LINK, word.map(|word| Value::Text(self.root_word(word))));
    }

    /// Whether it refers to an object that does not exist.
    pub fn is_dangling(&self, object: &Object) -> bool {
        chain(ids(object, "works"), ids(object, "to")).any(|id| !self.objects.contains_key(&*id))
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

fn own_word(object: &Object) -> Option<String> {
    Some(object.metadata.get(LINK.name).to_text().to_lowercase()).filter(|word| !word.is_empty())
}

/// Tiled gives an object's id, and LDtk a reference or a list of them.
fn ids(object: &Object, key: &str) -> impl Iterator<Item = String> {
    let value = object.metadata.get(key);
    let items = if let Node::List(items) = value { items } else { slice::from_ref(value) };
    let id = |item: &Node| item.text("entityIid").map_or_else(|| item.to_text(), str::to_owned);
    items.iter().map(id).filter(|id| !id.is_empty() && id != "0")
}
