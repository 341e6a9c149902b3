//! Joins each thing in the grid with the settings and links that the header gives it.

use rustc_hash::FxHashMap;

use super::draft::Span;
use super::grid::{Direction, Grid};
use super::header::{Header, Key};
use super::legend::Kind;
use super::links::Links;
use super::model::Tile;
use super::problem::{Cause, Problem, Quote};
use super::role::{Cycle, Entity, Patrol, Role, Seconds, Tiles};
use super::rows::{Placed, Rows};
use super::settings::Setting;
use super::traits::{EASY_PACE, Properties, period_at};

const LAMP_RADIUS: Tiles = Tiles(5);
const WATCHMAN_RADIUS: Tiles = Tiles(4);
const LANTERN_RADIUS: Tiles = Tiles(3);
const BLINK_PERIOD: Seconds = Seconds(4);
const PLATE_HOLD: Seconds = Seconds(2);
/// In tiles: how far a thing with no path of its own goes, if nothing is in the way.
const PATROL_LENGTH: i32 = 6;

/// What is said of one thing, and where its link is named if that was in a text.
pub struct Said<'a> {
    pub traits: Properties,
    pub link_place: Option<Span<'a>>,
}

pub fn furnish(
    rows: &Rows,
    header: &Header<'_>,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Entity>, Problem> {
    check_rules_are_used(rows, header, warnings)?;
    let said = rows.entities.iter().map(|placed| {
        let settings = header.settings_for(placed.cell, placed.symbol, placed.kind);
        let traits = settings.traits();
        let shortest = traits.shortest_period().0;
        match settings.place_of(Setting::Period) {
            Some(place) if traits.period.is_some_and(|period| period.0 < shortest) => {
                Err(place.problem(Cause::TooFast(shortest)))
            }
            _ => Ok(Said { traits, link_place: settings.place_of(Setting::Link) }),
        }
    });
    let said = said.collect::<Result<Vec<_>, _>>()?;
    Ok(join(rows, said, warnings))
}

/// `said` has an entry for each thing of the rows.
pub fn join(rows: &Rows, said: Vec<Said<'_>>, warnings: &mut Vec<Problem>) -> Vec<Entity> {
    let mut links = Links::default();
    let mut entities = Vec::with_capacity(rows.entities.len());
    for (placed, Said { traits, link_place }) in rows.entities.iter().zip(said) {
        let link = links.join(placed.kind, traits.link.clone(), link_place);
        entities.extend(role(placed, traits, &rows.tiles).map(|role| Entity {
            cell: placed.cell,
            role,
            link,
        }));
    }
    for entity in &mut entities {
        entity.link = entity.link.filter(|&link| links.is_live(link));
    }
    warnings.extend(links.dead_words());
    entities
}

fn role(placed: &Placed, traits: Properties, tiles: &Grid<Tile>) -> Option<Role> {
    let Properties { radius, reversed, .. } = traits;
    let lamp =
        |blink| Role::Lamp { radius: radius.unwrap_or(LAMP_RADIUS), starts_lit: !reversed, blink };
    let rhythm =
        |usual| Cycle { period: traits.period.unwrap_or(usual), phase: traits.phase.unwrap_or(0) };
    let patrol = || {
        let (across, down) = traits.travel.unwrap_or_else(|| (clear_run(placed, tiles), Tiles(0)));
        Patrol { across, down, rhythm: rhythm(period_at(EASY_PACE, (across, down))) }
    };
    Some(match placed.kind {
        Kind::Wisp => Role::Wisp,
        Kind::Checkpoint => Role::Checkpoint,
        Kind::Lamp => lamp(None),
        Kind::Blinker => lamp(Some(rhythm(BLINK_PERIOD))),
        Kind::Switch => Role::Switch,
        Kind::Lantern => Role::Lantern { radius: radius.unwrap_or(LANTERN_RADIUS) },
        Kind::Plate => Role::Plate { hold: traits.hold.unwrap_or(Some(PLATE_HOLD)) },
        Kind::Gate => Role::Gate { starts_open: reversed },
        Kind::Crumble => Role::Crumble,
        Kind::Bell => Role::Bell,
        Kind::Platform => Role::Platform { width: placed.width, patrol: patrol(), lamp: radius },
        Kind::Watchman => {
            Role::Watchman { radius: radius.unwrap_or(WATCHMAN_RADIUS), patrol: patrol() }
        }
        Kind::Bat => Role::Bat { patrol: patrol() },
        Kind::Sign => Role::Sign { text: traits.text.unwrap_or_default() },
        _ => return None,
    })
}

/// The longer of the open stretches to the right and left. A watchman needs a floor.
fn clear_run(placed: &Placed, tiles: &Grid<Tile>) -> Tiles {
    let is_open = |columns: i32| {
        let cell = placed.cell.offset(columns, 0);
        matches!(tiles.get(cell), Some(Tile::Empty | Tile::Wind(_)))
            && (placed.kind != Kind::Watchman
                || tiles.get(cell.next(Direction::Down)).is_some_and(|tile| tile.is_floor()))
    };
    let right =
        (1..=PATROL_LENGTH).take_while(|step| is_open(placed.width.0 - 1 + step)).count() as i32;
    let left = (1..=PATROL_LENGTH).take_while(|step| is_open(-step)).count() as i32;
    Tiles(if right >= left { right } else { -left })
}

fn check_rules_are_used(
    rows: &Rows,
    header: &Header<'_>,
    warnings: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let kinds: FxHashMap<_, _> =
        rows.entities.iter().map(|entity| (entity.cell, entity.kind)).collect();
    let mut rules: Vec<_> = header.rules.iter().collect();
    rules.sort_by_key(|(_, rule)| rule.key.line_number());
    for (key, rule) in rules {
        match *key {
            Key::At(cell) => {
                let kind =
                    kinds.get(&cell).ok_or_else(|| rule.key.problem(Cause::NothingAt(cell)))?;
                rule.settings.check_applies_to(*kind)?;
            }
            Key::Mark(mark) if !rows.marks.contains(&mark) => {
                warnings.push(rule.key.problem(Cause::UnusedMark(Quote::new(rule.key.text()))));
            }
            _ => {}
        }
    }
    Ok(())
}
