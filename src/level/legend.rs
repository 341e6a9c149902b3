//! The legend: everything that an author can put in a cell, with its character and its name.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use strum::VariantArray;

use super::description::{Description, Placement};
use super::grid::Direction;
use super::mechanics::EntityKind;
use super::setting::{Gait, LINK, LinkEnd, PATH, Setting, ValueType};
use super::tile::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Empty,
    /// Empty, with a wall behind it.
    Indoors,
    Brick,
    Start,
    Exit,
    Spikes,
    Ledge,
    Grate,
    Water,
    Wind(Direction),
    Entity(EntityKind),
}

/// The terrain, in the order of the editor's palette.
const TERRAIN: [Kind; 9] = {
    use Kind::*;
    [Empty, Indoors, Brick, Start, Exit, Spikes, Ledge, Grate, Water]
};

impl Kind {
    pub fn all() -> impl Iterator<Item = Self> {
        let entities = EntityKind::VARIANTS.iter().copied().map(Self::Entity);
        TERRAIN.into_iter().chain(Direction::ALL.map(Self::Wind)).chain(entities)
    }

    pub const fn description(self) -> Description {
        use Placement::{Single, Tiled};
        let (symbol, name, placement, tile) = match self {
            Self::Empty => ('.', "empty", Tiled, Tile::Empty),
            Self::Indoors => (',', "indoors", Tiled, Tile::Empty),
            Self::Brick => ('#', "brick", Tiled, Tile::Brick),
            Self::Start => ('P', "start", Single, Tile::Empty),
            Self::Exit => ('E', "exit", Placement::Repeated, Tile::Exit),
            Self::Spikes => ('^', "spikes", Tiled, Tile::Spikes),
            Self::Ledge => ('=', "ledge", Tiled, Tile::Ledge),
            Self::Grate => ('%', "grate", Tiled, Tile::Grate),
            Self::Water => ('O', "water", Tiled, Tile::Water),
            Self::Wind(to @ Direction::Up) => ('U', "wind-up", Tiled, Tile::Wind(to)),
            Self::Wind(to @ Direction::Right) => ('>', "wind-right", Tiled, Tile::Wind(to)),
            Self::Wind(to @ Direction::Down) => ('V', "wind-down", Tiled, Tile::Wind(to)),
            Self::Wind(to @ Direction::Left) => ('<', "wind-left", Tiled, Tile::Wind(to)),
            Self::Entity(kind) => return kind.description(),
        };
        Description { symbol, name, placement, tile, settings: &[] }
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '.' } else { symbol.to_ascii_uppercase() };
        Self::all().find(|kind| kind.symbol() == symbol)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|kind| kind.name() == name)
    }

    pub const fn symbol(self) -> char {
        self.description().symbol
    }

    pub const fn name(self) -> &'static str {
        self.description().name
    }

    pub const fn tile(self) -> Tile {
        self.description().tile
    }

    pub const fn placement(self) -> Placement {
        self.description().placement
    }

    pub const fn settings(self) -> &'static [Setting] {
        self.description().settings
    }

    /// This kind's own version of a setting, if it has one of that name.
    pub fn setting(self, like: Setting) -> Option<Setting> {
        self.settings().iter().copied().find(|setting| setting.name == like.name)
    }

    /// One of each name, whichever kinds have it.
    pub fn all_settings() -> &'static [Setting] {
        static ALL: LazyLock<Vec<Setting>> = LazyLock::new(|| {
            let (all, mut seen) = (Kind::all().flat_map(Kind::settings), FxHashSet::default());
            all.copied().filter(|setting| seen.insert(setting.name)).collect()
        });
        &ALL
    }

    pub fn link_end(self) -> Option<LinkEnd> {
        if let ValueType::Link(end, _) = self.setting(LINK)?.values { Some(end) } else { None }
    }

    /// How it follows its path, if it can have one.
    pub fn gait(self) -> Option<Gait> {
        if let ValueType::Path(gait) = self.setting(PATH)?.values { Some(gait) } else { None }
    }

    /// Whether the first release had it. To a file of that time, the name or the symbol of any later
    /// kind meant nothing, and such a file must still open as it did.
    pub fn is_original(self) -> bool {
        ".,#PE^=%U>V<*CLKSH_G~BMWF!".contains(self.symbol())
    }

    /// Whether it is nothing, with or without a wall behind it.
    pub fn is_air(self) -> bool {
        matches!(self, Self::Empty | Self::Indoors)
    }

    pub fn is_entity(self) -> bool {
        matches!(self, Self::Entity(_))
    }
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;

    #[test]
    fn every_kind_is_found_by_its_own_name_and_symbol() {
        for kind in Kind::all() {
            assert_eq!(Kind::from_name(kind.name()), Some(kind));
            assert_eq!(Kind::from_symbol(kind.symbol().to_ascii_lowercase()), Some(kind));
        }
    }

    #[test]
    fn settings_of_one_name_take_the_same_values() {
        let settings = || Kind::all().flat_map(Kind::settings);
        for one in settings() {
            assert_eq!(Kind::from_name(one.name), None);
            for other in settings().filter(|other| other.name == one.name) {
                match one.values {
                    ValueType::Number { .. } => assert_eq!(one.values, other.values),
                    _ => assert_eq!(discriminant(&one.values), discriminant(&other.values)),
                }
            }
        }
    }
}
