//! Why a guess at the solid layers may be wrong, and what to try in its place.

use std::fmt;

use itertools::Itertools;
use thiserror::Error;

use crate::level::Quote;

const MAX_CHOICES: usize = 3;
/// In one choice.
const MAX_NAMES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    reason: DoubtReason,
    /// Each is a list of names for `--solid`. The likeliest is first.
    choices: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum DoubtReason {
    #[error("{0} was taken for its shape, as no name says that it is solid")]
    TakenByShape(Quote),
    #[error("{0} looks like ground too, but was left out")]
    LeftOut(Quote),
    #[error("{0} was taken as well as the collision layer, which leaves it uncovered")]
    Uncovered(Quote),
    #[error("{0} has several values, and their names do not say which are solid")]
    UnnamedValues(Quote),
    #[error("{0} fills the map, so one of its tiles was taken for open air")]
    Full(Quote),
    #[error("spikes were taken from {0}, for one word in a longer name")]
    Spikes(Quote),
    #[error("{0} was taken whole, though its name speaks of something else too")]
    MixedName(Quote),
    #[error("{0} was taken in spite of its name, for want of other ground")]
    AgainstName(Quote),
    #[error("no guess gave a level, so {0} was taken by simpler rules")]
    LastResort(Quote),
    #[error("the start is buried in bricks")]
    Buried,
    #[error("there is nothing under the start")]
    NoFloor,
    #[error("no layer was taken")]
    NoBricks,
}

impl Doubt {
    pub fn new(reason: DoubtReason, choices: impl IntoIterator<Item = Vec<String>>) -> Self {
        let choices = choices.into_iter().filter(|names| (1..=MAX_NAMES).contains(&names.len()));
        Self { reason, choices: choices.unique().take(MAX_CHOICES).collect() }
    }

    pub fn has_choices(&self) -> bool {
        !self.choices.is_empty()
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flags = |names: &Vec<String>| names.iter().map(|name| flag(name)).join(" ");
        let choices = self.choices.iter().map(|names| format!("`{}`", flags(names))).join(" or ");
        let choices = if choices.is_empty() { "`--solid LAYER[:VALUE]`" } else { &choices };
        write!(f, "{}; if that is wrong, try {choices}", self.reason)
    }
}

/// Quoted so that it can be pasted into a shell.
fn flag(name: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-:.".contains(c);
    let separator = if name.starts_with('-') { '=' } else { ' ' };
    if !name.is_empty() && name.chars().all(is_plain) {
        format!("--solid{separator}{name}")
    } else if name.contains(['"', '$', '`', '\\', '!']) {
        format!("--solid{separator}'{}'", name.replace('\'', r"'\''"))
    } else {
        format!("--solid{separator}\"{name}\"")
    }
}
