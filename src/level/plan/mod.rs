//! A level as what stands in each cell, with no spelling: what an editor changes, and what a map from
//! another tool is turned into. It need not be playable.

mod header;
mod read;
mod symbols;
#[cfg(test)]
mod tests;
mod write;

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::entities::{Said, join};
use super::grid::{Cell, Grid};
use super::legend::Kind;
use super::model::{Level, Lighting, Place, Waypoint};
use super::problem::Cause;
use super::role::Seconds;
use super::rows::Rows;
use super::surroundings::indoors;
use super::traits::Properties;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelInfo {
    pub name: Option<String>,
    pub author: Option<String>,
    pub lighting: Lighting,
    pub place: Place,
    pub par: Option<Seconds>,
    pub waypoints: Vec<Waypoint>,
}

/// All that is in one cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub kind: Kind,
    /// `None` in place of the defaults, so that equal stamps compare equal.
    traits: Option<Arc<Properties>>,
}

impl Stamp {
    pub fn new(kind: Kind, traits: Properties) -> Self {
        Self { kind, traits: (traits != Properties::default()).then(|| Arc::new(traits)) }
    }

    pub fn traits(&self) -> Properties {
        self.traits.as_deref().cloned().unwrap_or_default()
    }
}

impl From<Kind> for Stamp {
    fn from(kind: Kind) -> Self {
        Self { kind, traits: None }
    }
}

/// Platform cells side by side are one platform if their stamps are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditableLevel {
    pub info: LevelInfo,
    kinds: Grid<Kind>,
    traits: FxHashMap<Cell, Arc<Properties>>,
    /// Where the top left of the text that it was read from has got to.
    origin: Cell,
}

impl EditableLevel {
    pub fn blank(width: i32, height: i32) -> Self {
        let kinds = Grid::filled(width, height, Kind::Empty);
        Self {
            info: LevelInfo::default(),
            kinds,
            traits: FxHashMap::default(),
            origin: Cell::default(),
        }
    }

    pub fn kinds(&self) -> &Grid<Kind> {
        &self.kinds
    }

    pub fn origin(&self) -> Cell {
        self.origin
    }

    /// The bottom right cell.
    pub fn last(&self) -> Cell {
        Cell::new(self.kinds.width() - 1, self.kinds.height() - 1)
    }

    pub fn get(&self, cell: Cell) -> Option<Stamp> {
        let kind = *self.kinds.get(cell)?;
        Some(Stamp {
            kind,
            traits: kind.is_thing().then(|| self.traits.get(&cell).cloned()).flatten(),
        })
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, stamp: Stamp) {
        let Some(kind) = self.kinds.get_mut(cell) else { return };
        if std::mem::replace(kind, stamp.kind).is_thing() {
            self.traits.remove(&cell);
        }
        self.traits.extend(stamp.traits.map(|traits| (cell, traits)));
    }

    pub fn start(&self) -> Option<Cell> {
        self.kinds.iter().find(|&(_, &kind)| kind == Kind::Start).map(|(cell, _)| cell)
    }

    /// The part between two corners, which may lie outside it.
    pub fn reframed(&self, first: Cell, last: Cell) -> Self {
        let size = last.minus(first).offset(1, 1);
        let mut plan =
            Self { origin: self.origin.minus(first), ..Self::blank(size.column, size.row) };
        for (cell, stamp) in first.through(last).filter_map(|cell| Some((cell, self.get(cell)?))) {
            plan.set(cell.minus(first), stamp);
        }
        plan.info = self.info.clone();
        plan.info
            .waypoints
            .iter_mut()
            .for_each(|waypoint| waypoint.cell = waypoint.cell.minus(first));
        plan.info.waypoints.retain(|waypoint| plan.kinds.contains(waypoint.cell));
        plan
    }

    /// The level that its text would give, but starting at the top left if it has no start.
    /// It fails only at the limits on things.
    pub fn level(&self) -> Result<Level, Cause> {
        let mut rows = Rows::blank(self.kinds.width(), self.kinds.height());
        // Rows tell platforms apart by their symbols, so neighbours that differ are given two in turn.
        let mut is_second = false;
        for (cell, &kind) in self.kinds.iter().filter(|&(_, &kind)| kind != Kind::Empty) {
            is_second ^= kind == Kind::Platform && self.get(cell.offset(-1, 0)) != self.get(cell);
            rows.place(cell, if is_second { '.' } else { ',' }, kind)?;
        }
        rows.finish();
        let traits = |cell| self.get(cell).map(|stamp| stamp.traits()).unwrap_or_default();
        let said = rows
            .entities
            .iter()
            .map(|placed| Said { traits: traits(placed.cell), link_place: None });
        let LevelInfo { name, author, lighting, place, par, mut waypoints } = self.info.clone();
        waypoints.retain(|waypoint| {
            self.kinds.get(waypoint.cell).is_some_and(|&kind| kind != Kind::Brick)
        });
        Ok(Level {
            entities: join(&rows, said.collect(), &mut Vec::new()),
            indoors: indoors(&rows.tiles, &rows.behind),
            start: rows.start.unwrap_or_default(),
            tiles: rows.tiles,
            name,
            author,
            lighting,
            place,
            par,
            waypoints,
        })
    }
}
