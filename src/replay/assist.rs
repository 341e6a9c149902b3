//! The assists that change a run, and so are marked on its time and its replay.

use strum::{EnumString, IntoStaticStr};

/// Files store assists by name, so that one from a later version is not lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Assist {
    Slow,
    Invulnerable,
    Rewind,
    FloatToggle,
    /// Marked on a whole game's time, never on a level's.
    Skip,
}

impl Assist {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}
