//! What an author adds to a level for show. None of it changes play.

use std::mem::discriminant;

use enumset::{EnumSet, EnumSetType};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::grid::{Cell, Region};
use super::limits::MAX_SIDE;
use super::script::MusicChoice;
use super::units::Hundredths;

/// The stems of the files in each place's `scenery` folder.
pub const SCENERY_NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/scenery_names.rs"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoration {
    Scenery(Scenery),
    Water(Region),
    /// In place of the place's own.
    Weather(EnumSet<Weather>),
    /// How far the night sky has paled toward dawn.
    Dawn(Hundredths),
    /// In place of the place's own, until a cue changes it.
    Music(MusicChoice),
    Scatter(Scatter),
}

/// The scenery that the game places by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scatter {
    /// Each number gives another arrangement.
    Seed(u16),
    Off,
}

impl Default for Scatter {
    fn default() -> Self {
        Self::Seed(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenery {
    pub name: String,
    pub cell: Cell,
    pub options: EnumSet<SceneryOption>,
}

#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SceneryOption {
    Flip,
    Front,
}

#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray, Deserialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    Clear,
    Fireflies,
    Petals,
    Ash,
    Rain,
    Storm,
    Mist,
    Drips,
    Embers,
    Lanterns,
    Dust,
}

impl Decoration {
    /// `None` if it is about the whole level.
    pub fn region(&self) -> Option<Region> {
        match self {
            Self::Scenery(scenery) => Some(Region::of(scenery.cell)),
            Self::Water(region) => Some(*region),
            _ => None,
        }
    }

    /// As it is once the level's top left corner has moved by `shift`. `None` if that leaves it
    /// where no cell can be named.
    pub fn shifted(&self, shift: Cell) -> Option<Self> {
        let last = MAX_SIDE as i32 - 1;
        let named = Region::between(Cell::default(), Cell::new(last, last));
        match self {
            Self::Scenery(scenery) => {
                let cell = scenery.cell.plus(shift);
                named.contains(cell).then(|| Self::Scenery(Scenery { cell, ..scenery.clone() }))
            }
            Self::Water(region) => region.shifted(shift).intersection(named).map(Self::Water),
            Self::Weather(_) | Self::Dawn(_) | Self::Music(_) | Self::Scatter(_) => {
                Some(self.clone())
            }
        }
    }

    /// Whether this is `whole`, or what a crop has left of it.
    pub fn is_part_of(&self, whole: &Self) -> bool {
        match (self, whole) {
            (Self::Water(part), Self::Water(whole)) => whole.union(*part) == *whole,
            _ => self == whole,
        }
    }

    /// Whether an edit may have made one into the other.
    pub fn is_same_thing(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Scenery(one), Self::Scenery(other)) => one.name == other.name,
            _ => discriminant(self) == discriminant(other),
        }
    }
}
