//! Gives meaning to the `key: value` lines.

use rustc_hash::FxHashMap;

use super::decorations::{DECORATION_KEYS, DecorationKey, read_decoration};
use super::lines::{Entry, Line, Span};
use super::settings::SettingList;
use super::spelling::closest;
use super::words::{Tokens, unexpected, within_limit};
use crate::level::description::Placement;
use crate::level::editable::{Brush, EditableEntity};
use crate::level::grid::{Cell, Region};
use crate::level::info::{LevelInfo, Waypoint, WaypointKind};
use crate::level::legend::Kind;
use crate::level::limits::{MAX_DECORATIONS, MAX_WATER, MAX_WAYPOINTS};
use crate::level::problem::{Cause, Problem, Quote};
use crate::level::setting::Properties;
use crate::level::units::Seconds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HeaderKey {
    Info(InfoKey),
    /// `lamp: radius 4` is about every lamp.
    Every(Kind),
    /// `1: lamp, radius 8` is about every `1` in the grid.
    Mark(Mark),
    /// `12,4: radius 3` is about the entity that the grid has in one cell.
    At(Cell),
    /// `12,4: wisp` and `12,4 to 12,9: checkpoint` add an entity that the grid does not show.
    Extra(Kind, [Cell; 2]),
    /// These may be repeated, so each is known by its line's number.
    Decoration(DecorationKey, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InfoKey {
    Name,
    Author,
    Place,
    Light,
    Abilities,
    Par,
    Waypoints,
}

/// In the order in which they are written.
pub const INFO_KEYS: [(&str, InfoKey); 7] = [
    ("name", InfoKey::Name),
    ("author", InfoKey::Author),
    ("place", InfoKey::Place),
    ("light", InfoKey::Light),
    ("abilities", InfoKey::Abilities),
    ("par", InfoKey::Par),
    ("waypoints", InfoKey::Waypoints),
];

const WAYPOINT_WORDS: [(&str, WaypointKind); 2] =
    [("carry", WaypointKind::Carry), ("leave", WaypointKind::Leave)];

/// A digit or letter that the header gives a meaning, in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(pub char);

impl Mark {
    /// The core legend's letters cannot be marks. Any other letter can, so that a level keeps its
    /// meaning when the legend grows.
    pub fn new(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_lowercase();
        (symbol.is_ascii_alphanumeric() && !"pecl".contains(symbol)).then_some(Self(symbol))
    }
}

/// A line that gives settings to entities.
pub struct SettingsLine<'a> {
    pub key: Span<'a>,
    /// `None` if that is whatever is in a cell.
    pub kind: Option<Kind>,
    pub settings: SettingList<'a>,
}

#[derive(Default)]
pub struct Header<'a> {
    pub info: LevelInfo,
    pub waypoint_spans: Vec<Span<'a>>,
    /// The key of each of `info.decorations`.
    pub decoration_keys: Vec<HeaderKey>,
    /// Of the decorations that could not be read.
    pub ignored_keys: Vec<HeaderKey>,
    pub rules: FxHashMap<HeaderKey, SettingsLine<'a>>,
    pub warnings: Vec<Problem>,
}

impl<'a> Header<'a> {
    pub fn read(lines: &'a [Line]) -> Result<Self, Problem> {
        let mut header = Self::default();
        let mut first_lines = FxHashMap::default();
        for line in lines {
            let stray = || line.problem(0, Cause::StrayText(Quote::new(&line.text), None));
            let entry = line.entry().ok_or_else(stray)?;
            match read_key(entry)? {
                Some(key @ HeaderKey::Decoration(..)) => header.read_value(key, entry)?,
                Some(key) => {
                    if let Some(first) = first_lines.insert(key, line.number) {
                        return Err(entry.key.problem(Cause::Repeated(entry.key.quote(), first)));
                    }
                    header.read_value(key, entry)?;
                }
                // Such as "Level 1: The Cellar".
                None if entry.key.keyword().contains(' ') => return Err(stray()),
                None => header.warnings.push(Self::judge_unknown(entry)?),
            }
        }
        Ok(header)
    }

