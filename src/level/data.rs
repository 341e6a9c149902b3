//! A level as it was handed to the game, before it is checked.

use std::borrow::Cow;

use super::check::{Checked, Overrides, unlocated};
use super::editable::EditableLevel;
use super::problem::Problem;
use super::text::LevelText;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelData {
    /// Its problems have a line and a column, and saving it keeps its comments.
    Text(LevelText),
    /// From an importer or the editor.
    Editable(EditableLevel),
}

impl LevelData {
    pub fn check(&self, overrides: Overrides) -> Result<Checked, Problem> {
        match self {
            Self::Text(text) => text.check(overrides),
            Self::Editable(level) => level.check(overrides, &unlocated),
        }
    }

    /// What replays store, and what a level's fingerprint is taken from.
    pub fn text(&self) -> Cow<'_, LevelText> {
        match self {
            Self::Text(text) => Cow::Borrowed(text),
            Self::Editable(level) => Cow::Owned(LevelText::default().rewritten(level)),
        }
    }
}
