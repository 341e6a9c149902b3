//! Reads and writes an entity's settings, such as `radius 8, link porch`.

use std::sync::LazyLock;

use super::lines::{Line, Span};
use super::words::{Tokens, unexpected, within_limit};
use crate::level::editable::Brush;
use crate::level::grid::{Cell, Direction};
use crate::level::legend::Kind;
use crate::level::limits::{MAX_LEGS, MAX_PATH, MAX_ROUTE};
use crate::level::problem::{Cause, Problem, Quote};
use crate::level::setting::{
    Gait, PERIODS, Properties, Setting, TEXT, Value, ValueType, legs, path_length,
};

/// A word that begins a setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Keyword {
    word: &'static str,
    setting: Setting,
    meaning: Meaning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    /// The setting's own name, before its value.
    Name,
    Endless,
    /// A part of one leg of a path.
    Go(Direction),
    NextLeg,
}

const PATH_WORDS: [(&str, Meaning); 5] = [
    ("left", Meaning::Go(Direction::Left)),
    ("right", Meaning::Go(Direction::Right)),
    ("up", Meaning::Go(Direction::Up)),
    ("down", Meaning::Go(Direction::Down)),
    ("then", Meaning::NextLeg),
];

/// Those of every kind, since a line for one cell is read before its kind is known.
pub static KEYWORDS: LazyLock<Vec<(&str, Keyword)>> = LazyLock::new(|| {
    let keywords = |&setting: &Setting| {
        let words = match setting.values {
            ValueType::Path(_) => PATH_WORDS.to_vec(),
            ValueType::Number { endless: Some(word), .. } => {
                vec![(setting.name, Meaning::Name), (word, Meaning::Endless)]
            }
            _ => vec![(setting.name, Meaning::Name)],
        };
        words.into_iter().map(move |(word, meaning)| (word, Keyword { word, setting, meaning }))
    };
    Kind::all_settings().iter().flat_map(keywords).collect()
});

impl Keyword {
    fn applies_to(self, kind: Kind) -> bool {
        let is_vertical = matches!(self.meaning, Meaning::Go(Direction::Up | Direction::Down));
        kind.setting(self.setting)
            .is_some_and(|own| !is_vertical || own.values != ValueType::Path(Gait::Walking))
    }

    /// Whether the two answer the same question.
    fn clashes_with(self, other: Self) -> bool {
        match (self.meaning, other.meaning) {
            (Meaning::Go(one), Meaning::Go(other)) => one == other || one == other.opposite(),
            (Meaning::NextLeg, _) | (_, Meaning::NextLeg) => false,
            _ => self.setting.name == other.setting.name,
        }
    }
}

/// What one header line sets. Whatever it leaves out comes from a less specific line.
#[derive(Clone, Default)]
pub struct SettingList<'a> {
    pub properties: Properties,
    /// Each keyword, with where it is and where its value is.
    given: Vec<(Keyword, Span<'a>, Span<'a>)>,
    /// Where the path passes the limit for most kinds.
    long_from: Option<Span<'a>>,
}

impl<'a> SettingList<'a> {
    /// With no `kind`, call [`Self::check_applies_to`] once it is known.
    pub fn read(mut tokens: Tokens<'a>, kind: Option<Kind>) -> Result<Self, Problem> {
        let (mut list, mut leg_start) = (Self::default(), 0);
        while !tokens.is_finished() {
            let span = tokens.peek();
            let keyword = match tokens.at_quote() {
                true => Keyword { word: TEXT.name, setting: TEXT, meaning: Meaning::Name },
                false => read_keyword(&mut tokens, kind)?,
            };
            // Each leg of a path has directions of its own.
            let from = if let Meaning::Go(_) = keyword.meaning { leg_start } else { 0 };
            if let Some((earlier, ..)) =
                list.given[from..].iter().find(|given| given.0.clashes_with(keyword))
            {
                return Err(span.problem(match *earlier == keyword {
                    true => Cause::Repeated(Quote::new(keyword.word), span.line_number()),
                    false => Cause::Clash(earlier.word, keyword.word),
                }));
            }
            list.given.push((keyword, span, tokens.peek()));
            let value = list.read_value(keyword, &mut tokens)?;
            list.properties.set(keyword.setting, Some(value));
            if keyword.meaning == Meaning::NextLeg {
                leg_start = list.given.len();
            }
            let path = list.properties.path().unwrap_or_default();
            match path_length(path) {
                _ if path.len() > MAX_LEGS => return Err(span.problem(Cause::TooManyLegs)),
                ..=MAX_PATH => {}
                length if length <= MAX_ROUTE => list.long_from = list.long_from.or(Some(span)),
                _ => {
                    let longest = kind.and_then(Kind::gait).map_or(MAX_ROUTE, Gait::longest_path);
                    return Err(span.problem(Cause::PathTooLong(longest)));
                }
            }
        }
        let then = list.given.iter().find(|given| given.0.meaning == Meaning::NextLeg);
        let has_empty_leg =
            legs(list.properties.path().unwrap_or_default()).any(|leg| leg.0 == leg.1);
        if let Some((_, span, _)) = then.filter(|_| has_empty_leg) {
            return Err(span.problem(Cause::EmptyLeg));
        }
        if let Some(kind) = kind {
            list.check_applies_to(kind)?;
        }
        Ok(list)
    }

