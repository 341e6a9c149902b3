//! What a tile, an object or an IntGrid value says of itself, and the roles that its names give it.

use std::sync::{Arc, LazyLock};

use super::node::Node;
use crate::level::limits::{MAX_LINE, MAX_TEXT};
use crate::level::text::INFO_KEYS;
use crate::level::{EntityKind, Kind, Values};

const ROLES: &[(Kind, &[&str])] = &[
    (
        Kind::Spikes,
        &[
            "hazard",
            "spike",
            "lava",
            "bomb",
            "killzone",
            "dangerzone",
            "playerdeathzone",
            "donttouch",
            "isspike",
            "islethal",
        ],
    ),
    (Kind::Ledge, &["oneway"]),
    (Kind::Exit, &["goal", "exit", "exittrigger", "finish"]),
    (Kind::Entity(EntityKind::Wisp), &["coin", "coinentity", "treasure", "item", "collectible"]),
    (Kind::Empty, &["ladder", "water"]),
];
const STARTS: &[&str] = &[
    "player",
    "playerstart",
    "playerspawn",
    "mainplayer",
    "hero",
    "start",
    "spawn",
    "spawnpoint",
    "birthpoint",
];
const SOLID_MARKS: &[&str] = &["solid", "collide", "collidable", "collider", "collision"];
/// The properties that mean something: roles, marks of solidity, and those of maps made for Piao.
static KNOWN_PROPERTIES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let settings = Kind::all_settings().iter().flat_map(|setting| match setting.values {
        Values::Number { endless, .. } => [Some(setting.name), endless],
        _ => [Some(setting.name), None],
    });
    let others =
        ROLES.iter().flat_map(|role| role.1).chain(SOLID_MARKS).chain(&["bodytype", "to", "works"]);
    others.copied().chain(settings.flatten()).chain(INFO_KEYS.map(|key| key.0)).collect()
});

/// Names are compared whole, in lower case, letters only, less one final "s".
pub fn plain(name: &str) -> String {
    let mut letters: String =
        name.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    if letters.ends_with('s') {
        letters.pop();
    }
    letters
}

/// Whether a layer or a tileset says by its name that all in it is Piao's own.
pub fn is_named_for_piao(name: &str) -> bool {
    plain(name).starts_with("piao")
}

/// Of a plain name.
pub fn role_of(name: &str) -> Option<Kind> {
    ROLES.iter().find(|role| role.1.contains(&canonical(name))).map(|role| role.0)
}

fn canonical(name: &str) -> &str {
    if name.contains("oneway") { "oneway" } else { name }
}

/// It keeps only what means something here, so that inheriting it costs little.
#[derive(Clone, Debug, Default)]
pub struct Label {
    /// Both are plain.
    pub class: Arc<str>,
    pub name: Arc<str>,
    properties: Vec<(&'static str, Arc<Node>)>,
    /// A tile with collision shapes, and whether any of them is not a box.
    pub has_shapes: bool,
    pub is_slanted: bool,
    /// It is from a tileset or layer that is named for Piao.
    pub is_for_piao: bool,
}

impl Label {
    /// What is given takes the place of what was inherited.
    pub fn call(&mut self, class: Option<&str>, name: Option<&str>) {
        // No name that means anything is longer, and a long one would be searched once for each heir.
        let short = |name: &str| plain(&name.chars().take(100).collect::<String>()).into();
        if let Some(class) = class {
            self.class = short(class);
        }
        if let Some(name) = name {
            self.name = short(name);
        }
    }

    pub fn set(&mut self, name: &str, value: &Node) {
        let name = plain(name);
        let is_named = |key: &&&str| key.strip_suffix('s').unwrap_or(key) == canonical(&name);
        if let Some(&key) = KNOWN_PROPERTIES.iter().find(is_named) {
            self.properties.retain(|property| property.0 != key);
            // Just past what is allowed, so that it is still refused but costs each heir little.
            let longest = if key == "waypoints" { MAX_LINE } else { MAX_TEXT } + 1;
            self.properties.push((key, Arc::new(value.cut_to(longest))));
        }
    }

    /// With whatever it leaves out taken from its tile.
    pub fn over(self, mut tile: Self) -> Self {
        tile.properties.retain(|(key, _)| self.properties.iter().all(|own| own.0 != *key));
        tile.properties.extend(self.properties);
        Self {
            class: if self.class.is_empty() { tile.class.clone() } else { self.class },
            name: self.name,
            ..tile
        }
    }

    pub fn get(&self, key: &str) -> &Node {
        self.properties
            .iter()
            .find(|property| property.0 == key)
            .map_or(&Node::Null, |property| &property.1)
    }

    pub fn role(&self) -> Option<Kind> {
        let properties =
            self.properties.iter().filter(|property| property.1.is_on()).map(|property| property.0);
        [&*self.class, &*self.name].into_iter().chain(properties).find_map(role_of)
    }

    pub fn is_start(&self) -> bool {
        STARTS.contains(&&*self.class) || STARTS.contains(&&*self.name)
    }

    pub fn is_marked_solid(&self) -> bool {
        SOLID_MARKS.iter().any(|mark| self.get(mark).is_on())
            || matches!(self.get("bodytype"), Node::Text(kind) if kind.eq_ignore_ascii_case("static"))
    }

    /// Its place in the legend. Other games have gates and lamps too, so it must say that it is Piao's.
    pub fn native(&self) -> Option<Kind> {
        let name = self.class.strip_prefix("piao").or(self.is_for_piao.then_some(&self.class))?;
        static NAMES: LazyLock<Vec<(String, Kind)>> =
            LazyLock::new(|| Kind::all().map(|kind| (plain(kind.name()), kind)).collect());
        NAMES.iter().find(|known| known.0 == name).map(|known| known.1)
    }
}
