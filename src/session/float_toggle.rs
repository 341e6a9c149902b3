//! The assist that makes floating a toggle, by holding Jump for the player.

use crate::sim::{Button, Buttons, Form};

#[derive(Clone, Copy, Debug, Default)]
pub struct FloatToggle {
    /// The player's own buttons in the last tick.
    before: Buttons,
    floating: bool,
    /// The current press ended a float, so it must not also count as holding Jump.
    stopping: bool,
}

impl FloatToggle {
    /// `is_standing` ends the floating of a solid ghost, whose next jump needs a new press.
    pub fn apply(&mut self, buttons: Buttons, form: Form, is_standing: bool) -> Buttons {
        let pressed = buttons - std::mem::replace(&mut self.before, buttons);
        let (is_down, is_pressed) =
            (buttons.contains(Button::Jump), pressed.contains(Button::Jump));
        // Otherwise every plunge that began in a float would end in a swoop upward.
        self.floating &= !pressed.contains(Button::Down);
        self.stopping = is_down && (self.stopping || is_pressed && self.floating);
        self.floating = match form {
            _ if self.stopping => false,
            Form::Spirit => self.floating || is_down,
            Form::Solid => self.floating && !is_standing,
        };
        let jumps = self.floating || is_down && !self.stopping;
        if jumps { buttons | Button::Jump } else { buttons - Button::Jump }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A character a tick: `J` for Jump, `D` for Down, `B` for both. Forms are `~` spirit, `o` solid, and `_` standing solid.
    fn held(pressed: &str, forms: &str) -> String {
        let mut toggle = FloatToggle::default();
        let tick = |(key, form)| {
            let buttons = match key {
                'J' => Button::Jump.into(),
                'D' => Button::Down.into(),
                'B' => Button::Jump | Button::Down,
                _ => Buttons::empty(),
            };
            let in_light = Form::in_light(form != '~');
            if toggle.apply(buttons, in_light, form == '_').contains(Button::Jump) {
                'J'
            } else {
                '.'
            }
        };
        pressed.chars().zip(forms.chars()).map(tick).collect()
    }

    #[test]
    fn one_tap_floats_and_the_next_sinks() {
        assert_eq!(held(".J...JJ..J.", "~~~~~~~~~~~"), ".JJJJ....JJ");
    }

    #[test]
    fn down_ends_a_float_and_a_tap_starts_another_even_before_down_is_released() {
        assert_eq!(held("J..DDD...", "~~oooo~~~"), "JJJ......");
        assert_eq!(held("J..DDDBD..", "~~oooo~~~~"), "JJJ...JJJJ");
    }

    #[test]
    fn a_solid_jump_is_as_long_as_its_press_unless_it_leaves_the_light() {
        assert_eq!(held("JJ...", "_ooo_"), "JJ...");
        assert_eq!(held("JJJ.....J", "_o~~oo___"), "JJJJJJ..J");
    }
}
