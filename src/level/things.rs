//! Joins each thing in the grid with the settings and links that the header gives it.

use rustc_hash::FxHashMap;

use super::draft::Span;
use super::header::{Header, Key};
use super::legend::Kind;
use super::model::{Link, Role, Thing, Tiles};
use super::problem::{Cause, Problem, Quote};
use super::rows::Rows;
use super::settings::Cascade;

const LAMP_RADIUS: Tiles = Tiles(5);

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
        let link = settings.get(|given| given.link).map(|name| links.join(name));
        things.extend(role(placed.kind, &settings).map(|role| Thing {
            cell: placed.cell,
            role,
            link,
        }));
    }
    warnings.extend(links.lone_ones());
    Ok(things)
}

fn role(kind: Kind, settings: &Cascade<'_, '_>) -> Option<Role> {
    Some(match kind {
        Kind::Wisp => Role::Wisp,
        Kind::Checkpoint => Role::Checkpoint,
        Kind::Lamp => {
            Role::Lamp { radius: settings.get(|given| given.radius).unwrap_or(LAMP_RADIUS) }
        }
        Kind::Sign => {
            Role::Sign { text: settings.get(|given| given.text.clone()).unwrap_or_default() }
        }
        _ => return None,
    })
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

#[derive(Default)]
struct Links<'a> {
    numbers: FxHashMap<String, Link>,
    /// By number: the first mention, and how many things share it.
    members: Vec<(Span<'a>, usize)>,
}

impl<'a> Links<'a> {
    fn join(&mut self, name: Span<'a>) -> Link {
        let link = *self.numbers.entry(name.keyword()).or_insert_with(|| {
            self.members.push((name, 0));
            Link(self.members.len() as u16 - 1)
        });
        self.members[usize::from(link.0)].1 += 1;
        link
    }

    fn lone_ones(&self) -> impl Iterator<Item = Problem> {
        let lone = self.members.iter().filter(|(_, count)| *count == 1);
        lone.map(|(name, _)| name.problem(Cause::LoneLink(Quote::new(name.text()))))
    }
}
