//! Reads and writes the lines that are only for show, such as `scenery:`, of which there may be many.

use std::fmt;

use enumset::{EnumSet, EnumSetType};

use super::lines::Span;
use super::words::{Tokens, unexpected};
use crate::level::decoration::{Decoration, SCENERY_NAMES, Scatter, Scenery, Weather};
use crate::level::grid::Region;
use crate::level::problem::{Cause, Problem, closest};
use crate::level::units::Hundredths;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DecorationKey {
    Scenery,
    Water,
    Weather,
    Dawn,
    Music,
    Scatter,
}

impl DecorationKey {
    pub fn of(decoration: &Decoration) -> Self {
        match decoration {
            Decoration::Scenery(_) => Self::Scenery,
            Decoration::Water(_) => Self::Water,
            Decoration::Weather(_) => Self::Weather,
            Decoration::Dawn(_) => Self::Dawn,
            Decoration::Music(_) => Self::Music,
            Decoration::Scatter(_) => Self::Scatter,
        }
    }
}

pub const DECORATION_KEYS: [(&str, DecorationKey); 6] = [
    ("scenery", DecorationKey::Scenery),
    ("water", DecorationKey::Water),
    ("weather", DecorationKey::Weather),
    ("dawn", DecorationKey::Dawn),
    ("music", DecorationKey::Music),
    ("scatter", DecorationKey::Scatter),
];

/// A name that this version does not have is kept, with a warning.
pub fn read_decoration(
    key: DecorationKey,
    value: Span<'_>,
    warnings: &mut Vec<Problem>,
) -> Result<Decoration, Problem> {
    let mut tokens = Tokens::new(value);
    Ok(match key {
        DecorationKey::Scenery => {
            let word = tokens.word();
            let (name, cell, options) = (word.keyword(), tokens.cell()?, tokens.variants()?);
            if !SCENERY_NAMES.contains(&name.as_str()) {
                let guess = closest(&name, SCENERY_NAMES.iter().copied());
                warnings.push(word.problem(Cause::UnknownScenery(word.quote(), guess)));
            }
            Decoration::Scenery(Scenery { name, cell, options })
        }
        DecorationKey::Water => {
            let first = tokens.cell()?;
            tokens.choice(&[("to", ())])?;
            let region = Region::between(first, tokens.cell()?);
            tokens.finish()?;
            Decoration::Water(region)
        }
        DecorationKey::Weather => {
            let first: Weather = tokens.variant()?;
            Decoration::Weather(first | tokens.variants::<Weather>()?)
        }
        DecorationKey::Dawn => {
            let percent = tokens.number("percent", 0..=100)?;
            tokens.finish()?;
            Decoration::Dawn(Hundredths(percent as u8))
        }
        DecorationKey::Music => {
            let music = tokens.variant()?;
            tokens.finish()?;
            Decoration::Music(music)
        }
        DecorationKey::Scatter => {
            let word = tokens.word();
            let seed = word.keyword().parse().ok().map(Scatter::Seed);
            let scatter = seed.or((word.keyword() == "off").then_some(Scatter::Off));
            let expected = || format!("`off`, or a whole number from 0 to {}", u16::MAX);
            let scatter = scatter.ok_or_else(|| unexpected(word, expected(), ["off"]))?;
            tokens.finish()?;
            Decoration::Scatter(scatter)
        }
    })
}

/// Its whole line.
impl fmt::Display for Decoration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scenery(Scenery { name, cell, options }) => {
                write!(f, "scenery: {name} {cell}{}", words(*options))
            }
            Self::Water(Region { first, last }) => write!(f, "water: {first} to {last}"),
            Self::Weather(kinds) => write!(f, "weather:{}", words(*kinds)),
            Self::Dawn(Hundredths(percent)) => write!(f, "dawn: {percent}"),
            Self::Music(music) => write!(f, "music: {}", <&str>::from(music)),
            Self::Scatter(Scatter::Seed(seed)) => write!(f, "scatter: {seed}"),
            Self::Scatter(Scatter::Off) => f.write_str("scatter: off"),
        }
    }
}

fn words<T: EnumSetType + Into<&'static str>>(set: EnumSet<T>) -> String {
    set.iter().flat_map(|word| [" ", word.into()]).collect()
}
