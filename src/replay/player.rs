//! The name that a player puts on a run before giving it to someone.

use std::fmt;

use crate::level::printable;

/// One short line that is safe to print, whatever file it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

impl PlayerName {
    /// In characters.
    pub const LONGEST: usize = 20;

    /// `None` if it is blank.
    pub fn new(text: &str) -> Option<Self> {
        let spaced = text.split_whitespace().flat_map(|word| word.chars().chain([' ']));
        let name = String::from_iter(spaced.take(Self::LONGEST).map(printable));
        Some(Self(name.trim_end().to_owned())).filter(|name| !name.0.is_empty())
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
