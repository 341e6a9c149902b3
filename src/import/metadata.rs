//! The class, name and custom properties of a map, a tile, an object or an IntGrid value.

use std::sync::{Arc, LazyLock};

use itertools::chain;
use rustc_hash::FxHashMap;

use super::hint::NameHint;
use super::names::{KIND_SYNONYMS, Names, canonical, guess_kind, normalise, short_name};
use super::node::Node;
use super::{MapProblem, NameMeaning, Role, precedence};
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::text::INFO_KEYS;
use crate::level::{Kind, Quote, ValueType};

const STARTS: Names =
    Names("player playerstart playerspawn mainplayer hero start spawn spawnpoint birthpoint");
const SOLID_PROPERTIES: Names = Names("solid collide collidable collider collision");
/// The most properties and tags of one item whose roles are kept.
const MAX_HINTS: usize = 16;

static KINDS_BY_NAME: LazyLock<FxHashMap<String, Kind>> =
    LazyLock::new(|| Kind::all().map(|kind| (normalise(kind.name()), kind)).collect());

/// Every property that the importer reads.
static KNOWN_PROPERTIES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let settings = Kind::all_settings().iter().flat_map(|setting| match setting.values {
        ValueType::Number { endless, .. } => chain([setting.name], endless),
        _ => chain([setting.name], None),
    });
    let synonyms = KIND_SYNONYMS.iter().flat_map(|(_, names)| names.iter());
    let others = chain(["bodytype", "to", "along", "works"], INFO_KEYS.map(|(key, _)| key));
    chain!(synonyms, SOLID_PROPERTIES.iter(), settings, others).collect()
});

/// Unknown properties are dropped and long values cut, so that it is cheap to clone and inherit.
#[derive(Clone, Debug, Default)]
pub struct Metadata {
    /// Normalised, as is `name`.
    pub class: Arc<str>,
    name: Arc<str>,
    properties: Vec<(&'static str, Arc<Node>)>,
    pub class_meaning: NameMeaning,
    pub name_meaning: NameMeaning,
    hints: Vec<NameHint>,
    /// By the file name of a tile's own image, which is the weakest sign of what it is.
    pub image_role: Role,
    pub has_collision_shapes: bool,
    /// One of its collision shapes is not a rectangle.
    pub is_slanted: bool,
    /// It is from a tileset or layer that is named for Piao.
    pub is_for_piao: bool,
}

impl Metadata {
    /// `None` keeps the inherited class or name.
    pub fn set_names(&mut self, class: Option<&str>, name: Option<&str>) {
        if let Some(class) = class {
            (self.class, self.class_meaning) = (short_name(class), precedence::of_name(class));
        }
        if let Some(name) = name {
            (self.name, self.name_meaning) = (short_name(name), precedence::of_name(name));
        }
    }

    /// It replaces any from the same property.
    pub fn add_hint(&mut self, hint: NameHint) {
        self.hints.retain(|other| other.property != hint.property);
        if hint.meaning.role != Role::Unknown && self.hints.len() < MAX_HINTS {
            self.hints.push(hint);
        }
    }

    pub fn set(&mut self, name: &str, value: &Node) {
        self.add_hint(NameHint::of_property(name, value));
        // The members of a property whose type is a class.
        for (member, value) in value.entries() {
            self.add_hint(NameHint::of_property(member, value));
        }
        let name = normalise(name);
        let is_named = |key: &&&str| key.strip_suffix('s').unwrap_or(key) == canonical(&name);
        if let Some(&key) = KNOWN_PROPERTIES.iter().find(is_named) {
            self.properties.retain(|&(other, _)| other != key);
            // One past the limit, so that a value that is too long is still refused.
            let longest = if key == "waypoints" { MAX_LINE } else { MAX_TEXT } + 1;
            self.properties.push((key, Arc::new(value.truncated(longest))));
        }
    }

    /// Fills in from a tile whatever an object does not set itself.
    pub fn inherit(self, mut tile: Self) -> Self {
        tile.properties.retain(|(key, _)| self.properties.iter().all(|(own, _)| own != key));
        tile.properties.extend(self.properties);
        tile.hints.retain(|hint| self.hints.iter().all(|own| own.property != hint.property));
        tile.hints.extend(self.hints);
        if !self.class.is_empty() {
            (tile.class, tile.class_meaning) = (self.class, self.class_meaning);
        }
        Self { name: self.name, name_meaning: self.name_meaning, ..tile }
    }

    pub fn role(&self) -> Role {
        precedence::of_metadata(self).role
    }

    pub fn hints(&self) -> impl Iterator<Item = &NameHint> {
        self.hints.iter()
    }

    /// What its properties say, if they say anything.
    pub fn says_solid(&self) -> Option<bool> {
        let of_collision = self.hints().filter(|hint| hint.meaning.role == Role::Collision);
        of_collision.map(|hint| hint.is_on).max()
    }

    pub fn is_nameless(&self) -> bool {
        self.class.is_empty() && self.name.is_empty()
    }

    pub fn get(&self, key: &str) -> &Node {
        let found = self.properties.iter().find(|(name, _)| *name == key);
        found.map_or(&Node::Null, |(_, value)| value)
    }

    /// By the whole of its class, its name, or a property that is true.
    pub fn guess_kind(&self) -> Option<Kind> {
        let flags = self.properties.iter().filter(|(_, value)| value.is_truthy());
        chain([&*self.class, &*self.name], flags.map(|&(key, _)| key)).find_map(guess_kind)
    }

    pub fn is_start(&self) -> bool {
        STARTS.contains(&self.class) || STARTS.contains(&self.name)
    }

    pub fn is_marked_solid(&self) -> bool {
        SOLID_PROPERTIES.iter().any(|key| self.get(key).is_truthy())
            || matches!(self.get("bodytype"), Node::Text(kind) if kind.eq_ignore_ascii_case("static"))
    }

    /// Other games have gates and lamps too, so a class names a kind only if it is marked as Piao's.
    /// A later kind must have the mark in the class itself, since a map that was made for the first
    /// release may have a `water` or a `trigger` of its own.
    pub fn piao_kind(&self) -> Option<Kind> {
        match self.class.strip_prefix("piao") {
            Some(name) => KINDS_BY_NAME.get(name).copied(),
            None => self.bare_kind().filter(|kind| self.is_for_piao && kind.is_original()),
        }
    }

    /// The kind whose name is the whole of its class.
    fn bare_kind(&self) -> Option<Kind> {
        KINDS_BY_NAME.get(&*self.class).copied()
    }

    /// For a class that should name one of Piao's kinds, but does not.
    pub fn class_problem(&self) -> Option<MapProblem> {
        let is_unknown = self.is_for_piao && !self.class.is_empty() && self.piao_kind().is_none();
        is_unknown.then(|| match self.bare_kind() {
            Some(kind) => MapProblem::UnmarkedClass(kind.name()),
            None => MapProblem::UnknownClass(Quote::new(&self.class)),
        })
    }
}