    fn read_value(&self, keyword: Keyword, tokens: &mut Tokens<'a>) -> Result<Value, Problem> {
        Ok(match keyword.setting.values {
            ValueType::Flag | ValueType::OffFlag => Value::Flag,
            ValueType::Number { .. } if keyword.meaning == Meaning::Endless => Value::Endless,
            ValueType::Number { unit, least, most, .. } => {
                Value::Number(tokens.number(unit.into(), least..=most)?)
            }
            ValueType::Period => Value::Number(
                tokens.choice(&PERIODS.map(|period| (period.0.to_string(), period.0 as i32)))?,
            ),
            ValueType::Choice(words) => {
                Value::Number(tokens.choice(&Vec::from_iter(words.iter().zip(0..)))?)
            }
            ValueType::Link(..) => Value::Text(link_word(tokens)?.keyword()),
            ValueType::Text => Value::Text(quoted_lines(tokens)?),
            ValueType::Path(_) => {
                let mut path = self.properties.path().unwrap_or_default().to_vec();
                let end = path.pop().unwrap_or_default();
                if let Meaning::Go(direction) = keyword.meaning {
                    let ((x, y), tiles) =
                        (direction.step(), tokens.number("tiles", 0..=MAX_ROUTE as i32)?);
                    path.push(end.offset(x * tiles, y * tiles));
                } else {
                    path.extend([end, end]);
                }
                Value::Path(path)
            }
        })
    }

    pub fn check_applies_to(&self, kind: Kind) -> Result<(), Problem> {
        match self.given.iter().find(|(keyword, ..)| !keyword.applies_to(kind)) {
            None => self.check_path_length(kind),
            Some((keyword, span, _)) => Err(span
                .problem(Cause::SettingDoesNotApply { kind: kind.name(), setting: keyword.word })),
        }
    }

    fn check_path_length(&self, kind: Kind) -> Result<(), Problem> {
        let may_be_long = kind.gait().is_some_and(|gait| gait.longest_path() > MAX_PATH);
        let too_long = self.long_from.filter(|_| !may_be_long);
        too_long.map_or(Ok(()), |span| Err(span.problem(Cause::PathTooLong(MAX_PATH))))
    }

    /// Where a setting's value was written.
    pub fn value_span(&self, setting: Setting) -> Option<Span<'a>> {
        self.given.iter().find(|given| given.0.setting.name == setting.name).map(|given| given.2)
    }
}

/// A word that is no setting at all gets an error that lists only those of `kind`.
fn read_keyword(tokens: &mut Tokens<'_>, kind: Option<Kind>) -> Result<Keyword, Problem> {
    let mut again = *tokens;
    tokens.choice(&KEYWORDS).or_else(|problem| {
        let applies = |keyword: &&(_, Keyword)| kind.is_some_and(|kind| keyword.1.applies_to(kind));
        let own = Vec::from_iter(KEYWORDS.iter().filter(applies).copied());
        if own.is_empty() { Err(problem) } else { again.choice(&own) }
    })
}

/// Each text in quotation marks that follows another is a further line.
fn quoted_lines(tokens: &mut Tokens<'_>) -> Result<String, Problem> {
    let (start, mut text) = (tokens.peek(), tokens.quoted()?);
    while tokens.at_quote() {
        text = within_limit(start, &format!("{text}\n{}", tokens.quoted()?))?;
    }
    Ok(text)
}

fn link_word<'a>(tokens: &mut Tokens<'a>) -> Result<Span<'a>, Problem> {
    let word = tokens.word();
    within_limit(word, word.text())?;
    if word.text().starts_with(char::is_alphanumeric) {
        return Ok(word);
    }
    Err(unexpected(word, "a word to name the link".to_owned(), []))
}

/// For the importers, so that a map's settings mean the same and get the same errors.
pub fn parse_properties(kind: Kind, text: String) -> Result<Properties, Problem> {
    let line = Line { text, ..Line::default() };
    Ok(SettingList::read(Tokens::new(line.whole()), Some(kind))?.properties)
}

pub fn format_properties(Brush { kind, properties }: &Brush) -> String {
    let format = |setting: &Setting| {
        Some(match (properties.get(*setting)?, setting.values) {
            (Value::Endless, ValueType::Number { endless, .. }) => endless?.to_owned(),
            (Value::Flag | Value::Endless, _) => setting.name.to_owned(),
            (&Value::Number(index), ValueType::Choice(words)) => {
                format!("{} {}", setting.name, words.get(usize::try_from(index).ok()?)?)
            }
            (Value::Number(number), _) => format!("{} {number}", setting.name),
            (Value::Text(text), _) => {
                let escaped = text.replace('\\', "\\\\").replace('"', "\\\"");
                let quoted = format!("\"{}\"", escaped.replace('\n', "\" \""));
                match setting.values {
                    _ if *setting == TEXT => quoted,
                    ValueType::Text => format!("{} {quoted}", setting.name),
                    _ => format!("{} {text}", setting.name),
                }
            }
            (Value::Path(path), _) => {
                Vec::from_iter(legs(path).map(|(from, to)| format_leg(to.minus(from))))
                    .join(" then ")
            }
        })
    };
    // Any that do not apply come last, and are refused when they are read.
    let others = Kind::all_settings().iter().filter(|&&other| kind.setting(other).is_none());
    Vec::from_iter(kind.settings().iter().chain(others).filter_map(format)).join(", ")
}

fn format_leg(Cell { column: across, row: down }: Cell) -> String {
    let go =
        |tiles: i32, back, on| format!("{} {}", if tiles < 0 { back } else { on }, tiles.abs());
    match (across, down) {
        (_, 0) => go(across, "left", "right"),
        (0, _) => go(down, "up", "down"),
        _ => format!("{}, {}", go(across, "left", "right"), go(down, "up", "down")),
    }
}
