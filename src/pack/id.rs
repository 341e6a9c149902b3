//! What saves know a pack by.

use std::fmt::{self, Display};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// Two copies of a pack with the same id share a player's progress.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PackId(String);

impl PackId {
    /// No player's pack can have it.
    pub const CAMPAIGN: Self = Self(String::new());

    /// For a new pack, so that it can be renamed, and is not taken for another of its name.
    pub fn random() -> Self {
        use std::hash::{BuildHasher, RandomState};
        Self(format!("{:016x}", RandomState::new().hash_one(())))
    }

    /// Letter case and spacing do not count.
    pub(super) fn of(text: &str) -> Self {
        let id = text.split_whitespace().join(" ").to_lowercase();
        Self(if id.is_empty() { "-".to_owned() } else { id })
    }
}

impl Display for PackId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
