//! The umbrella: a piece of night to carry. Under it the ghost is a spirit, even in light.

use super::tuning::{UMBRELLA_LEAST_TIME, UMBRELLA_TIME};
use super::{Button, Event, JumpState, Tick, Ticks};
use crate::level::Ability;

/// Always whole and furled in a level that does not grant it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Umbrella {
    /// For how long it has been open since it was last renewed.
    used: Ticks,
    /// While it is open: how much longer it stays so with Use released.
    open: Option<Ticks>,
}

impl Umbrella {
    pub fn is_open(self) -> bool {
        self.open.is_some()
    }

    /// For how many more ticks it can be open.
    pub fn left(self) -> Ticks {
        Ticks(UMBRELLA_TIME.0 - self.used.0)
    }
}

/// Opens, wears out, furls and renews the umbrella. A lantern has had the first use of Use.
pub fn update(tick: &mut Tick<'_>) {
    if !tick.player.abilities.contains(Ability::Umbrella) {
        return;
    }
    let (controls, mut umbrella) = (tick.controls, tick.player.umbrella);
    let is_standing = tick.player.jump.state == JumpState::Grounded;
    // Only while it is furled. Otherwise it would carry the ghost across any water or grate.
    if !umbrella.is_open() && umbrella.used > Ticks::ZERO && is_standing {
        umbrella.used = Ticks::ZERO;
        tick.events.push(Event::UmbrellaRenewed);
    }
    let can_open = tick.has_free_hands && umbrella.left() > Ticks::ZERO;
    let (open, event) = match umbrella.open {
        None if can_open && controls.presses(Button::Use) => {
            (Some(UMBRELLA_LEAST_TIME), Some(Event::UmbrellaOpened))
        }
        None => (None, None),
        Some(_) if umbrella.left() == Ticks::ZERO => (None, Some(Event::UmbrellaSpent)),
        Some(least) if can_open && (controls.holds(Button::Use) || least > Ticks::ZERO) => {
            (Some(least), None)
        }
        Some(_) => (None, Some(Event::UmbrellaClosed)),
    };
    umbrella.open = open;
    if let Some(least) = &mut umbrella.open {
        least.count_down();
        umbrella.used.count_up();
    }
    tick.player.umbrella = umbrella;
    tick.events.extend(event);
}
