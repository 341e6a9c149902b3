//! What an author adds to a level for show. None of it changes play.

use enumset::{EnumSet, EnumSetType};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::grid::{Cell, Region};
use super::limits::MAX_SIDE;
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
            Self::Water(region) => {
                let moved = region.shifted(shift);
                let kept = Region::between(named.nearest(moved.first), named.nearest(moved.last));
                moved.contains(kept.first).then_some(Self::Water(kept))
            }
            Self::Weather(_) | Self::Dawn(_) => Some(self.clone()),
        }
    }

    /// Whether this is `whole`, or what a crop has left of it.
    pub fn is_part_of(&self, whole: &Self) -> bool {
        match (self, whole) {
            (Self::Water(part), Self::Water(whole)) => whole.union(*part) == *whole,
            _ => self == whole,
        }
    }
}
