//! A start and an exit that the player has put in a level, in place of its own.

use thiserror::Error;

use super::{LevelSource, LoadProblem, MapProblem};
use crate::level::{Cell, Direction, EditableLevel, Kind, LevelData};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Markers {
    pub start: Option<Cell>,
    pub exit: Option<Cell>,
    /// Used only for as long as the level has no other exit.
    pub spare_exit: Option<Cell>,
}

/// What `--exit` asks for. Only the solver can say where `Auto` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitChoice {
    At(Cell),
    Auto,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum MarkerProblem {
    #[error("the {0} {1} is outside the level, whose last cell is {2}")]
    Outside(Marker, Cell, Cell),
    #[error("the {0} {1} is inside something solid")]
    InSolid(Marker, Cell),
    #[error("the start and the exit are both at {0}")]
    SameCell(Cell),
    #[error(
        "the ghost reaches no cell that could be the exit; move its start, or name a cell with `--exit`"
    )]
    NowhereToGo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Marker {
    Start,
    Exit,
}

impl LevelSource {
    /// The markers become part of the level, so its replays and best times follow them.
    pub fn with_markers(mut self, markers: Markers) -> Result<Self, LoadProblem> {
        if let Some(cell) = markers.start {
            self.edit(|level| put(level, Marker::Start, cell))?;
            let is_settled =
                |it: &MapProblem| matches!(it, MapProblem::NoStart | MapProblem::SeveralStarts(_));
            if let Some(report) = &mut self.report {
                report.warnings.retain(|warning| !is_settled(warning));
            }
        }
        let spare_exit = markers.spare_exit.filter(|_| !self.has_exit());
        if let Some(cell) = markers.exit.or(spare_exit) {
            let given_start = self.overrides.start;
            self.edit(|level| match given_start.or_else(|| level.start()) == Some(cell) {
                true => Err(MarkerProblem::SameCell(cell)),
                false => put(level, Marker::Exit, cell),
            })?;
        }
        Ok(self)
    }

    pub fn has_exit(&self) -> bool {
        let has_exit = |level: &EditableLevel| level.grid.iter().any(|(_, &it)| it == Kind::Exit);
        match &self.data {
            LevelData::Editable(level) => has_exit(level),
            LevelData::Text(text) => text.to_editable().is_ok_and(|level| has_exit(&level)),
        }
    }

    pub fn without_exits(mut self) -> Result<Self, LoadProblem> {
        self.edit(|level| {
            clear(level, Kind::Exit);
            Ok(())
        })?;
        Ok(self)
    }

    fn edit(
        &mut self,
        change: impl FnOnce(&mut EditableLevel) -> Result<(), MarkerProblem>,
    ) -> Result<(), LoadProblem> {
        match &mut self.data {
            LevelData::Editable(level) => change(level)?,
            LevelData::Text(text) => {
                let mut level = text.to_editable()?;
                change(&mut level)?;
                *text = text.rewritten(&level);
            }
        }
        Ok(())
    }
}

fn put(level: &mut EditableLevel, marker: Marker, cell: Cell) -> Result<(), MarkerProblem> {
    let there =
        level.grid.get(cell).ok_or(MarkerProblem::Outside(marker, cell, level.bounds().last))?;
    if there.tile().is_obstacle() {
        return Err(MarkerProblem::InSolid(marker, cell));
    }
    let kind = if marker == Marker::Start { Kind::Start } else { Kind::Exit };
    clear(level, kind);
    level.paint(cell, &kind.into());
    Ok(())
}

/// Leaves no hole in a room's back wall.
fn clear(level: &mut EditableLevel, kind: Kind) {
    let cells = level.grid.iter().filter(|&(_, &there)| there == kind).map(|(cell, _)| cell);
    for cell in Vec::from_iter(cells) {
        let is_wall = |&way| level.grid.get(cell.next(way)) == Some(&Kind::Indoors);
        let air = if Direction::ALL.iter().any(is_wall) { Kind::Indoors } else { Kind::Empty };
        level.paint(cell, &air.into());
    }
}
