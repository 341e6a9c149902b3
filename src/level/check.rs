//! Turns a [`LevelText`] into a [`Level`], or says why it is not one.

use super::draft::LevelText;
use super::entities::furnish;
use super::grid::Cell;
use super::header::Header;
use super::model::{Level, Lighting, Tile};
use super::problem::{Cause, Problem};
use super::role::{Entity, Role};
use super::rows::Rows;
use super::spelling::is_blank;
use super::surroundings::indoors;

/// Choices made outside the file, which win over it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub lighting: Option<Lighting>,
    pub start: Option<Cell>,
}

#[derive(Clone, Debug)]
pub struct Checked<W = Problem> {
    pub level: Level,
    pub warnings: Vec<W>,
}

impl LevelText {
    pub fn check(&self, overrides: Overrides) -> Result<Checked, Problem> {
        let mut warnings = Vec::new();
        let header = Header::read(&self.header, &mut warnings)?;
        if self.rows.is_empty() {
            let blank = self.header.is_empty() && self.footer.chars().all(is_blank);
            return Err(if blank { Cause::Empty } else { Cause::NoGrid }.into());
        }
        let rows = Rows::read(&self.rows, &header)?;
        let entities = furnish(&rows, &header, &mut warnings)?;
        let start = overrides.start.or(rows.start);
        let start = start.ok_or_else(|| self.rows[0].problem(0, Cause::NoStart))?;
        if matches!(
            rows.tiles.get(start),
            None | Some(Tile::Brick | Tile::Grate | Tile::Gate | Tile::Crumble)
        ) {
            return Err(Cause::BadStart(start).into());
        }
        let (waypoints, lost): (Vec<_>, Vec<_>) =
            (header.waypoints.into_iter()).partition(|(waypoint, _)| {
                rows.tiles.get(waypoint.cell).is_some_and(|&tile| tile != Tile::Brick)
            });
        warnings.extend(
            lost.iter().map(|(waypoint, place)| place.problem(Cause::BadWaypoint(waypoint.cell))),
        );
        let level = Level {
            waypoints: waypoints.into_iter().map(|(waypoint, _)| waypoint).collect(),
            name: header.name,
            author: header.author,
            lighting: overrides.lighting.unwrap_or(header.lighting),
            place: header.place,
            par: header.par,
            indoors: indoors(&rows.tiles, &rows.behind),
            tiles: rows.tiles,
            start,
            entities,
        };
        warnings.extend(self.oversights(&level));
        Ok(Checked { level, warnings })
    }

    /// What plays, but is probably not what the author meant.
    fn oversights(&self, level: &Level) -> impl Iterator<Item = Problem> {
        let first = |wanted: fn(&Entity) -> bool, cause| {
            let cell = level.entities.iter().find(|entity| wanted(entity))?.cell;
            Some(self.rows[cell.row as usize].problem(cell.column as usize, cause))
        };
        [
            (level.count(Tile::Exit) == 0).then(|| Cause::NoExit.into()),
            first(|entity| matches!(entity.role, Role::Lamp { .. }), Cause::LampsByDay)
                .filter(|_| level.lighting == Lighting::Day),
            first(
                |entity| matches!(&entity.role, Role::Sign { text } if text.is_empty()),
                Cause::BlankSign,
            ),
            first(
                |entity| {
                    matches!(entity.role, Role::Switch | Role::Plate { .. } | Role::Gate { .. })
                        && entity.link.is_none()
                },
                Cause::Unlinked,
            ),
        ]
        .into_iter()
        .flatten()
    }
}
