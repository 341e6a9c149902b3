//! The only way into the game: which buttons are down during a tick.

use enumset::{EnumSet, EnumSetType};

use super::Fixed;

#[derive(Debug, EnumSetType, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Button {
    Left,
    Right,
    Jump,
    Down,
    Use,
    Restart,
    /// Held by the invulnerability assist. As a button, it is in every replay for just the ticks
    /// that it was on.
    #[strum(serialize = "ward")]
    Invulnerable,
    /// Goes back to the previous checkpoint. No key is bound to it: the game offers it.
    Back,
}

pub type Buttons = EnumSet<Button>;

impl Button {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// This tick's buttons, beside the last tick's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controls {
    pub now: Buttons,
    pub before: Buttons,
}

impl Controls {
    pub fn holds(self, button: Button) -> bool {
        self.now.contains(button)
    }

    pub fn presses(self, button: Button) -> bool {
        self.holds(button) && !self.before.contains(button)
    }

    /// Left and Right together count as neither.
    pub fn steering(self) -> Option<Side> {
        match (self.holds(Button::Left), self.holds(Button::Right)) {
            (true, false) => Some(Side::Left),
            (false, true) => Some(Side::Right),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    #[default]
    Right,
}

impl Side {
    /// The side that a sideways distance or speed points to.
    pub fn of(x: Fixed) -> Option<Self> {
        (x != Fixed::ZERO).then_some(if x < Fixed::ZERO { Self::Left } else { Self::Right })
    }

    /// The next of `items` on this side of the one that `is_it`, going round at the ends.
    pub fn next_of<T: Clone>(self, items: &[T], is_it: impl Fn(&T) -> bool) -> Option<T> {
        let place = items.iter().position(is_it).unwrap_or(0) as i32 + self.sign();
        items.get(place.checked_rem_euclid(items.len() as i32)? as usize).cloned()
    }

    pub fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}
