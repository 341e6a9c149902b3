//! One row of a menu.

use super::{MenuResponse, Pick};
use crate::sim::Side;
use crate::ui::{Text, Words};

/// In pixels. A longer label, which only a player's own text can be, is cut.
const WIDEST_LABEL: i32 = 260;
const HELP_WIDTH: i32 = 360;
const HELP_LINES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    Button,
    Locked,
    /// Its one cell is a value, which Left and Right change.
    Stepper,
    /// Left and Right choose one of its cells.
    Slots,
}

pub struct Item<T> {
    pub(super) label: Text,
    pub(super) cells: Vec<Text>,
    /// Shown while the cursor is on it.
    pub(super) help: Text,
    pub(super) kind: ItemKind,
    pub(super) choice: T,
}

impl<T: Clone> Item<T> {
    pub fn new(label: &str, choice: T) -> Self {
        Self::labelled(Text::plain(label).fitted(WIDEST_LABEL), choice)
    }

    pub fn labelled(label: Text, choice: T) -> Self {
        Self { label, cells: Vec::new(), help: Text::default(), kind: ItemKind::Button, choice }
    }

    pub fn with_cells(self, cells: impl IntoIterator<Item = Text>) -> Self {
        Self { cells: cells.into_iter().collect(), ..self }
    }

    pub fn with_help(self, help: Text) -> Self {
        Self { help: help.balanced(HELP_WIDTH).cut_to(HELP_LINES), ..self }
    }

    pub fn stepper(self, value: Text) -> Self {
        Self { kind: ItemKind::Stepper, ..self.with_cells([value]) }
    }

    pub fn switch(self, is_on: bool, words: &Words) -> Self {
        let off = Text::dim(&words.option_off);
        self.stepper(if is_on { Text::plain(&words.option_on) } else { off })
    }

    pub fn slots(self, slots: impl IntoIterator<Item = Text>) -> Self {
        Self { kind: ItemKind::Slots, ..self.with_cells(slots) }
    }

    pub fn locked(self) -> Self {
        Self { kind: ItemKind::Locked, ..self }
    }

    pub(super) fn pick(&self, side: Side) -> MenuResponse<T> {
        match self.kind {
            ItemKind::Locked => MenuResponse::Refused,
            _ => MenuResponse::Picked(Pick { choice: self.choice.clone(), side }),
        }
    }
}
