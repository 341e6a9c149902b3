//! The first part of a mechanic: what an author can write, and how it is placed.

use super::problem::Lint;
use super::setting::{DARK, Glow, Link, Properties, Setting};
use super::tile::Tile;

/// The implementing type holds one entity's own settings. Its light, link, path and cycle are
/// common to all kinds, so they are in the `Entity`.
pub trait Mechanic: Default {
    const DESCRIPTION: Description;

    fn new(_properties: &Properties) -> Self {
        Self::default()
    }

    fn glow(properties: &Properties) -> Glow {
        if properties.has(DARK) { Glow::Shade } else { Glow::Light }
    }

    /// Asked of a kind that has a period.
    fn has_cycle(&self, _link: Option<Link>) -> bool {
        true
    }

    /// A warning for the author.
    fn lint(&self, _context: LintContext) -> Option<Lint> {
        None
    }
}

pub struct Description {
    /// In the grid. A letter is a capital, and matches either case.
    pub symbol: char,
    /// In the header, in Tiled and LDtk, and in the ids of its strings.
    pub name: &'static str,
    pub placement: Placement,
    /// What its cells are to the rules.
    pub tile: Tile,
    /// In the order in which they are written.
    pub settings: &'static [Setting],
}

impl Description {
    pub const fn new(
        symbol: char,
        name: &'static str,
        placement: Placement,
        settings: &'static [Setting],
    ) -> Self {
        Self { symbol, name, placement, tile: Tile::Empty, settings }
    }

    /// An entity that is as hard as a brick fills its cells with [`Tile::Block`].
    pub const fn filling(self, tile: Tile) -> Self {
        Self { tile, ..self }
    }
}

/// Which cells an entity covers, and how the editor and the importers place it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// One cell. A click places one, and a drag from it sets its link, path or light.
    Single,
    /// The same, but a header line can make it cover a region.
    Area,
    /// Like `Area`, but unseen in play, and its region may cover anything.
    Zone,
    /// Like `Single`, but a large object in a map makes one in each of its cells.
    Repeated,
    /// One to a cell, drawn in strokes. The editor changes those that touch together.
    Tiled,
    /// Drawn in strokes, and cells side by side are one entity.
    Row,
}

#[derive(Clone, Copy)]
pub struct LintContext {
    /// Whether it gives light where all is lit already.
    pub is_outshone: bool,
    pub is_linked: bool,
    pub has_path: bool,
}

impl LintContext {
    pub fn needs_link(self) -> Option<Lint> {
        (!self.is_linked).then_some(Lint::Unlinked)
    }

    pub fn needs_night(self) -> Option<Lint> {
        self.is_outshone.then_some(Lint::LampsByDay)
    }

    pub fn needs_path(self) -> Option<Lint> {
        (!self.has_path).then_some(Lint::NoPath)
    }
}
