//! What the player has chosen in the options.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use super::store::{SaveFormat, UnknownFields};

/// For each control that has been rebound, the names of its keys or buttons.
pub type InputNames = BTreeMap<String, Vec<String>>;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// A tag such as `zh-Hans`. With none, the system's language is used.
    pub language: Option<String>,
    #[default(Percent(70))]
    pub music: Percent,
    #[default(Percent(80))]
    pub effects: Percent,
    pub fullscreen: bool,
    /// Scales the picture by a whole number, and leaves the rest of the window black.
    #[serde(skip_serializing_if = "is_default")]
    pub whole_scaling: bool,
    #[default(true)]
    pub level_timer: bool,
    pub game_timer: bool,
    #[default(true)]
    pub race_best: bool,
    /// For exported runs. `None` until it has been asked for, and empty for no name.
    #[serde(skip_serializing_if = "is_default")]
    pub player_name: Option<String>,

    #[default(Percent::FULL)]
    pub speed: Percent,
    pub invulnerable: bool,
    pub rewind: bool,
    pub float_toggle: bool,
    pub no_shake: bool,
    pub less_flashing: bool,
    pub high_contrast: bool,

    pub keys: InputNames,
    #[serde(skip_serializing_if = "is_default")]
    key_naming: KeyNaming,
    pub pad: InputNames,
    #[serde(flatten)]
    unknown: UnknownFields,
}

/// Keeps a file that has not used a later setting just as it was.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What the names in [`Settings::keys`] stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum KeyNaming {
    /// In a file that does not say: letters on X11, and positions elsewhere.
    #[default]
    System,
    Position,
}

impl SaveFormat for Settings {
    const STEM: &str = "settings";
    const VERSION: u32 = 1;
}

impl Settings {
    /// Whether there are rebound keys that may be named by their letters.
    pub fn has_keys_in_system_naming(&self) -> bool {
        self.key_naming == KeyNaming::System && !self.keys.is_empty()
    }

    pub fn mark_keys_as_positions(&mut self) {
        self.key_naming = KeyNaming::Position;
    }

    pub fn game_speed(&self) -> Percent {
        self.speed.max(Percent::HALF)
    }
}

/// From 0 to 100. Any other number in a file is brought within that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64")]
pub struct Percent(u8);

impl Percent {
    pub const NONE: Self = Self(0);
    pub const HALF: Self = Self(50);
    pub const FULL: Self = Self(100);

    pub fn get(self) -> u8 {
        self.0
    }

    pub fn plus(self, points: i32) -> Self {
        Self::from(f64::from(i32::from(self.0) + points))
    }
}

impl From<f64> for Percent {
    fn from(number: f64) -> Self {
        Self(number.round().clamp(0.0, 100.0) as u8)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
