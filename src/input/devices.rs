//! Follows the window's key and mouse events.

use std::mem;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::action::Action;
use super::bindings;
use super::latch::Latch;
use crate::scene::Point;
use crate::sim::{Buttons, Pixel};

enum Report {
    Key(Action),
    /// In physical window pixels.
    Mouse(fn(Pixel) -> Action, Point),
}

#[derive(Default)]
pub struct Devices {
    /// Our own list: the window's misses a key that was released while it was out of focus.
    held: Vec<KeyCode>,
    /// The key that last worked a menu, if it is still down.
    acting: Option<KeyCode>,
    /// A key that changed the screen does nothing more until it is pressed again.
    spent: Option<KeyCode>,
    latch: Latch,
    reports: Vec<Report>,
}

impl Devices {
    pub fn take_buttons(&mut self) -> Buttons {
        self.latch.take()
    }

    pub fn take_actions(&mut self, to_canvas: impl Fn(Point) -> Pixel) -> Vec<Action> {
        let actions = mem::take(&mut self.reports).into_iter().map(|report| match report {
            Report::Key(action) => action,
            Report::Mouse(action, point) => action(to_canvas(point)),
        });
        actions.collect()
    }

    /// Call when an action has changed the screen, so that choosing "Resume" does not also jump.
    pub fn screen_changed(&mut self) {
        self.spent = self.acting;
        self.latch.reset(self.buttons());
    }

    fn buttons(&self) -> Buttons {
        let live = self.held.iter().filter(|&&key| Some(key) != self.spent);
        live.filter_map(|&key| bindings::button(key)).collect()
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        if self.held.contains(&key) {
            return;
        }
        self.held.push(key);
        self.latch.set(self.buttons());
        let action = bindings::action(key, modifiers);
        if matches!(action, Some(Action::Confirm | Action::Back | Action::Restart)) {
            self.acting = Some(key);
        }
        self.reports.extend(action.map(Report::Key));
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.held.retain(|&held| held != key);
        self.acting.take_if(|acting| *acting == key);
        self.spent.take_if(|spent| *spent == key);
        self.latch.set(self.buttons());
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.reports.push(Report::Mouse(Action::Point, Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.reports.push(Report::Mouse(Action::Click, Point::new(x, y)));
        }
    }

    /// This is how the window reports losing focus. No release will come for the keys now down.
    fn window_minimized_event(&mut self) {
        for key in self.held.clone() {
            self.key_up_event(key, KeyMods::default());
        }
        self.reports.push(Report::Key(Action::FocusLost));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Button;

    fn press(devices: &mut Devices, key: KeyCode) {
        devices.key_down_event(key, KeyMods::default(), false);
    }

    fn release(devices: &mut Devices, key: KeyCode) {
        devices.key_up_event(key, KeyMods::default());
    }

    fn next_ticks<const N: usize>(devices: &mut Devices, button: Button) -> [bool; N] {
        std::array::from_fn(|_| devices.take_buttons().contains(button))
    }

    #[test]
    fn two_taps_within_one_frame_both_arrive() {
        let mut devices = Devices::default();
        for _ in 0..2 {
            press(&mut devices, KeyCode::Space);
            release(&mut devices, KeyCode::Space);
        }
        assert_eq!(next_ticks(&mut devices, Button::Jump), [true, false, true, false, false]);
    }

    #[test]
    fn a_flood_of_taps_leaves_the_button_as_it_really_is() {
        let mut devices = Devices::default();
        for _ in 0..300 {
            release(&mut devices, KeyCode::Space);
            press(&mut devices, KeyCode::Space);
        }
        assert_eq!(next_ticks::<12>(&mut devices, Button::Jump)[7..], [true; 5]);
    }

    #[test]
    fn a_button_stays_down_while_either_of_its_keys_is() {
        let mut devices = Devices::default();
        press(&mut devices, KeyCode::D);
        press(&mut devices, KeyCode::Right);
        release(&mut devices, KeyCode::D);
        assert_eq!(next_ticks(&mut devices, Button::Right), [true; 3]);
    }

    #[test]
    fn losing_focus_releases_every_key_and_the_next_press_counts() {
        let mut devices = Devices::default();
        press(&mut devices, KeyCode::D);
        devices.window_minimized_event();
        assert_eq!(next_ticks(&mut devices, Button::Right), [true, false, false]);
        // X11 calls this one a repeat.
        devices.key_down_event(KeyCode::D, KeyMods::default(), true);
        assert_eq!(next_ticks(&mut devices, Button::Right), [true]);
    }

    #[test]
    fn the_key_that_leaves_a_menu_does_not_jump_but_a_held_direction_still_steers() {
        let mut devices = Devices::default();
        press(&mut devices, KeyCode::Space);
        press(&mut devices, KeyCode::D);
        devices.screen_changed();
        press(&mut devices, KeyCode::Space);
        assert_eq!(devices.take_buttons(), Button::Right);
        release(&mut devices, KeyCode::Space);
        press(&mut devices, KeyCode::Space);
        assert_eq!(devices.take_buttons(), Button::Right | Button::Jump);
    }
}
