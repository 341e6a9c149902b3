//! What a key or a pad's button can be bound to.

use enumset::{EnumSet, EnumSetType};

use crate::level::Direction;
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
    /// Last, so that its usual inputs give way to those of the older controls.
    Look,
}

pub type HeldControls = EnumSet<Control>;

impl Control {
    /// As the settings file and signs write it.
    pub fn name(self) -> &'static str {
        match self.button() {
            Some(button) => button.name(),
            None if self == Self::Look => "look",
            None => "rewind",
        }
    }

    /// `None` for Rewind and Look, which the simulation never sees.
    pub fn button(self) -> Option<Button> {
        Some(match self {
            Self::Left => Button::Left,
            Self::Right => Button::Right,
            Self::Jump => Button::Jump,
            Self::Down => Button::Down,
            Self::Use => Button::Use,
            Self::Restart => Button::Restart,
            Self::Rewind | Self::Look => return None,
        })
    }

    /// The one that pans the view this way while Look is held.
    pub fn toward(direction: Direction) -> Self {
        match direction {
            Direction::Up => Self::Jump,
            Direction::Right => Self::Right,
            Direction::Down => Self::Down,
            Direction::Left => Self::Left,
        }
    }

    pub fn buttons(held: HeldControls) -> Buttons {
        held.iter().filter_map(Self::button).collect()
    }
}
