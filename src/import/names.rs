//! Compares the names in a map. The whole names here are those of the fixed rules, in `solid/fixed.rs`.

use std::sync::Arc;

use crate::level::{EntityKind, Kind};

/// In characters. No known name is longer, so the rest is not read.
const LONGEST_NAME: usize = 200;

/// Normalised names, separated by spaces.
#[derive(Clone, Copy)]
pub struct Names(pub &'static str);

const HAZARDS: Names =
    Names("hazard spike lava bomb killzone dangerzone playerdeathzone donttouch isspike islethal");
pub const KIND_SYNONYMS: [(Kind, Names); 5] = [
    (Kind::Spikes, HAZARDS),
    (Kind::Ledge, Names("oneway")),
    (Kind::Exit, Names("goal exit exittrigger finish")),
    (Kind::Entity(EntityKind::Wisp), Names("coin coinentity treasure item collectible")),
    (Kind::Empty, Names("ladder water")),
];

impl Names {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split_ascii_whitespace()
    }

    pub fn contains(self, name: &str) -> bool {
        !name.is_empty() && self.iter().any(|known| known == name)
    }
}

/// Letters only, in lower case, without a final "s".
pub fn normalise(name: &str) -> String {
    let letters = name.chars().filter(|c| c.is_alphabetic());
    let mut name: String = letters.flat_map(char::to_lowercase).collect();
    if name.ends_with('s') {
        name.pop();
    }
    name
}

/// Normalised, from no more than is read of a name.
pub fn short_name(name: &str) -> Arc<str> {
    normalise(&String::from_iter(name.chars().take(LONGEST_NAME))).into()
}

/// The words of `CamelCase`, `snake_case` and the like, in lower case.
pub fn split_words(name: &str) -> Vec<String> {
    let characters = Vec::from_iter(name.chars().take(LONGEST_NAME));
    let words =
        characters.chunk_by(|a, b| b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()));
    let letters = |word: &[char]| {
        word.iter().filter(|c| c.is_alphabetic()).flat_map(|c| c.to_lowercase()).collect()
    };
    words.map(letters).filter(|word: &String| !word.is_empty()).collect()
}

/// In a layer or tileset with such a name, classes are the names of Piao's kinds.
pub fn is_named_for_piao(name: &str) -> bool {
    normalise(name).starts_with("piao")
}

/// What a normalised name usually means in other games.
pub fn guess_kind(name: &str) -> Option<Kind> {
    let name = canonical(name);
    KIND_SYNONYMS.iter().find(|(_, names)| names.contains(name)).map(|&(kind, _)| kind)
}

/// Any name with "oneway" in it means the same.
pub fn canonical(name: &str) -> &str {
    if name.contains("oneway") { "oneway" } else { name }
}
