//! Reads and writes the `scenery:`, `water:`, `weather:` and `dawn:` lines, of which there may be many.

use std::fmt;

use enumset::{EnumSet, EnumSetType};

use super::lines::Span;
use super::spelling::closest;
use super::words::Tokens;
use crate::level::decoration::{Decoration, SCENERY_NAMES, Scenery, Weather};
use crate::level::grid::Region;
use crate::level::problem::{Cause, Problem};
use crate::level::units::Hundredths;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DecorationKey {
    Scenery,
    Water,
    Weather,
    Dawn,
}

pub const DECORATION_KEYS: [(&str, DecorationKey); 4] = [
    ("scenery", DecorationKey::Scenery),
    ("water", DecorationKey::Water),
    ("weather", DecorationKey::Weather),
    ("dawn", DecorationKey::Dawn),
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
        }
    }
}

fn words<T: EnumSetType + Into<&'static str>>(set: EnumSet<T>) -> String {
    set.iter().flat_map(|word| [" ", word.into()]).collect()
}
