//! The assist that makes floating a toggle, by holding Jump for the player.

use crate::sim::tuning::FALL_SPEED;
use crate::sim::{Button, Buttons, Form, JumpState, Player, Swoop};

/// All but the first are of a solid ghost.
#[derive(Clone, Copy, Debug)]
pub enum Stance {
    Spirit,
    Standing,
    Airborne,
    Plunging,
}

impl Stance {
    pub fn of(player: &Player) -> Self {
        match player.form {
            Form::Spirit => Self::Spirit,
            _ if player.jump.state == JumpState::Grounded => Self::Standing,
            _ if player.swoop == Swoop::Plunging || player.speed.y > FALL_SPEED => Self::Plunging,
            _ => Self::Airborne,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FloatToggle {
    /// The player's own buttons in the last tick.
    before: Buttons,
    floating: bool,
    /// The current press ended a float, so it must not also count as holding Jump.
    stopping: bool,
}

impl FloatToggle {
    pub fn apply(&mut self, buttons: Buttons, stance: Stance) -> Buttons {
        let pressed = buttons - std::mem::replace(&mut self.before, buttons);
        let (is_down, is_pressed) =
            (buttons.contains(Button::Jump), pressed.contains(Button::Jump));
        // Otherwise every plunge that began in a float would end in a swoop upward.
        self.floating &= !pressed.contains(Button::Down);
        self.stopping = is_down && (self.stopping || is_pressed && self.floating);
        self.floating = match stance {
            _ if self.stopping => false,
            Stance::Spirit => self.floating || is_down,
            // A tap just before the plunge leaves the light is meant for the swoop.
            Stance::Plunging => self.floating || is_pressed,
            Stance::Airborne => self.floating,
            // The next jump needs a new press.
            Stance::Standing => false,
        };
        let jumps = self.floating || is_down && !self.stopping;
        if jumps { buttons | Button::Jump } else { buttons - Button::Jump }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::testing::play;
    use crate::sim::{Keys, Phase};

    /// A character a tick: `J` for Jump, `D` for Down, `B` for both.
    /// Stances are `~` spirit, `_` standing, `o` airborne and `v` plunging.
    fn held(pressed: &str, stances: &str) -> String {
        let mut toggle = FloatToggle::default();
        let tick = |(key, stance)| {
            let buttons = match key {
                'J' => Button::Jump.into(),
                'D' => Button::Down.into(),
                'B' => Button::Jump | Button::Down,
                _ => Buttons::empty(),
            };
            let stance = match stance {
                '~' => Stance::Spirit,
                '_' => Stance::Standing,
                'v' => Stance::Plunging,
                _ => Stance::Airborne,
            };
            if toggle.apply(buttons, stance).contains(Button::Jump) { 'J' } else { '.' }
        };
        pressed.chars().zip(stances.chars()).map(tick).collect()
    }

    #[test]
    fn one_tap_floats_and_the_next_sinks() {
        assert_eq!(held(".J...JJ..J.", "~~~~~~~~~~~"), ".JJJJ....JJ");
    }

    #[test]
    fn down_ends_a_float_and_a_tap_starts_another_even_before_down_is_released() {
        assert_eq!(held("J..DDD...", "~~oooo~~~"), "JJJ......");
        assert_eq!(held("J..DDDBD..", "~~oooo~~~~"), "JJJ...JJJJ");
        assert_eq!(held("DDDJ....", "ovvvvv~~"), "...JJJJJ");
    }

    #[test]
    fn a_chain_of_swoops_can_be_played_with_a_tap_for_each_hold_of_jump() {
        let level = include_str!("../../tests/fixtures/courses/pools.piao");
        let keys: Keys = include_str!("../../tests/fixtures/courses/pools.keys").parse().unwrap();
        let (mut world, mut toggle) = (play(level, "").world().clone(), FloatToggle::default());
        for hold in keys.holds() {
            for tick in 0..hold.ticks {
                let tapped = if tick < 4 { hold.buttons } else { hold.buttons - Button::Jump };
                world.tick(toggle.apply(tapped, Stance::of(world.player())));
            }
        }
        assert_eq!(world.phase(), Phase::Won);
    }

    #[test]
    fn a_solid_jump_is_as_long_as_its_press_unless_it_leaves_the_light() {
        assert_eq!(held("JJ...", "_ooo_"), "JJ...");
        assert_eq!(held("JJJ.....J", "_o~~oo___"), "JJJJJJ..J");
    }
}
