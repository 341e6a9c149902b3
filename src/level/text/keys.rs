//! What the key of a `key: value` line stands for.

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::decorations::{DECORATION_KEYS, DecorationKey};
use super::lines::{Entry, LevelText, Line};
use super::wall_lines::WALL_KEY;
use super::words::{Tokens, unexpected};
use crate::level::description::Placement;
use crate::level::editable::EditableEntity;
use crate::level::grid::{Cell, Region};
use crate::level::info::Ability;
use crate::level::legend::Kind;
use crate::level::problem::{Cause, Problem, closest};

pub type HasKind<'a> = &'a dyn Fn(Kind) -> bool;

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
    BackWall(usize),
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

impl HeaderKey {
    pub fn of_extra(extra: &EditableEntity) -> Self {
        Self::Extra(extra.brush.kind, [extra.cell, extra.far_corner])
    }

    pub fn changes_play(self) -> bool {
        match self {
            Self::Info(key) => matches!(key, InfoKey::Light | InfoKey::Abilities),
            Self::Decoration(..) | Self::BackWall(_) => false,
            Self::Every(_) | Self::Mark(_) | Self::At(_) | Self::Extra(..) => true,
        }
    }

    /// A line that the first release ignored, such as `sun: bright` or `abilities: flying`, counts
    /// only where it is plainly meant. `has` tells whether the level has a kind.
    pub fn is_meant(self, entry: Entry<'_>, has: HasKind<'_>) -> bool {
        match self {
            Self::Every(kind) => kind.is_original() || has(kind),
            Self::Info(InfoKey::Abilities) => mentions_an_ability(Tokens::new(entry.value)),
            _ => true,
        }
    }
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
    if keyword == WALL_KEY {
        return Ok(Some(HeaderKey::BackWall(entry.key.line_number())));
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

pub fn named_key(keyword: &str) -> Option<HeaderKey> {
    let info = INFO_KEYS.iter().find(|key| key.0 == keyword).map(|key| HeaderKey::Info(key.1));
    // `water:` is a decoration.
    let kind = || Kind::from_name(keyword).filter(|&kind| kind != Kind::Water);
    info.or_else(|| kind().map(HeaderKey::Every))
}

pub fn read_kind(tokens: &mut Tokens<'_>, expected: &str) -> Result<Kind, Problem> {
    let word = tokens.word();
    let unknown =
        || unexpected(word, format!("{expected}, such as `lamp`"), Kind::all().map(Kind::name));
    Kind::from_name(&word.keyword()).ok_or_else(unknown)
}

/// Rightly spelt or nearly so.
fn mentions_an_ability(mut tokens: Tokens<'_>) -> bool {
    while !tokens.is_finished() {
        if closest(&tokens.word().keyword(), Ability::VARIANTS.iter().map(Into::into)).is_some() {
            return true;
        }
    }
    false
}

impl LevelText {
    /// The kinds that its grid has, or that a mark or an extra names.
    pub(super) fn kinds(&self) -> FxHashSet<Kind> {
        let cells = self.rows.iter().flat_map(Line::cells);
        let mut symbols = FxHashSet::from_iter(cells.filter(char::is_ascii));
        let mut kinds = FxHashSet::default();
        for entry in self.header.iter().filter_map(Line::entry) {
            match read_key(entry) {
                Ok(Some(HeaderKey::Mark(mark))) => {
                    symbols.retain(|&symbol| Mark::new(symbol) != Some(mark));
                    kinds.extend(read_kind(&mut Tokens::new(entry.value), ""));
                }
                Ok(Some(HeaderKey::Extra(kind, _))) => kinds.extend([kind]),
                _ => {}
            }
        }
        kinds.extend(symbols.into_iter().filter_map(Kind::from_symbol));
        kinds
    }
}
