//! What a key or a pad's button can be bound to.

use enumset::{EnumSet, EnumSetType};

use crate::sim::{Button, Buttons};

#[derive(Debug, EnumSetType)]
pub enum Control {
    Left,
    Right,
    Jump,
    Down,
    Use,
    Restart,
    Rewind,
}

pub type HeldControls = EnumSet<Control>;

impl Control {
    /// As the settings file and signs write it.
    pub fn name(self) -> &'static str {
        self.button().map_or("rewind", Button::name)
    }

    /// `None` for Rewind, which the simulation never sees.
    pub fn button(self) -> Option<Button> {
        Some(match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
            Self::Jump => Button::Jump,
            Self::Down => Button::Down,
            Self::Use => Button::Use,
            Self::Restart => Button::Restart,
            Self::Rewind => return None,
        })
    }

    pub fn buttons(held: HeldControls) -> Buttons {
        held.iter().filter_map(Self::button).collect()
    }
}
