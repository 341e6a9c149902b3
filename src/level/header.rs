//! Gives meaning to the `key: value` lines.

use rustc_hash::FxHashMap;

use super::draft::{Entry, Line, Span};
use super::grid::Cell;
use super::legend::{Kind, Mark};
use super::limits::MAX_WAYPOINTS;
use super::model::{Lighting, Place, Waypoint, WaypointKind};
use super::problem::{Cause, Problem, Quote};
use super::role::Seconds;
use super::settings::{Cascade, Settings};
use super::spelling::closest;
use super::traits::Properties;
use super::words::{Words, unexpected, within_limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Name,
    Author,
    Light,
    Location,
    Par,
    Waypoints,
    /// `lamp: radius 4` speaks of every lamp.
    Every(Kind),
    /// `1: lamp, radius 8` speaks of every `1` in the grid.
    Mark(Mark),
    /// `12,4: radius 3` speaks of the thing in one cell.
    At(Cell),
}

const WORDS: &[(&str, Key)] = &[
    ("name", Key::Name),
    ("author", Key::Author),
    ("light", Key::Light),
    ("place", Key::Location),
    ("par", Key::Par),
    ("waypoints", Key::Waypoints),
];

/// A line that gives settings to things.
pub struct Rule<'a> {
    pub key: Span<'a>,
    /// What a mark stands for.
    pub kind: Option<Kind>,
    pub settings: Settings<'a>,
}

#[derive(Default)]
pub struct Header<'a> {
    pub name: Option<String>,
    pub author: Option<String>,
    pub lighting: Lighting,
    pub place: Place,
    pub par: Option<Seconds>,
    pub waypoints: Vec<(Waypoint, Span<'a>)>,
    pub rules: FxHashMap<Key, Rule<'a>>,
}

impl<'a> Header<'a> {
    pub fn read(lines: &'a [Line], warnings: &mut Vec<Problem>) -> Result<Self, Problem> {
        let mut header = Self::default();
        let mut first_lines = FxHashMap::default();
        for line in lines {
            let stray = || line.problem(0, Cause::StrayText(Quote::new(&line.text), None));
            let entry = line.entry().ok_or_else(stray)?;
            let quote = Quote::new(entry.key.text());
            match read_key(entry.key)? {
                Some(key) => {
                    if let Some(first) = first_lines.insert(key, line.number) {
                        return Err(entry.key.problem(Cause::Repeated(quote, first)));
                    }
                    header.read_value(key, entry)?;
                }
                // Such as "Level 1: The Cellar".
                None if entry.key.keyword().contains(' ') => return Err(stray()),
                None => warnings.push(Self::judge_unknown(entry)?),
            }
        }
        Ok(header)
    }

    /// A slip that would change how the level plays is an error; any other key is a warning.
    fn judge_unknown(entry: Entry<'a>) -> Result<Problem, Problem> {
        let (keyword, quote) = (entry.key.keyword(), Quote::new(entry.key.text()));
        let fits = |name: &&str| {
            known_key(name).is_some_and(|key| Self::default().read_value(key, entry).is_ok())
        };
        match closest(&keyword, WORDS.iter().map(|word| word.0).chain(Kind::names()).filter(fits)) {
            Some(guess) if matches!(known_key(guess), Some(Key::Light | Key::Every(_))) => {
                Err(entry.key.problem(Cause::MisspeltKey(quote, guess)))
            }
            guess => Ok(entry.key.problem(Cause::IgnoredKey(quote, guess))),
        }
    }

    /// [`Self::kind_of`] for each code, looked up once, since a grid may have 16 million cells.
    pub fn kinds_by_code(&self) -> Vec<Option<Kind>> {
        ('\0'..='~').map(|symbol| self.kind_of(symbol)).collect()
    }

    /// What a character of the grid stands for here.
    pub fn kind_of(&self, symbol: char) -> Option<Kind> {
        self.mark_rule(symbol).and_then(|rule| rule.kind).or_else(|| Kind::from_symbol(symbol))
    }

