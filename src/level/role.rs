//! The things in a level: all that moves, switches or has settings.

use super::grid::Cell;

/// A length in whole tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiles(pub i32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seconds(pub u32);

/// Things that are linked have the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Link(pub u16);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entity {
    pub cell: Cell,
    pub role: Role,
    pub link: Option<Link>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Wisp,
    Checkpoint,
    /// Its link, while on, turns it the other way.
    Lamp {
        radius: Tiles,
        starts_lit: bool,
        blink: Option<Cycle>,
    },
    Switch,
    Lantern {
        radius: Tiles,
    },
    /// It stays down for `hold` after the weight has left it, or with `None` for good.
    Plate {
        hold: Option<Seconds>,
    },
    Gate {
        starts_open: bool,
    },
    Crumble,
    Bell,
    Platform {
        width: Tiles,
        patrol: Patrol,
        lamp: Option<Tiles>,
    },
    Watchman {
        radius: Tiles,
        patrol: Patrol,
    },
    Bat {
        patrol: Patrol,
    },
    Sign {
        text: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub period: Seconds,
    /// How far into its period it is when the level starts, in hundredths.
    pub phase: u32,
}

impl Cycle {
    /// They all divide the last, so that everything in a level repeats together.
    pub const PERIODS: [(&str, Seconds); 7] = [
        ("2", Seconds(2)),
        ("3", Seconds(3)),
        ("4", Seconds(4)),
        ("6", Seconds(6)),
        ("8", Seconds(8)),
        ("12", Seconds(12)),
        ("24", Seconds(24)),
    ];
}

/// From a thing's own cell to the one this far away, and back, once in each period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patrol {
    pub across: Tiles,
    pub down: Tiles,
    pub rhythm: Cycle,
}

impl Role {
    pub fn is_plate(&self) -> bool {
        matches!(self, Self::Plate { .. })
    }

    pub fn patrol(&self) -> Option<Patrol> {
        match *self {
            Self::Platform { patrol, .. }
            | Self::Watchman { patrol, .. }
            | Self::Bat { patrol } => Some(patrol),
            _ => None,
        }
    }

    pub fn rhythm(&self) -> Option<Cycle> {
        match *self {
            Self::Lamp { blink, .. } => blink,
            _ => self.patrol().map(|patrol| patrol.rhythm),
        }
    }

    pub fn light_radius(&self) -> Option<Tiles> {
        match *self {
            Self::Lamp { radius, .. }
            | Self::Lantern { radius }
            | Self::Watchman { radius, .. } => Some(radius),
            Self::Platform { lamp, .. } => lamp,
            _ => None,
        }
    }
}
