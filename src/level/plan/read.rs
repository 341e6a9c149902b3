//! From a text to a plan.

use super::{EditableLevel, LevelInfo, Stamp};
use crate::level::draft::LevelText;
use crate::level::entities::furnish;
use crate::level::grid::Cell;
use crate::level::header::Header;
use crate::level::legend::Kind;
use crate::level::problem::{Cause, Problem};
use crate::level::rows::Rows;

impl EditableLevel {
    /// Refuses what a plan could not hold, since saving would then lose it. A start is not needed.
    pub fn read(draft: &LevelText) -> Result<Self, Problem> {
        let header = Header::read(&draft.header, &mut Vec::new())?;
        if draft.rows.is_empty() {
            return Err(Cause::NoGrid.into());
        }
        let rows = Rows::read(&draft.rows, &header)?;
        furnish(&rows, &header, &mut Vec::new())?;
        let mut plan = Self::blank(rows.tiles.width(), rows.tiles.height());
        let kinds = header.kinds_by_code();
        for (row, line) in (0..).zip(&draft.rows) {
            for (column, symbol) in (0..).zip(line.cells()) {
                plan.kinds
                    .set(Cell::new(column, row), kinds[symbol as usize].unwrap_or(Kind::Empty));
            }
        }
        for placed in &rows.entities {
            let traits = header.settings_for(placed.cell, placed.symbol, placed.kind).traits();
            let stamp = Stamp::new(placed.kind, traits);
            let cells = placed.cell.through(placed.cell.offset(placed.width.0 - 1, 0));
            cells.for_each(|cell| plan.set(cell, stamp.clone()));
        }
        plan.info = LevelInfo::of(&header);
        Ok(plan)
    }
}

impl LevelInfo {
    pub fn of(header: &Header<'_>) -> Self {
        Self {
            name: header.name.clone(),
            author: header.author.clone(),
            lighting: header.lighting,
            place: header.place,
            par: header.par,
            waypoints: header.waypoints.iter().map(|&(waypoint, _)| waypoint).collect(),
        }
    }
}

impl LevelText {
    /// A new thing of this kind, with what this text says of all of them.
    pub fn usual(&self, kind: Kind) -> Stamp {
        let header = Header::read(&self.header, &mut Vec::new()).unwrap_or_default();
        Stamp::new(kind, header.traits_of_every(kind))
    }
}
