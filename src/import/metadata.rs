//! The class, name and custom properties of a map, a tile, an object or an IntGrid value.

use std::sync::{Arc, LazyLock};

use itertools::chain;
use rustc_hash::FxHashMap;

use super::names::{KIND_SYNONYMS, Names, canonical, guess_kind, normalise};
use super::node::Node;
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::text::INFO_KEYS;
use crate::level::{Kind, ValueType};

const STARTS: Names =
    Names("player playerstart playerspawn mainplayer hero start spawn spawnpoint birthpoint");
const SOLID_PROPERTIES: Names = Names("solid collide collidable collider collision");

static KINDS_BY_NAME: LazyLock<FxHashMap<String, Kind>> =
    LazyLock::new(|| Kind::all().map(|kind| (normalise(kind.name()), kind)).collect());

/// Every property that the importer reads.
static KNOWN_PROPERTIES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let settings = Kind::all_settings().iter().flat_map(|setting| match setting.values {
        ValueType::Number { endless, .. } => chain([setting.name], endless),
        _ => chain([setting.name], None),
    });
    let synonyms = KIND_SYNONYMS.iter().flat_map(|(_, names)| names.iter());
    let others = chain(["bodytype", "to", "works"], INFO_KEYS.map(|(key, _)| key));
    chain!(synonyms, SOLID_PROPERTIES.iter(), settings, others).collect()
});

/// Unknown properties are dropped and long values cut, so that it is cheap to clone and inherit.
#[derive(Clone, Debug, Default)]
pub struct Metadata {
    /// Normalised, as is `name`.
    pub class: Arc<str>,
    name: Arc<str>,
    properties: Vec<(&'static str, Arc<Node>)>,
    pub has_collision_shapes: bool,
    /// One of its collision shapes is not a rectangle.
    pub is_slanted: bool,
    /// It is from a tileset or layer that is named for Piao.
    pub is_for_piao: bool,
}

impl Metadata {
    /// `None` keeps the inherited class or name.
    pub fn set_names(&mut self, class: Option<&str>, name: Option<&str>) {
        for (field, new) in [(&mut self.class, class), (&mut self.name, name)] {
            if let Some(new) = new {
                // No known name is longer, and it is searched again for each object that inherits it.
                *field = normalise(&String::from_iter(new.chars().take(100))).into();
            }
        }
    }

    pub fn set(&mut self, name: &str, value: &Node) {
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
        let class = if self.class.is_empty() { tile.class } else { self.class };
        Self { class, name: self.name, ..tile }
    }

    pub fn get(&self, key: &str) -> &Node {
        let found = self.properties.iter().find(|(name, _)| *name == key);
        found.map_or(&Node::Null, |(_, value)| value)
    }

    /// By its class, its name, or a property that is true.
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
    pub fn piao_kind(&self) -> Option<Kind> {
        let name = self.class.strip_prefix("piao").or(self.is_for_piao.then_some(&self.class))?;
        KINDS_BY_NAME.get(name).copied()
    }

    /// A class that should name one of Piao's kinds, but does not.
    pub fn unknown_class(&self) -> Option<&str> {
        let is_unknown = self.is_for_piao && !self.class.is_empty() && self.piao_kind().is_none();
        is_unknown.then_some(&self.class)
    }
}
