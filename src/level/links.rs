//! Numbers the links between things, and finds those that join nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use super::draft::Span;
use super::legend::Kind;
use super::problem::{Cause, Problem, Quote};
use super::role::Link;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Name {
    Word(String),
    /// With no `link`, switches work lamps and plates work gates.
    PlainLamps,
    PlainGates,
}

#[derive(Default)]
struct Members<'a> {
    first_mention: Option<Span<'a>>,
    has_control: bool,
    has_worked_thing: bool,
}

#[derive(Default)]
pub struct Links<'a> {
    numbers: FxHashMap<Name, Link>,
    members: Vec<Members<'a>>,
}

impl<'a> Links<'a> {
    pub fn join(
        &mut self,
        kind: Kind,
        word: Option<String>,
        place: Option<Span<'a>>,
    ) -> Option<Link> {
        let name = match (word, kind) {
            (Some(word), _) => Name::Word(word),
            (None, Kind::Switch | Kind::Lamp) => Name::PlainLamps,
            (None, Kind::Plate | Kind::Gate) => Name::PlainGates,
            _ => return None,
        };
        let link = *self.numbers.entry(name).or_insert_with(|| {
            self.members.push(Members { first_mention: place, ..Members::default() });
            Link(self.members.len() as u16 - 1)
        });
        let members = &mut self.members[usize::from(link.0)];
        match kind {
            Kind::Switch | Kind::Plate => members.has_control = true,
            _ => members.has_worked_thing = true,
        }
        Some(link)
    }

    /// Whether it joins a switch or plate to a lamp or gate.
    pub fn is_live(&self, link: Link) -> bool {
        let members = &self.members[usize::from(link.0)];
        members.has_control && members.has_worked_thing
    }

    pub fn dead_words(&self) -> impl Iterator<Item = Problem> {
        let dead = (0..).map(Link).zip(&self.members).filter(|&(link, _)| !self.is_live(link));
        let words = dead.filter_map(|(_, members)| members.first_mention);
        words.map(|word| word.problem(Cause::DeadLink(Quote::new(word.text()))))
    }
}

/// Words for new links, passing over those that are `used`.
pub fn unused_link_words(used: FxHashSet<String>) -> impl Iterator<Item = String> {
    (1..).map(|number: u32| format!("wire{number}")).filter(move |word| !used.contains(word))
}
