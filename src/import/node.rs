//! One tree for XML and JSON alike, with lenient ways to look into it.

use super::problem::{MAX_VALUES, MapProblem};

/// Inside a property: room for a reference to an object, and the name that it gives.
const MOST_FIELDS: usize = 64;

#[derive(Clone, Debug, Default)]
pub enum Node {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    /// A list of tile numbers, at an eighth of the memory.
    Numbers(Vec<u32>),
    List(Vec<Node>),
    Table(Vec<(Box<str>, Node)>),
}

/// Counts the values that have been read.
#[derive(Default)]
pub struct NodeCount(usize);

impl NodeCount {
    pub fn add(&mut self, values: usize) -> Result<(), MapProblem> {
        self.0 += values;
        if self.0 > MAX_VALUES { Err(MapProblem::TooManyValues) } else { Ok(()) }
    }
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

    pub fn list(&self, key: &str) -> &[Self] {
        if let Self::List(items) = self.get(key) { items } else { &[] }
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        if let Self::Text(text) = self.get(key) {
            Some(text.as_str()).filter(|text| !text.is_empty())
        } else {
            None
        }
    }

    /// XML has its numbers as text.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            _ => None,
        }
    }

    pub fn number(&self, key: &str) -> Option<f64> {
        self.get(key).as_number()
    }

    /// One that there is no going on without.
    pub fn size(&self, key: &'static str) -> Result<f64, MapProblem> {
        self.number(key).filter(|&size| size >= 1.0).ok_or(MapProblem::BadNumber(key))
    }

    /// A list of two numbers.
    pub fn pair(&self, key: &str) -> Option<[f64; 2]> {
        match self.get(key) {
            Self::Numbers(numbers) => Some([*numbers.first()?, *numbers.get(1)?].map(f64::from)),
            Self::List(items) => Some([items.first()?.as_number()?, items.get(1)?.as_number()?]),
            _ => None,
        }
    }

    /// As a property's value: all is on but false, 0 and nothing at all.
    pub fn is_on(&self) -> bool {
        match self {
            Self::Null | Self::Bool(false) => false,
            Self::Text(text) if text.trim().eq_ignore_ascii_case("false") => false,
            other => other.as_number() != Some(0.0),
        }
    }

    /// A text or a list with no more than so many characters or items.
    pub fn cut_to(&self, length: usize) -> Self {
        match self {
            Self::Text(text) => Self::Text(text.chars().take(length).collect()),
            Self::List(items) => {
                Self::List(items.iter().take(length).map(|item| item.cut_to(MOST_FIELDS)).collect())
            }
            Self::Table(entries) => Self::Table(
                entries
                    .iter()
                    .take(MOST_FIELDS)
                    .map(|(key, item)| (key.clone(), item.cut_to(MOST_FIELDS)))
                    .collect(),
            ),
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
