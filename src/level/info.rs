//! What a level says of itself as a whole.

use std::fmt;

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::decoration::Decoration;
use super::grid::Cell;
use super::units::Seconds;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelInfo {
    pub name: Option<String>,
    pub author: Option<String>,
    pub lighting: Lighting,
    pub abilities: Abilities,
    pub place: Place,
    /// A good time, in the author's view.
    pub par: Option<Seconds>,
    /// The author's hints to the solver, in order. They change nothing in play.
    pub waypoints: Vec<Waypoint>,
    /// Back to front.
    pub decorations: Vec<Decoration>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Lighting {
    /// Every point is lit.
    #[default]
    Day,
    /// Only lamps give light.
    Night,
}

/// A move that the ghost has only where the level grants it.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ability {
    Swoop,
    Umbrella,
}

pub type Abilities = EnumSet<Ability>;

/// Which art and music a level has. It changes nothing in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    #[default]
    Courtyard,
    Cellar,
    Street,
    Roofs,
    Pagoda,
    /// Above the clouds, with the moon itself for an exit.
    Moon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    pub kind: WaypointKind,
    pub cell: Cell,
}

/// As it is written in a level.
impl fmt::Display for Waypoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match self.kind {
            WaypointKind::Visit => "",
            WaypointKind::Carry => "carry ",
            WaypointKind::Leave => "leave ",
        };
        write!(f, "{verb}{}", self.cell)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum WaypointKind {
    /// The ghost touches the cell.
    #[default]
    Visit,
    /// The same, with a lantern in hand.
    Carry,
    /// A lantern lies still in the cell.
    Leave,
}
