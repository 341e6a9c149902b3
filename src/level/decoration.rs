//! What an author adds to a level for show. None of it changes play.

use enumset::{EnumSet, EnumSetType};
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::grid::{Cell, Region};

/// The stems of the files in each place's `scenery` folder.
pub const SCENERY_NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/scenery_names.rs"));

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoration {
    Scenery(Scenery),
    Water(Region),
    /// In place of the place's own.
    Weather(EnumSet<Weather>),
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
    /// above or left of the level, where no cell can be named.
    pub fn shifted(&self, shift: Cell) -> Option<Self> {
        let is_named = |cell: Cell| cell.column >= 0 && cell.row >= 0;
        match self {
            Self::Scenery(scenery) => {
                let cell = scenery.cell.plus(shift);
                is_named(cell).then(|| Self::Scenery(Scenery { cell, ..scenery.clone() }))
            }
            Self::Water(region) => {
                let Region { first, last } = region.shifted(shift);
                let first = Cell::new(first.column.max(0), first.row.max(0));
                is_named(last).then_some(Self::Water(Region { first, last }))
            }
            Self::Weather(_) => Some(self.clone()),
        }
    }
}
