//! Reads the value of a header line a word at a time.

use std::ops::RangeInclusive;

use enumset::{EnumSet, EnumSetType};
use strum::VariantArray;

use super::lines::Span;
use super::spelling::{is_blank, plain, starts_comment};
use crate::level::grid::Cell;
use crate::level::limits::{MAX_SIDE, MAX_TEXT};
use crate::level::problem::{Cause, Problem, closest};

/// What is left of a value. Spaces, commas, semicolons and `=` all separate words.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    rest: Span<'a>,
}

fn is_separator(character: char) -> bool {
    is_blank(character) || matches!(plain(character), ',' | ';' | '=')
}

fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '＂' => Some(opening),
        '“' => Some('”'),
        _ => None,
    }
}

impl<'a> Tokens<'a> {
    pub fn new(value: Span<'a>) -> Self {
        Self { rest: value.trim_start(is_separator) }
    }

    pub fn is_finished(&self) -> bool {
        self.rest.text().is_empty() || starts_comment(self.rest.text())
    }

    pub fn at_quote(&self) -> bool {
        self.rest.text().chars().next().and_then(closing_quote).is_some()
    }

    /// The next word, which is empty at the end of the line.
    pub fn peek(&self) -> Span<'a> {
        let end = self.rest.text().find(is_separator).unwrap_or(self.rest.text().len());
        self.rest.split_at(end).0.without_comment()
    }

    pub fn word(&mut self) -> Span<'a> {
        let word = self.peek();
        self.skip(word.text().len());
        word
    }

    /// Takes the next word only if it is this one.
    pub fn accept(&mut self, keyword: &str) -> bool {
        let is_next = self.peek().keyword() == keyword;
        if is_next {
            self.word();
        }
        is_next
    }

    pub fn number(&mut self, unit: &str, range: RangeInclusive<i32>) -> Result<i32, Problem> {
        let word = self.word();
        let number = word.keyword().parse().ok().filter(|number| range.contains(number));
        let (least, most) = range.into_inner();
        number.ok_or_else(|| {
            unexpected(word, format!("a whole number of {unit} from {least} to {most}"), [])
        })
    }

    pub fn cell(&mut self) -> Result<Cell, Problem> {
        let range = 0..=MAX_SIDE as i32 - 1;
        Ok(Cell::new(self.number("columns", range.clone())?, self.number("rows", range)?))
    }

    pub fn choice<T: Copy>(&mut self, choices: &[(impl AsRef<str>, T)]) -> Result<T, Problem> {
        let word = self.word();
        let keyword = word.keyword();
        let found = choices.iter().find(|(name, _)| name.as_ref() == keyword);
        found.map(|&(_, value)| value).ok_or_else(|| {
            let names = || choices.iter().map(|(name, _)| name.as_ref());
            unexpected(word, one_of(names()), names())
        })
    }

    /// One of an enum's variants, by name.
    pub fn variant<T: Copy + VariantArray + Into<&'static str>>(&mut self) -> Result<T, Problem> {
        self.choice(&Vec::from_iter(T::VARIANTS.iter().map(|&variant| (variant.into(), variant))))
    }

    /// As many of an enum's variants as the rest of the line names.
    pub fn variants<T>(&mut self) -> Result<EnumSet<T>, Problem>
    where
        T: EnumSetType + VariantArray + Into<&'static str>,
    {
        let mut set = EnumSet::new();
        while !self.is_finished() {
            set.insert(self.variant()?);
        }
        Ok(set)
    }

    /// Text in quotation marks, in which `\"` and `\\` stand for `"` and `\`.
    pub fn quoted(&mut self) -> Result<String, Problem> {
        let mut characters = self.rest.text().char_indices().peekable();
        let Some(closing) = characters.next().and_then(|(_, c)| closing_quote(c)) else {
            return Err(unexpected(self.peek(), "text in quotation marks".to_owned(), []));
        };
        let mut text = String::new();
        while let Some((at, character)) = characters.next() {
            if character == closing {
                let text = within_limit(self.rest, &text);
                self.skip(at + character.len_utf8());
                return text;
            }
            let escaped =
                characters.next_if(|&(_, c)| character == '\\' && (c == closing || c == '\\'));
            text.push(escaped.map_or(character, |(_, escaped)| escaped));
        }
        Err(self.rest.problem(Cause::OpenQuote))
    }

    pub fn finish(self) -> Result<(), Problem> {
        if self.is_finished() {
            return Ok(());
        }
        Err(unexpected(self.rest, "the end of the line".to_owned(), []))
    }

    fn skip(&mut self, bytes: usize) {
        *self = Self::new(self.rest.split_at(bytes).1);
    }
}

/// The author's `text`, unless it is too long to show.
pub fn within_limit(place: Span<'_>, text: &str) -> Result<String, Problem> {
    match text.chars().nth(MAX_TEXT) {
        None => Ok(text.to_owned()),
        Some(_) => Err(place.problem(Cause::TextTooLong)),
    }
}

pub fn unexpected<'a>(
    word: Span<'_>,
    expected: String,
    guesses: impl IntoIterator<Item = &'a str>,
) -> Problem {
    let guess = closest(&word.keyword(), guesses).map(str::to_owned);
    word.problem(Cause::Unexpected { expected, found: word.quote(), guess })
}

fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<String> = names.map(|name| format!("`{name}`")).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}
