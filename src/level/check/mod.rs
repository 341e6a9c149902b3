//! The one check that turns an [`EditableLevel`] into a [`Level`], or says why it is not one.

mod entities;
mod links;
mod surroundings;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::entities::{build_entity, check_room, check_shape};
use self::links::link_entities;
pub use self::links::unused_link_words;
use super::decoration::Decoration;
use super::editable::{EditableEntity, EditableLevel};
use super::grid::Cell;
use super::info::{LevelInfo, Lighting};
use super::legend::Kind;
use super::limits::{
    MAX_DECORATIONS, MAX_ENTITIES, MAX_LONG_ROUTES, MAX_PATH, MAX_SCRIPTED, MAX_WATER,
    MAX_WAYPOINTS,
};
use super::mechanics::EntityKind;
use super::playable::Level;
use super::problem::{Cause, Problem, Quote};
use super::setting::{LINK, PERIOD, Setting, TEXT, path_length};
use super::tile::Tile;

const MOST_TYPOS: usize = 20;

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

/// What a problem is about. Entities and waypoints are given by their indices.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Grid,
    Entity(usize),
    Setting(usize, Setting),
    Waypoint(usize),
}

/// Finds a subject in the author's text, if there is one.
type Locate<'a> = &'a dyn Fn(Subject, Cause) -> Problem;

pub fn unlocated(_: Subject, cause: Cause) -> Problem {
    cause.into()
}

impl EditableLevel {
    pub fn check(&self, overrides: Overrides, locate: Locate<'_>) -> Result<Checked, Problem> {
        let start = overrides.start.or_else(|| self.start());
        let checked = self.build(Overrides { start, ..overrides }, locate)?;
        let start = start.ok_or_else(|| locate(Subject::Grid, Cause::NoStart))?;
        match checked.level.tiles.get(start) {
            Some(tile) if !tile.is_obstacle() => Ok(checked),
            _ => Err(Cause::BadStart(start).into()),
        }
    }

    /// The level as the editor shows it, which need not have a start.
    pub fn preview(&self) -> Result<Level, Problem> {
        Ok(self.build(Overrides { start: self.start(), lighting: None }, &unlocated)?.level)
    }

    /// All of the check but the start, which is the top left cell unless `overrides` gives it.
    pub(super) fn build(
        &self,
        overrides: Overrides,
        locate: Locate<'_>,
    ) -> Result<Checked, Problem> {
        self.check_counts(locate)?;
        let mut tiles = self.grid.map(|kind| kind.tile());
        // First, so that no checkpoint is given room in the water under a ferry.
        surroundings::spread_water(&mut tiles, self);
        for (index, entity) in self.entities.iter().enumerate() {
            let properties = &entity.brush.properties;
            if properties.is_too_fast() {
                let cause = Cause::TooFast(properties.shortest_period().0);
                return Err(locate(Subject::Setting(index, PERIOD), cause));
            }
            check_shape(entity)
                .and_then(|()| check_room(self, index, &mut tiles))
                .map_err(|cause| locate(Subject::Entity(index), cause))?;
        }
        surroundings::spread_wind(&mut tiles, self);

        let (links, dead_links) = link_entities(&self.entities);
        let mut warnings = Vec::from_iter(dead_links.into_iter().map(|(index, word)| {
            locate(Subject::Setting(index, LINK), Cause::DeadLink(Quote::new(word)))
        }));
        let linked = self.entities.iter().zip(links);
        let built = linked.filter_map(|(entity, link)| build_entity(entity, link, &tiles));
        let LevelInfo { name, author, lighting, abilities, place, par, decorations, .. } =
            self.info.clone();
        let has_water = tiles.iter().any(|(_, &tile)| tile == Tile::Water);
        let mut level = Level {
            name,
            author,
            lighting: overrides.lighting.unwrap_or(lighting),
            abilities,
            has_sun: self.entities.iter().any(is_sun),
            has_water,
            place,
            par,
            start: overrides.start.unwrap_or_default(),
            entities: built.collect(),
            indoors: self.visible_walls(),
            tiles,
            waypoints: Vec::new(),
            decorations,
        };
        for (index, &waypoint) in self.info.waypoints.iter().enumerate() {
            match level.tiles.get(waypoint.cell) {
                None | Some(Tile::Brick) => warnings
                    .push(locate(Subject::Waypoint(index), Cause::BadWaypoint(waypoint.cell))),
                Some(_) => level.waypoints.push(waypoint),
            }
        }
        warnings.extend(lint(&level, locate).chain(typos(&level, locate)));
        Ok(Checked { level, warnings })
    }

    fn check_counts(&self, locate: Locate<'_>) -> Result<(), Problem> {
        let at_most = |limit, counts: fn(&EditableEntity) -> bool, cause| {
            let extra = self.entities.iter().positions(counts).nth(limit);
            extra.map_or(Ok(()), |index| Err(locate(Subject::Entity(index), cause)))
        };
        if self.entities.len() > MAX_ENTITIES {
            return Err(Cause::TooManyEntities.into());
        }
        let LevelInfo { decorations, waypoints, .. } = &self.info;
        let water = decorations.iter().filter(|it| matches!(it, Decoration::Water(_)));
        if decorations.len() > MAX_DECORATIONS || water.count() > MAX_WATER {
            return Err(Cause::TooManyDecorations.into());
        }
        if waypoints.len() > MAX_WAYPOINTS {
            return Err(Cause::TooManyWaypoints.into());
        }
        at_most(1, is_sun, Cause::SecondSun)?;
        at_most(MAX_SCRIPTED, is_scripted, Cause::TooManyScripted)?;
        at_most(MAX_LONG_ROUTES, has_long_path, Cause::TooManyLongPaths)
    }
}

fn is_sun(entity: &EditableEntity) -> bool {
    entity.brush.kind == Kind::Entity(EntityKind::Sun)
}

fn is_scripted(entity: &EditableEntity) -> bool {
    use EntityKind::{Character, Cue, Ferry, Pursuer, Trigger};
    matches!(entity.brush.kind, Kind::Entity(Ferry | Trigger | Cue | Character | Pursuer))
}

fn has_long_path(entity: &EditableEntity) -> bool {
    entity.brush.properties.path().is_some_and(|path| path_length(path) > MAX_PATH)
}

/// What plays, but is probably not what the author meant. Each lint is given once.
fn lint(level: &Level, locate: Locate<'_>) -> impl Iterator<Item = Problem> {
    let lints = level.entities.iter().enumerate().rev();
    let first: BTreeMap<_, _> =
        lints.filter_map(|(index, entity)| Some((level.lint(entity)?, index))).collect();
    let no_exit = level.cells_of(Tile::Exit).next().is_none().then(|| Cause::NoExit.into());
    no_exit.into_iter().chain(
        first.into_iter().map(|(lint, index)| locate(Subject::Entity(index), Cause::Lint(lint))),
    )
}

/// Entities that share a text get one warning.
fn typos(level: &Level, locate: Locate<'_>) -> impl Iterator<Item = Problem> {
    let entities = level.entities.iter().enumerate();
    let typos = entities.filter_map(|(index, entity)| Some((index, entity.mechanic.typo()?)));
    let listed = typos.unique_by(|(_, typo)| typo.clone()).take(MOST_TYPOS);
    listed.map(|(index, typo)| locate(Subject::Setting(index, TEXT), typo.into()))
}
