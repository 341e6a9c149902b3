//! One tree for XML and JSON alike, whose accessors give a default for anything that is missing.

use std::slice;

use glam::{DVec2, dvec2};

use super::problem::{MAX_VALUES, MapProblem, MapResult};

/// The limit inside a property, which is enough for a reference to an object.
const MAX_FIELDS: usize = 64;

#[derive(Clone, Debug, Default)]
pub enum Node {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    /// A list of tile ids, at an eighth of the memory.
    Numbers(Vec<u32>),
    List(Vec<Node>),
    Table(Vec<(Box<str>, Node)>),
}

/// Counts the values that have been read.
#[derive(Default)]
pub struct NodeCount(usize);

impl NodeCount {
    pub fn add(&mut self, values: usize) -> MapResult {
        self.0 += values;
        if self.0 > MAX_VALUES { Err(MapProblem::TooManyValues) } else { Ok(()) }
    }
}

pub fn parse_finite(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

impl Node {
    pub fn get(&self, key: &str) -> &Self {
        self.entries().find(|entry| entry.0 == key).map_or(&Self::Null, |entry| entry.1)
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), Self::Null | Self::Bool(false))
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        let entries = if let Self::Table(entries) = self { entries.as_slice() } else { &[] };
        entries.iter().map(|(key, value)| (&**key, value))
    }

    pub fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// The items of a list, or else the value itself.
    pub fn one_or_many(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { slice::from_ref(self) }
    }

    pub fn numbers(&self, key: &str) -> &[u32] {
        if let Self::Numbers(numbers) = self.get(key) { numbers } else { &[] }
    }

    pub fn list(&self, key: &str) -> &[Self] {
        self.get(key).items()
    }

    pub fn text_or_empty(&self, key: &str) -> &str {
        if let Self::Text(text) = self.get(key) { text } else { "" }
    }

    /// Never empty.
    pub fn text(&self, key: &str) -> Option<&str> {
        Some(self.text_or_empty(key)).filter(|text| !text.is_empty())
    }

    /// XML has its numbers as text.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => parse_finite(text),
            _ => None,
        }
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key).as_number()
    }

    /// A required number of at least 1.
    pub fn size(&self, key: &'static str) -> MapResult<f64> {
        self.number(key).filter(|&size| size >= 1.0).ok_or(MapProblem::BadNumber(key))
    }

    pub fn dimensions(&self, x: &'static str, y: &'static str) -> MapResult<DVec2> {
        Ok(dvec2(self.size(x)?, self.size(y)?))
    }

    pub fn point(&self, x: &str, y: &str) -> Option<DVec2> {
        Some(dvec2(self.number(x)?, self.number(y)?))
    }

    /// A missing coordinate is 0.
    pub fn offset(&self, x: &str, y: &str) -> DVec2 {
        dvec2(self.number(x).unwrap_or(0.0), self.number(y).unwrap_or(0.0))
    }

    /// A list of two numbers.
    pub fn pair(&self, key: &str) -> Option<DVec2> {
        match self.get(key) {
            Self::Numbers(numbers) => Some(numbers.first_chunk::<2>()?.map(f64::from).into()),
            Self::List(list) => Some(dvec2(list.first()?.as_number()?, list.get(1)?.as_number()?)),
            _ => None,
        }
    }

    /// Everything is true except null, false and 0.
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Null | Self::Bool(false) => false,
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => false,
            other => other.as_number() != Some(0.0),
        }
    }

    /// A copy with at most `length` characters or items.
    pub fn truncated(&self, length: usize) -> Self {
        let inner = |item: &Self| item.truncated(MAX_FIELDS);
        match self {
            Self::Text(text) => Self::Text(text.chars().take(length).collect()),
            Self::List(items) => Self::List(items.iter().take(length).map(inner).collect()),
            Self::Table(_) => {
                let entries = self.entries().take(MAX_FIELDS);
                Self::Table(entries.map(|(key, item)| (key.into(), inner(item))).collect())
            }
            Self::Numbers(_) => Self::List(Vec::new()),
            other => other.clone(),
        }
    }

    /// As a setting's value. Lists and tables have none.
    pub fn to_text(&self) -> String {
        match self {
            Self::Bool(value) => value.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.trim().replace(char::is_control, " "),
            _ => String::new(),
        }
    }
}