    /// A slip that would change how the level plays is an error; any other key is a warning.
    fn judge_unknown(entry: Entry<'a>) -> Result<Problem, Problem> {
        let (keyword, quote) = (entry.key.keyword(), entry.key.quote());
        let fits = |name: &&str| {
            named_key(name).is_some_and(|key| Self::default().read_value(key, entry).is_ok())
        };
        let names = INFO_KEYS.iter().map(|key| key.0).chain(Kind::all().map(Kind::name));
        match closest(&keyword, names.filter(fits).chain(DECORATION_KEYS.map(|key| key.0))) {
            Some(guess) if named_key(guess).is_some_and(HeaderKey::changes_play) => {
                Err(entry.key.problem(Cause::MisspeltKey(quote, guess)))
            }
            guess => Ok(entry.key.problem(Cause::IgnoredKey(quote, guess))),
        }
    }

    /// What each ASCII character stands for in the grid, since a grid may have 16 million cells.
    pub fn legend(&self) -> Vec<Option<Kind>> {
        let marked = |symbol| self.rules.get(&HeaderKey::Mark(Mark::new(symbol)?))?.kind;
        ('\0'..='~').map(|symbol| marked(symbol).or_else(|| Kind::from_symbol(symbol))).collect()
    }

    /// The lines that are about an entity of the grid, the most specific first.
    pub fn rules_for(cell: Option<Cell>, symbol: char, kind: Kind) -> [Option<HeaderKey>; 3] {
        let mark = Mark::new(symbol).map(HeaderKey::Mark);
        [cell.map(HeaderKey::At), mark, Some(HeaderKey::Every(kind))]
    }

    /// What those lines set, with the more specific winning.
    pub fn brush(&self, kind: Kind, keys: &[Option<HeaderKey>]) -> Brush {
        let rules = keys.iter().flatten().filter_map(|key| self.rules.get(key));
        let properties = rules
            .fold(Properties::default(), |own, rule| own.merged_over(&rule.settings.properties));
        Brush { kind, properties }
    }

    /// A new entity of this kind, with what is set for all of them.
    pub fn default_brush(&self, kind: Kind) -> Brush {
        self.brush(kind, &[Some(HeaderKey::Every(kind))])
    }

    pub fn extra(&self, key: HeaderKey) -> Option<EditableEntity> {
        let HeaderKey::Extra(kind, [cell, far_corner]) = key else { return None };
        let brush = self.brush(kind, &[Some(key), Some(HeaderKey::Every(kind))]);
        self.rules.contains_key(&key).then_some(EditableEntity { cell, far_corner, brush })
    }

    fn read_value(&mut self, key: HeaderKey, entry: Entry<'a>) -> Result<(), Problem> {
        let mut tokens = Tokens::new(entry.value);
        let kind = match key {
            HeaderKey::Info(key) => return self.read_info(key, entry.value),
            HeaderKey::Decoration(which, _) => {
                self.read_decoration(key, which, entry.value);
                return Ok(());
            }
            HeaderKey::Every(kind) => Some(kind),
            HeaderKey::Mark(_) | HeaderKey::Extra(..) => {
                Some(read_kind(&mut tokens, "what the mark stands for")?)
            }
            HeaderKey::At(_) => None,
        };
        let settings = SettingList::read(tokens)?;
        if let Some(kind) = kind {
            settings.check_applies_to(kind)?;
        }
        self.rules.insert(key, SettingsLine { key: entry.key, kind, settings });
        Ok(())
    }

    /// A level plays the same without it, so a mistake is only a warning.
    fn read_decoration(&mut self, key: HeaderKey, which: DecorationKey, value: Span<'a>) {
        let is_water =
            |key: &&HeaderKey| matches!(key, HeaderKey::Decoration(DecorationKey::Water, _));
        let is_full = self.decoration_keys.len() == MAX_DECORATIONS
            || which == DecorationKey::Water
                && self.decoration_keys.iter().filter(is_water).count() == MAX_WATER;
        let read = match is_full {
            true => Err(value.problem(Cause::TooManyDecorations)),
            false => read_decoration(which, value, &mut self.warnings),
        };
        match read {
            Ok(decoration) => {
                self.info.decorations.push(decoration);
                self.decoration_keys.push(key);
            }
            Err(Problem { cause, location }) => {
                self.warnings
                    .push(Problem { cause: Cause::IgnoredLine(Box::new(cause)), location });
                self.ignored_keys.push(key);
            }
        }
    }

