//! Joins each thing in the grid with the settings and links that the header gives it.

use rustc_hash::FxHashMap;

use super::grid::{Direction, Grid};
use super::header::{Header, Key};
use super::legend::Kind;
use super::links::Links;
use super::model::Tile;
use super::problem::{Cause, Problem, Quote};
use super::role::{Patrol, Rhythm, Role, Seconds, Thing, Tiles};
use super::rows::{Placed, Rows};
use super::settings::Cascade;

const LAMP_RADIUS: Tiles = Tiles(5);
const WATCHMAN_RADIUS: Tiles = Tiles(4);
const LANTERN_RADIUS: Tiles = Tiles(3);
const BLINK_PERIOD: Seconds = Seconds(4);
const PLATE_HOLD: Seconds = Seconds(2);
/// In tiles: how far a thing with no path of its own goes, if nothing is in the way.
const PATROL_LENGTH: i32 = 6;
/// In tiles a second, on average: what a thing with no period keeps under, and what none may pass.
const EASY_PACE: u32 = 3;
const TOP_PACE: u32 = 8;

pub fn furnish(
    rows: &Rows,
    header: &Header<'_>,
    warnings: &mut Vec<Problem>,
) -> Result<Vec<Thing>, Problem> {
    check_rules_are_used(rows, header, warnings)?;
    let mut links = Links::default();
    let mut things = Vec::with_capacity(rows.things.len());
    for placed in &rows.things {
        let settings = header.settings_for(placed.cell, placed.symbol, placed.kind);
        let link = links.join(placed.kind, settings.get(|given| given.link));
        things.extend(role(placed, &settings, &rows.tiles)?.map(|role| Thing {
            cell: placed.cell,
            role,
            link,
        }));
    }
    for thing in &mut things {
        thing.link = thing.link.filter(|&link| links.is_live(link));
    }
    warnings.extend(links.dead_words());
    Ok(things)
}

fn role(
    placed: &Placed,
    settings: &Cascade<'_, '_>,
    tiles: &Grid<Tile>,
) -> Result<Option<Role>, Problem> {
    let radius = settings.get(|given| given.radius);
    let reversed = settings.get(|given| given.reversed.then_some(())).is_some();
    let lamp =
        |blink| Role::Lamp { radius: radius.unwrap_or(LAMP_RADIUS), starts_lit: !reversed, blink };
    let patrol = || patrol(placed, settings, tiles);
    Ok(Some(match placed.kind {
        Kind::Wisp => Role::Wisp,
        Kind::Checkpoint => Role::Checkpoint,
        Kind::Lamp => lamp(None),
        Kind::Blinker => lamp(Some(rhythm(settings, BLINK_PERIOD))),
        Kind::Switch => Role::Switch,
        Kind::Lantern => Role::Lantern { radius: radius.unwrap_or(LANTERN_RADIUS) },
        Kind::Plate => {
            Role::Plate { hold: settings.get(|given| given.hold).unwrap_or(Some(PLATE_HOLD)) }
        }
        Kind::Gate => Role::Gate { starts_open: reversed },
        Kind::Crumble => Role::Crumble,
        Kind::Bell => Role::Bell,
        Kind::Platform => Role::Platform { width: placed.width, patrol: patrol()?, lamp: radius },
        Kind::Watchman => {
            Role::Watchman { radius: radius.unwrap_or(WATCHMAN_RADIUS), patrol: patrol()? }
        }
        Kind::Bat => Role::Bat { patrol: patrol()? },
        Kind::Sign => {
            Role::Sign { text: settings.get(|given| given.text.clone()).unwrap_or_default() }
        }
        _ => return Ok(None),
    }))
}

fn rhythm(settings: &Cascade<'_, '_>, usual: Seconds) -> Rhythm {
    let period = settings.get(|given| given.period).map_or(usual, |(period, _)| period);
    Rhythm { period, phase: settings.get(|given| given.phase).unwrap_or(0) }
}

fn patrol(
    placed: &Placed,
    settings: &Cascade<'_, '_>,
    tiles: &Grid<Tile>,
) -> Result<Patrol, Problem> {
    let (across, down) =
        settings.get(|given| given.travel).unwrap_or_else(|| (clear_run(placed, tiles), Tiles(0)));
    let there_and_back = 2 * across.0.unsigned_abs().max(down.0.unsigned_abs());
    let periods = Rhythm::PERIODS.map(|(_, period)| period);
    let shortest = |pace: u32| {
        periods
            .into_iter()
            .find(|period| period.0 * pace >= there_and_back)
            .unwrap_or(periods[periods.len() - 1])
    };
    match settings.get(|given| given.period) {
        Some((period, place)) if period.0 < shortest(TOP_PACE).0 => {
            Err(place.problem(Cause::TooFast(shortest(TOP_PACE).0)))
        }
        _ => Ok(Patrol { across, down, rhythm: rhythm(settings, shortest(EASY_PACE)) }),
    }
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
    let kinds: FxHashMap<_, _> = rows.things.iter().map(|thing| (thing.cell, thing.kind)).collect();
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
