//! What each character of the grid stands for.

use super::grid::Direction;

/// Whatever an author can put in a cell.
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
    Wind(Direction),
    Wisp,
    Checkpoint,
    Lamp,
    Blinker,
    Switch,
    Lantern,
    Plate,
    Gate,
    Crumble,
    Bell,
    Platform,
    Watchman,
    Bat,
    Sign,
}

/// Each kind's character, in capitals, and its name in the header.
const LEGEND: &[(Kind, char, &str)] = &[
    (Kind::Empty, '.', "empty"),
    (Kind::Indoors, ',', "indoors"),
    (Kind::Brick, '#', "brick"),
    (Kind::Start, 'P', "start"),
    (Kind::Exit, 'E', "exit"),
    (Kind::Spikes, '^', "spikes"),
    (Kind::Ledge, '=', "ledge"),
    (Kind::Grate, '%', "grate"),
    (Kind::Wind(Direction::Up), 'U', "wind-up"),
    (Kind::Wind(Direction::Right), '>', "wind-right"),
    (Kind::Wind(Direction::Down), 'V', "wind-down"),
    (Kind::Wind(Direction::Left), '<', "wind-left"),
    (Kind::Wisp, '*', "wisp"),
    (Kind::Checkpoint, 'C', "checkpoint"),
    (Kind::Lamp, 'L', "lamp"),
    (Kind::Blinker, 'K', "blinker"),
    (Kind::Switch, 'S', "switch"),
    (Kind::Lantern, 'H', "lantern"),
    (Kind::Plate, '_', "plate"),
    (Kind::Gate, 'G', "gate"),
    (Kind::Crumble, '~', "crumble"),
    (Kind::Bell, 'B', "bell"),
    (Kind::Platform, 'M', "platform"),
    (Kind::Watchman, 'W', "watchman"),
    (Kind::Bat, 'F', "bat"),
    (Kind::Sign, '!', "sign"),
];

impl Kind {
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '.' } else { symbol.to_ascii_uppercase() };
        LEGEND.iter().find(|entry| entry.1 == symbol).map(|entry| entry.0)
    }

    pub fn from_name(name: &str) -> Option<Self> {
        LEGEND.iter().find(|entry| entry.2 == name).map(|entry| entry.0)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        LEGEND.iter().map(|entry| entry.0)
    }

    pub fn symbol(self) -> char {
        LEGEND.iter().find(|entry| entry.0 == self).map_or('.', |entry| entry.1)
    }

    /// Whether it works lamps and gates.
    pub fn is_control(self) -> bool {
        matches!(self, Self::Switch | Self::Plate)
    }

    pub fn names() -> impl Iterator<Item = &'static str> {
        LEGEND.iter().map(|entry| entry.2)
    }

    pub fn name(self) -> &'static str {
        LEGEND.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.2)
    }

    /// Things have a state or settings of their own, and count toward the limit. The rest is terrain.
    pub fn is_thing(self) -> bool {
        use Kind::*;
        !matches!(self, Empty | Indoors | Brick | Start | Exit | Spikes | Ledge | Grate | Wind(_))
    }
}

/// A digit or letter that the header gives a meaning, such as `1: lamp, radius 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mark(char);

impl Mark {
    /// The core legend's letters cannot be marks. Any other letter can, so that a level keeps its
    /// meaning when the legend grows.
    pub fn new(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_uppercase();
        (symbol.is_ascii_alphanumeric() && !"PECL".contains(symbol)).then_some(Self(symbol))
    }

    /// Letters in lower case, which sets them off from the legend's.
    pub fn symbol(self) -> char {
        self.0.to_ascii_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_is_found_by_its_own_name_and_symbol() {
        for &(kind, symbol, name) in LEGEND {
            assert_eq!(kind.name(), name);
            assert_eq!(Kind::from_name(name), Some(kind));
            assert_eq!(Kind::from_symbol(symbol.to_ascii_lowercase()), Some(kind));
        }
    }
}