    fn read_info(&mut self, key: InfoKey, value: Span<'a>) -> Result<(), Problem> {
        let (info, mut tokens) = (&mut self.info, Tokens::new(value));
        match key {
            // The whole rest of the line, `//` and all: a name may hold anything.
            InfoKey::Name | InfoKey::Author => {
                let field = if key == InfoKey::Name { &mut info.name } else { &mut info.author };
                *field = Some(within_limit(value, value.text())?).filter(|text| !text.is_empty());
                return Ok(());
            }
            InfoKey::Light => info.lighting = tokens.variant()?,
            InfoKey::Abilities => info.abilities = tokens.variants()?,
            InfoKey::Place => info.place = tokens.variant()?,
            InfoKey::Par => info.par = Some(Seconds(tokens.number("seconds", 1..=3600)? as u32)),
            InfoKey::Waypoints => {
                while !tokens.is_finished() {
                    let span = tokens.peek();
                    if info.waypoints.len() == MAX_WAYPOINTS {
                        return Err(span.problem(Cause::TooManyWaypoints));
                    }
                    let kind = match span.text().starts_with(char::is_alphabetic) {
                        true => tokens.choice(&WAYPOINT_WORDS)?,
                        false => WaypointKind::Visit,
                    };
                    info.waypoints.push(Waypoint { kind, cell: tokens.cell()? });
                    self.waypoint_spans.push(span);
                }
            }
        }
        tokens.finish()
    }
}

impl HeaderKey {
    pub fn of_extra(extra: &EditableEntity) -> Self {
        Self::Extra(extra.brush.kind, [extra.cell, extra.far_corner])
    }

    pub fn changes_play(self) -> bool {
        match self {
            Self::Info(key) => matches!(key, InfoKey::Light | InfoKey::Abilities),
            Self::Decoration(..) => false,
            Self::Every(_) | Self::Mark(_) | Self::At(_) | Self::Extra(..) => true,
        }
    }
}

/// For the importers, so that a map's properties mean the same and get the same errors.
pub fn parse_info(lines: impl Iterator<Item = String>) -> Result<LevelInfo, Problem> {
    let lines = Vec::from_iter(lines.map(|text| Line { text, ..Line::default() }));
    Ok(Header::read(&lines)?.info)
}

pub fn read_key(entry: Entry<'_>) -> Result<Option<HeaderKey>, Problem> {
    let keyword = entry.key.keyword();
    if let &[symbol] = keyword.as_bytes() {
        let reserved = || entry.key.problem(Cause::ReservedMark(entry.key.quote()));
        return Ok(Some(HeaderKey::Mark(Mark::new(char::from(symbol)).ok_or_else(reserved)?)));
    }
    if let Some(&(_, key)) = DECORATION_KEYS.iter().find(|key| key.0 == keyword) {
        return Ok(Some(HeaderKey::Decoration(key, entry.key.line_number())));
    }
    let (near, far) = keyword.split_once(" to ").unwrap_or((&keyword, &keyword));
    let Some((cell, far_corner)) = Cell::parse(near).zip(Cell::parse(far)) else {
        return Ok(named_key(&keyword));
    };
    Ok(Some(match read_kind(&mut Tokens::new(entry.value), "what is there") {
        Ok(kind) if !kind.is_entity() => {
            return Err(entry.value.problem(Cause::TerrainInHeader(kind.name())));
        }
        Ok(kind) if kind.placement() == Placement::Row => {
            let Region { first, last } = Region::between(cell, far_corner);
            HeaderKey::Extra(kind, [first, last])
        }
        Ok(kind) => HeaderKey::Extra(kind, [cell, far_corner]),
        Err(_) if near == keyword => HeaderKey::At(cell),
        Err(problem) => return Err(problem),
    }))
}

fn named_key(keyword: &str) -> Option<HeaderKey> {
    let info = INFO_KEYS.iter().find(|key| key.0 == keyword).map(|key| HeaderKey::Info(key.1));
    info.or_else(|| Kind::from_name(keyword).map(HeaderKey::Every))
}

fn read_kind(tokens: &mut Tokens<'_>, expected: &str) -> Result<Kind, Problem> {
    let word = tokens.word();
    let unknown =
        || unexpected(word, format!("{expected}, such as `lamp`"), Kind::all().map(Kind::name));
    Kind::from_name(&word.keyword()).ok_or_else(unknown)
}