    pub fn settings_for(&self, cell: Cell, symbol: char, kind: Kind) -> Cascade<'_, 'a> {
        let rules = [
            self.rules.get(&Key::At(cell)),
            self.mark_rule(symbol),
            self.rules.get(&Key::Every(kind)),
        ];
        Cascade(rules.map(|rule| rule.map(|rule| &rule.settings)))
    }

    pub fn traits_of_every(&self, kind: Kind) -> Properties {
        self.rules
            .get(&Key::Every(kind))
            .map(|rule| rule.settings.traits.clone())
            .unwrap_or_default()
    }

    fn mark_rule(&self, symbol: char) -> Option<&Rule<'a>> {
        self.rules.get(&Key::Mark(Mark::new(symbol)?))
    }

    fn read_value(&mut self, key: Key, entry: Entry<'a>) -> Result<(), Problem> {
        let mut words = Words::new(entry.value);
        match key {
            Key::Name => self.name = free_text(entry.value)?,
            Key::Author => self.author = free_text(entry.value)?,
            Key::Light => {
                self.lighting =
                    words.choice(&[("day", Lighting::Day), ("night", Lighting::Night)])?;
                words.finish()?;
            }
            Key::Location => {
                self.place = words.choice(&Place::NAMES)?;
                words.finish()?;
            }
            Key::Par => {
                self.par = Some(Seconds(words.number("seconds", 1..=3600)? as u32));
                words.finish()?;
            }
            Key::Waypoints => {
                while !words.is_finished() {
                    let place = words.peek();
                    if self.waypoints.len() == MAX_WAYPOINTS {
                        return Err(place.problem(Cause::TooManyWaypoints));
                    }
                    let kind = match place.text().starts_with(char::is_alphabetic) {
                        true => words.choice(&[
                            ("carry", WaypointKind::Carry),
                            ("leave", WaypointKind::Leave),
                        ])?,
                        false => WaypointKind::Visit,
                    };
                    self.waypoints.push((Waypoint { kind, cell: words.cell()? }, place));
                }
            }
            Key::Every(kind) => self.add_rule(key, entry.key, Some(kind), words)?,
            Key::Mark(_) => {
                let kind = read_kind(&mut words)?;
                self.add_rule(key, entry.key, Some(kind), words)?;
            }
            Key::At(_) => self.add_rule(key, entry.key, None, words)?,
        }
        Ok(())
    }

    fn add_rule(
        &mut self,
        key: Key,
        place: Span<'a>,
        kind: Option<Kind>,
        words: Words<'a>,
    ) -> Result<(), Problem> {
        let settings = Settings::read(words)?;
        if let Some(kind) = kind {
            settings.check_applies_to(kind)?;
        }
        self.rules.insert(key, Rule { key: place, kind, settings });
        Ok(())
    }
}

pub(super) fn changes_play(key: Span<'_>) -> bool {
    matches!(read_key(key), Ok(Some(Key::Light | Key::Every(_) | Key::Mark(_) | Key::At(_))))
}

pub(super) fn read_key(key: Span<'_>) -> Result<Option<Key>, Problem> {
    let keyword = key.keyword();
    let quote = Quote::new(key.text());
    if let &[symbol] = keyword.as_bytes() {
        let mark = Mark::new(char::from(symbol)).map(Key::Mark);
        return mark.map(Some).ok_or_else(|| key.problem(Cause::ReservedMark(quote)));
    }
    Ok(known_key(&keyword))
}

fn known_key(keyword: &str) -> Option<Key> {
    (WORDS.iter().find(|word| word.0 == keyword).map(|word| word.1))
        .or_else(|| Kind::from_name(keyword).map(Key::Every))
        .or_else(|| Cell::parse(keyword).map(Key::At))
}

fn read_kind(words: &mut Words<'_>) -> Result<Kind, Problem> {
    let word = words.word();
    Kind::from_name(&word.keyword()).ok_or_else(|| {
        unexpected(word, "what the mark stands for, such as `lamp`".to_owned(), Kind::names())
    })
}

/// The whole rest of the line, `//` and all: a name may hold anything.
fn free_text(value: Span<'_>) -> Result<Option<String>, Problem> {
    Ok(Some(within_limit(value, value.text())?).filter(|text| !text.is_empty()))
}
