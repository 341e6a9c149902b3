//! Gamepads. A back end reports numbered buttons and axes, and a layout says what each one is.

mod database;
mod guid;
mod ignored;
mod layout;
#[cfg(target_os = "linux")]
mod linux;
mod mapping;
mod pads;
#[cfg(not(target_os = "linux"))]
mod portable;
mod raw;
mod setup;
mod states;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

use enumset::EnumSetType;
use strum::IntoStaticStr;

#[cfg(target_os = "linux")]
use self::linux::EvdevPads as SystemPads;
pub use self::pads::{PadNotice, Pads};
#[cfg(not(target_os = "linux"))]
use self::portable::GilrsPads as SystemPads;
pub use self::setup::SetupPrompt;
pub use self::states::PadStates;

/// Named by position, since labels differ between makers. The settings file stores these names.
#[derive(Debug, EnumSetType, IntoStaticStr)]
pub enum PadInput {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Right,
    Down,
    Left,
    StickUp,
    StickRight,
    StickDown,
    StickLeft,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadFamily {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PadId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PadEvent {
    pub pad: PadId,
    pub family: PadFamily,
    pub change: PadChange,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadChange {
    Pressed(PadInput),
    Released(PadInput),
    /// The left stick, from -1 to 1, rightward and downward.
    StickX(f32),
    StickY(f32),
    /// The same for the right stick, which only looks around.
    RightStickX(f32),
    RightStickY(f32),
    Unplugged,
}

impl PadFamily {
    /// By USB vendor id. Nearly all other makers copy the Xbox's labels.
    fn of_vendor(vendor: u16) -> Self {
        match vendor {
            0x054c => Self::PlayStation,
            0x057e => Self::Nintendo,
            _ => Self::Xbox,
        }
    }
}

impl PadInput {
    /// `None` for Start, which always pauses and cannot be bound.
    pub fn name(self) -> Option<&'static str> {
        (self != Self::Start).then(|| self.into())
    }

    pub fn label(self, family: PadFamily) -> &'static str {
        let labels = match self {
            Self::South => ["A", "✕", "B"],
            Self::East => ["B", "○", "A"],
            Self::West => ["X", "□", "Y"],
            Self::North => ["Y", "△", "X"],
            Self::LeftBumper => ["LB", "L1", "L"],
            Self::RightBumper => ["RB", "R1", "R"],
            Self::LeftTrigger => ["LT", "L2", "ZL"],
            Self::RightTrigger => ["RT", "R2", "ZR"],
            Self::Select => ["Back", "Share", "-"],
            Self::Start => ["Start", "Options", "+"],
            Self::Up => ["↑"; 3],
            Self::Right => ["→"; 3],
            Self::Down => ["↓"; 3],
            Self::Left => ["←"; 3],
            Self::StickUp => ["L↑"; 3],
            Self::StickRight => ["L→"; 3],
            Self::StickDown => ["L↓"; 3],
            Self::StickLeft => ["L←"; 3],
        };
        labels[family as usize]
    }
}
