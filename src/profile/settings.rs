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
    #[default(true)]
    pub level_timer: bool,
    pub game_timer: bool,
    #[default(true)]
    pub race_best: bool,

    #[default(Percent::FULL)]
    pub speed: Percent,
    pub invulnerable: bool,
    pub rewind: bool,
    pub float_toggle: bool,
    pub no_shake: bool,
    pub less_flashing: bool,
    pub high_contrast: bool,

    pub keys: InputNames,
    pub pad: InputNames,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl SaveFormat for Settings {
    const STEM: &str = "settings";
    const VERSION: u32 = 1;
}

impl Settings {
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
