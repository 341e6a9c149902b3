//! The names that a level's scripted moments can use: who appears, and what music plays.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::setting::{Setting, ValueType};

/// Who a character or a pursuer is, or who speaks a cue's words. It changes only what is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Figure {
    #[default]
    Grandmother,
    Cat,
    Ferryman,
    Scholar,
    WhiteWarden,
    BlackWarden,
    Dragon,
    Fire,
    Storm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MusicChoice {
    Courtyard,
    Cellar,
    Street,
    Roofs,
    Pagoda,
    Moon,
    Morning,
    Chase,
    FireChase,
    RiverChase,
    StormChase,
    DawnChase,
    Ending,
    Silence,
}

pub const WHO: Setting = Setting::new("who", ValueType::Choice(<Figure as VariantNames>::VARIANTS));
pub const MUSIC: Setting =
    Setting::new("music", ValueType::Choice(<MusicChoice as VariantNames>::VARIANTS));
