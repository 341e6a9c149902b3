//! The assists that change a run, and so are marked on its time and its replay.

use enumset::{EnumSet, EnumSetType};

#[derive(Debug, EnumSetType)]
pub enum Assist {
    Slow,
    Invulnerable,
    Rewind,
    FloatToggle,
    /// Only ever marked on a whole game.
    Skip,
}

impl Assist {
    /// As files spell it. They keep names, so that one from a later version is not lost.
    pub fn name(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Invulnerable => "invulnerable",
            Self::Rewind => "rewind",
            Self::FloatToggle => "float_toggle",
            Self::Skip => "skip",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        EnumSet::<Self>::all().iter().find(|assist| assist.name() == name)
    }
}
