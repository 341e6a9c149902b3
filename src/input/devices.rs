//! Follows the keyboard, the mouse and the pads.

use std::collections::VecDeque;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::action::{Action, Mode};
use super::bindings::{Bindings, Device, Input};
use super::control::Held;
use super::latch::Latch;
use super::menu_keys;
use super::pad::{PadEvent, PadStates};
use super::prompts::InUse;
use crate::level::Direction;
use crate::scene::Point;
use crate::sim::{Pixel, Ticks};

/// A direction that is held in a menu repeats after this long.
const REPEAT_DELAY: Ticks = Ticks(22);
const REPEAT_PERIOD: Ticks = Ticks(5);

enum Report {
    Press(Input, KeyMods),
    /// In physical window pixels.
    Mouse(fn(Pixel) -> Action, Point),
    Action(Action),
}

#[derive(Default)]
pub struct Devices {
    bindings: Bindings,
    pads: PadStates,
    in_use: InUse,
    /// Our own list: the window's misses a key that was released while it was out of focus.
    held: Vec<Input>,
    /// The input that last worked a menu, if it is still down.
    acting: Option<Input>,
    /// An input that changed the screen does nothing more until it is pressed again.
    spent: Option<Input>,
    repeating: Option<(Input, Ticks)>,
    latch: Latch,
    reports: VecDeque<Report>,
}

impl Devices {
    pub fn rebind(&mut self, bindings: &Bindings) {
        if self.bindings != *bindings {
            self.bindings = bindings.clone();
            self.latch.reset(self.controls());
        }
    }

    pub fn in_use(&self) -> InUse {
        self.in_use
    }

    /// The controls for the next tick.
    pub fn tick(&mut self) -> Held {
        if let Some((input, left)) = &mut self.repeating {
            left.count_down();
            if *left == Ticks::ZERO {
                *left = REPEAT_PERIOD;
                self.reports.push_back(Report::Press(*input, KeyMods::default()));
            }
        }
        self.latch.take()
    }

    /// One at a time, since each may bring up a screen with another mode.
    pub fn next_action(
        &mut self,
        mode: Mode,
        to_canvas: impl Fn(Point) -> Pixel,
    ) -> Option<Action> {
        loop {
            let (input, modifiers) = match self.reports.pop_front()? {
                Report::Press(input, modifiers) => (input, modifiers),
                Report::Mouse(action, point) => return Some(action(to_canvas(point))),
                Report::Action(action) => return Some(action),
            };
            let Some(action) = menu_keys::action(input, modifiers, mode, &self.bindings) else {
                continue;
            };
            match (action, self.held.contains(&input)) {
                (Action::Move(_), true)
                    if self.repeating.is_none_or(|(other, _)| other != input) =>
                {
                    self.repeating = Some((input, REPEAT_DELAY));
                }
                (Action::Move(_), _) | (_, false) => {}
                (_, true) => self.acting = Some(input),
            }
            return Some(action);
        }
    }

    /// Call when an action has changed the screen, so that choosing "Resume" does not also jump.
    pub fn screen_changed(&mut self) {
        (self.spent, self.repeating) = (self.acting, None);
        self.latch.reset(self.controls());
    }

    pub fn pad_event(&mut self, event: PadEvent) {
        let (before, was_in_use) = (self.pads.down(), self.pads.last_touched());
        self.pads.apply(event);
        let now = self.pads.down();
        (before - now).iter().for_each(|input| self.release(Input::Pad(input)));
        (now - before).iter().for_each(|input| self.press(Input::Pad(input), KeyMods::default()));
        match self.pads.last_touched() {
            Some(family) => self.in_use.family = family,
            None if was_in_use.is_some() && self.in_use.device == Device::Pad => {
                self.in_use.device = Device::Keyboard;
                self.reports.push_back(Report::Action(Action::PadLost));
            }
            None => {}
        }
    }

    fn press(&mut self, input: Input, modifiers: KeyMods) {
        if !self.held.contains(&input) {
            self.held.push(input);
            self.in_use.device = input.device();
            self.latch.set(self.controls());
            self.reports.push_back(Report::Press(input, modifiers));
        }
    }

    fn release(&mut self, input: Input) {
        self.held.retain(|&held| held != input);
        self.acting.take_if(|acting| *acting == input);
        self.spent.take_if(|spent| *spent == input);
        self.repeating.take_if(|(repeating, _)| *repeating == input);
        self.latch.set(self.controls());
    }

    fn controls(&self) -> Held {
        let live = self.held.iter().filter(|&&input| Some(input) != self.spent);
        live.filter_map(|&input| self.bindings.control(input)).collect()
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.press(Input::Key(key), modifiers);
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.release(Input::Key(key));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.reports.push_back(Report::Mouse(Action::Point, Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.reports.extend(match button {
            MouseButton::Left => Some(Report::Mouse(Action::Click, Point::new(x, y))),
            MouseButton::Right => Some(Report::Action(Action::Back)),
            _ => None,
        });
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let direction = if y > 0.0 { Direction::Up } else { Direction::Down };
        self.reports.extend((y != 0.0).then_some(Report::Action(Action::Scroll(direction))));
    }

    /// This is how the window reports losing focus. No release will come for the keys now down.
    fn window_minimized_event(&mut self) {
        let keys = self.held.clone().into_iter().filter(|input| input.device() == Device::Keyboard);
        keys.for_each(|key| self.release(key));
        self.reports.push_back(Report::Action(Action::FocusLost));
    }
}
