//! What is set by pointing at other objects: `works` for a link, and `to` for the end of a path.

use rustc_hash::FxHashMap;

use super::map::{Map, Object};
use super::node::Node;
use super::shapes::CellGrid;
use crate::level::setting::{LINK, PATH};
use crate::level::{Brush, Cell, Value, unused_link_words};

pub struct References<'a> {
    objects: FxHashMap<&'a str, &'a Object>,
    /// The words of objects that point or are pointed at.
    links: FxHashMap<&'a str, String>,
    /// A word that pointing has joined to another, and that other.
    merged: FxHashMap<String, String>,
}

fn own_word(object: &Object) -> Option<String> {
    Some(object.label.get("link").to_text().to_lowercase()).filter(|word| !word.is_empty())
}

impl<'a> References<'a> {
    pub fn of(map: &'a Map) -> Self {
        let own = || {
            map.layers
                .iter()
                .flat_map(|layer| layer.objects())
                .filter(|object| object.label.native().is_some())
        };
        let objects = map
            .layers
            .iter()
            .flat_map(|layer| layer.objects())
            .map(|object| (&*object.id, object))
            .collect();
        let mut references =
            Self { objects, links: FxHashMap::default(), merged: FxHashMap::default() };
        let mut fresh = unused_link_words(own().filter_map(own_word).collect());
        for object in own() {
            let members = Vec::from_iter(
                [object].into_iter().chain(references.targets(object.label.get("works"))),
            );
            if members.len() > 1 {
                references.join(&members, &mut fresh);
            }
        }
        references
    }

    fn join(&mut self, members: &[&'a Object], fresh: &mut impl Iterator<Item = String>) {
        let words = members
            .iter()
            .filter_map(|member| own_word(member).or(self.links.get(&*member.id).cloned()));
        let words = Vec::from_iter(words.map(|word| self.final_word(word)));
        let word = words.first().cloned().or_else(|| fresh.next()).unwrap_or_default();
        self.merged.extend(
            words.into_iter().filter(|other| *other != word).map(|other| (other, word.clone())),
        );
        self.links.extend(members.iter().map(|member| (&*member.id, word.clone())));
    }

    fn final_word(&self, word: String) -> String {
        std::iter::successors(Some(&word), |word| self.merged.get(*word))
            .last()
            .unwrap_or(&word)
            .clone()
    }

    /// `home` is the object's own cell.
    pub fn apply(&self, mut brush: Brush, object: &Object, home: Cell, frame: &CellGrid) -> Brush {
        let to = object.label.get("to");
        let point = to
            .number("cx")
            .zip(to.number("cy"))
            .map(|(x, y)| Cell::new(x.clamp(-1e6, 1e6) as i32, y.clamp(-1e6, 1e6) as i32));
        let end =
            point.or(self.targets(to).next().map(|target| frame.middle_of(target.shape.bounds())));
        if let Some(end) = end {
            brush.properties.set(PATH, Some(Value::Path(vec![end.minus(home)])));
        }
        let word =
            self.links.get(&*object.id).cloned().or(brush.properties.text(LINK).map(str::to_owned));
        brush.properties.set(LINK, word.map(|word| Value::Text(self.final_word(word))));
        brush
    }

    /// Whether it points at something that is not there.
    pub fn dangles(&self, object: &Object) -> bool {
        ["works", "to"]
            .into_iter()
            .flat_map(|key| ids(object.label.get(key)))
            .any(|id| !self.objects.contains_key(&*id))
    }

    fn targets(&self, value: &Node) -> impl Iterator<Item = &'a Object> + use<'a> {
        Vec::from_iter(ids(value).filter_map(|id| self.objects.get(&*id).copied())).into_iter()
    }
}

/// Tiled gives an object's number, and LDtk a reference or a list of them.
fn ids(value: &Node) -> impl Iterator<Item = String> {
    let items = if let Node::List(items) = value { items } else { std::slice::from_ref(value) };
    let ids = items
        .iter()
        .map(|item| item.text("entityIid").map_or_else(|| item.to_text(), str::to_owned));
    ids.filter(|id| !id.is_empty() && id != "0")
}
