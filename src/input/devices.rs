//! Tracks the keyboard, the mouse and the pads, and queues their events.

use std::collections::VecDeque;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::action::{Action, Mode};
use super::bindings::{Bindings, Device, Input};
use super::control::{Control, HeldControls};
use super::latch::Latch;
use super::layout::KeyLayout;
use super::menu_keys;
use super::pad::{PadEvent, PadInput, PadStates};
use super::prompts::ActiveDevice;
use super::shortcuts::Command;
use super::text_keys::TextEdit;
use super::wheel::Wheel;
use crate::level::Direction;
use crate::scene::Point;
use crate::sim::{Pixel, Ticks};

/// A direction, Undo or Backspace that is held repeats after this long.
const REPEAT_DELAY: Ticks = Ticks(22);
const REPEAT_PERIOD: Ticks = Ticks(5);
/// The same in a text field: 30 a second, as desktops do.
const TYPING_REPEAT_PERIOD: Ticks = Ticks(2);

/// These pan the view up while Look is held, unless they are bound to something.
const UP_INPUTS: [Input; 3] =
    [Input::Key(KeyCode::Up), Input::Pad(PadInput::Up), Input::Pad(PadInput::StickUp)];

/// A click this soon after one that changed the screen is the rest of a double-click.
const DOUBLE_CLICK: Ticks = Ticks(20);

enum InputEvent {
    Press(Input, KeyMods),
    /// In physical window pixels.
    Motion(Point),
    Button(MouseButton, Point),
    Action(Action),
}

struct KeyRepeat {
    input: Input,
    modifiers: KeyMods,
    period: Ticks,
    /// Until the next press.
    left: Ticks,
}

#[derive(Default)]
pub struct Devices {
    bindings: Bindings,
    layout: KeyLayout,
    pads: PadStates,
    wheel: Wheel,
    active_device: ActiveDevice,
    /// Pads report to every program at once, so they are ignored while this is set.
    is_out_of_focus: bool,
    /// Our own list: the window's misses a key that was released while it was out of focus.
    held: Vec<Input>,
    /// The input that last caused an action, if it is still down, and the mode that it was in.
    acting: Option<(Input, Mode)>,
    /// An input that changed the screen does nothing more until it is pressed again.
    consumed: Option<Input>,
    repeating: Option<KeyRepeat>,
    /// Where the last click was, and how much longer another there would be a double-click.
    last_click: Option<(Pixel, Ticks)>,
    has_click_changed_screen: bool,
    latch: Latch,
    /// Whether the latch was last given the right stick's directions.
    is_stick_looking: bool,
    events: VecDeque<InputEvent>,
}

impl Devices {
    pub fn rebind(&mut self, bindings: &Bindings) {
        if self.bindings != *bindings {
            self.bindings = bindings.clone();
            self.latch.reset(self.controls());
        }
    }

    pub fn has_focus(&self) -> bool {
        !self.is_out_of_focus
    }

    /// No release will come for the keys that are down when the focus goes.
    pub fn set_focus(&mut self, has_focus: bool) {
        if self.has_focus() && !has_focus {
            self.release_all(Device::Keyboard);
            self.release_all(Device::Pad);
            self.events.push_back(InputEvent::Action(Action::FocusLost));
        }
        self.is_out_of_focus = !has_focus;
        self.update_latch();
    }

    pub fn release_all(&mut self, device: Device) {
        for input in self.held.clone().into_iter().filter(|input| input.device() == device) {
            self.release(input);
        }
    }

    pub fn layout(&self) -> &KeyLayout {
        &self.layout
    }

    pub fn set_layout(&mut self, layout: KeyLayout) {
        self.layout = layout;
    }

    /// Whether anything is held, or has happened that has not been taken yet.
    pub fn has_input(&self) -> bool {
        !self.held.is_empty() || !self.events.is_empty()
    }

    pub fn active_device(&self) -> ActiveDevice {
        self.active_device
    }

    /// The controls for the next tick.
    pub fn tick(&mut self) -> HeldControls {
        if let Some(KeyRepeat { input, modifiers, period, left }) = &mut self.repeating {
            left.count_down();
            if *left == Ticks::ZERO {
                *left = *period;
                self.events.push_back(InputEvent::Press(*input, *modifiers));
            }
        }
        self.wheel.tick();
        if let Some((_, left)) = &mut self.last_click {
            left.count_down();
        }
        self.last_click.take_if(|(_, left)| *left == Ticks::ZERO);
        self.latch.take()
    }

    /// One at a time, since each may bring up a screen with another mode.
    pub fn next_action(
        &mut self,
        mode: Mode,
        to_canvas: impl Fn(Point) -> Pixel,
    ) -> Option<Action> {
        self.repeating.take_if(|_| mode == Mode::Capture);
        loop {
            // The key that has brought up a field does not also type in it.
            let is_typing = mode == Mode::Type && self.acting.is_none_or(|it| it.1 == Mode::Type);
            let action = match self.events.pop_front()? {
                InputEvent::Press(input, modifiers) => self.action_for(input, modifiers, mode),
                InputEvent::Motion(point) => Some(Action::Point(to_canvas(point))),
                InputEvent::Button(button, point) => self.click(button, to_canvas(point), mode),
                InputEvent::Action(Action::Type(digit @ '0'..='9')) if mode == Mode::Menu => {
                    Some(Action::Type(digit))
                }
                InputEvent::Action(Action::Type(_)) if !is_typing => None,
                InputEvent::Action(Action::Release) if !matches!(mode, Mode::Edit | Mode::Type) => {
                    None
                }
                InputEvent::Action(action) => Some(action),
            };
            if action.is_some() {
                return action;
            }
        }
    }

    fn action_for(&mut self, input: Input, modifiers: KeyMods, mode: Mode) -> Option<Action> {
        let action = menu_keys::action(input, modifiers, mode, &self.bindings, &self.layout)?;
        match action {
            _ if !self.held.contains(&input) => {}
            Action::Move(_)
            | Action::Backspace
            | Action::Text(TextEdit::Move(..) | TextEdit::Select(..) | TextEdit::Delete(..))
            | Action::Command(Command::Undo | Command::Redo) => {
                let period = if mode == Mode::Type { TYPING_REPEAT_PERIOD } else { REPEAT_PERIOD };
                let same = self.repeating.take().filter(|repeat| repeat.input == input);
                self.repeating =
                    same.or(Some(KeyRepeat { input, modifiers, period, left: REPEAT_DELAY }));
            }
            _ => self.acting = Some((input, mode)),
        }
        Some(action)
    }

    fn click(&mut self, button: MouseButton, pixel: Pixel, mode: Mode) -> Option<Action> {
        let last = self.last_click.replace((pixel, DOUBLE_CLICK)).map(|(at, _)| at);
        let is_double =
            last.is_some_and(|at| (at.x - pixel.x).abs().max((at.y - pixel.y).abs()) <= 1);
        if std::mem::take(&mut self.has_click_changed_screen)
            && is_double
            && button == MouseButton::Left
        {
            return None;
        }
        let is_held = |key| self.held.contains(&Input::Key(key));
        let with_space = is_held(KeyCode::Space);
        let with_shift = is_held(KeyCode::LeftShift) || is_held(KeyCode::RightShift);
        Some(match (button, mode) {
            (MouseButton::Left, Mode::Edit) if with_space => Action::Grab(pixel),
            (MouseButton::Middle, Mode::Edit) => Action::Grab(pixel),
            (MouseButton::Right, Mode::Edit) => Action::RightClick(pixel),
            (MouseButton::Left, Mode::Edit | Mode::Type) if with_shift => Action::ShiftClick(pixel),
            (MouseButton::Left, Mode::Type) if is_double => {
                let select = Action::Text(TextEdit::SelectWord(pixel));
                self.events.push_front(InputEvent::Action(select));
                Action::Click(pixel)
            }
            // People try it for a menu with Paste, and must not lose what they have typed.
            (MouseButton::Right, Mode::Type) => return None,
            (MouseButton::Left, _) => Action::Click(pixel),
            (MouseButton::Right, _) => Action::Back,
            _ => return None,
        })
    }

    /// Call when an action has changed the screen, so that choosing "Resume" does not also jump.
    pub fn screen_changed(&mut self) {
        (self.consumed, self.repeating) = (self.acting.map(|it| it.0), None);
        self.has_click_changed_screen = self.last_click.is_some();
        self.latch.reset(self.controls());
    }

    pub fn pad_event(&mut self, event: PadEvent) {
        let (before, was_in_use) = (self.pads.down(), self.pads.last_touched());
        self.pads.apply(event);
        let now = self.pads.down();
        for input in before - now {
            self.release(Input::Pad(input));
        }
        if self.has_focus() {
            for input in now - before {
                self.press(Input::Pad(input), KeyMods::default());
            }
        }
        // The right stick is no input, so its changes have not been passed on yet.
        self.update_latch();
        match self.pads.last_touched() {
            Some(family) => self.active_device.family = family,
            None if was_in_use.is_some() && self.active_device.device == Device::Pad => {
                self.active_device.device = Device::Keyboard;
                self.events.push_back(InputEvent::Action(Action::PadLost));
            }
            None => {}
        }
    }

    fn press(&mut self, input: Input, modifiers: KeyMods) {
        if !self.held.contains(&input) {
            self.held.push(input);
            self.active_device.device = input.device();
            // Alt+Enter is for the window, and must not also drop a lantern.
            if modifiers.alt && input == Input::Key(KeyCode::Enter) {
                self.consumed = Some(input);
            }
            self.update_latch();
            self.events.push_back(InputEvent::Press(input, modifiers));
        }
    }

    fn release(&mut self, input: Input) {
        self.held.retain(|&held| held != input);
        self.acting.take_if(|acting| acting.0 == input);
        self.consumed.take_if(|consumed| *consumed == input);
        self.repeating.take_if(|repeat| repeat.input == input);
        self.update_latch();
    }

    fn update_latch(&mut self) {
        let (buttons, all) = (self.button_controls(), self.controls());
        // The stick's directions are let go first, so that the same one on a button is a new press.
        if std::mem::replace(&mut self.is_stick_looking, all != buttons) && all == buttons {
            self.latch.set(buttons & Control::Look);
        }
        self.latch.set(all);
    }

    fn button_controls(&self) -> HeldControls {
        let live = self.held.iter().filter(|&&input| Some(input) != self.consumed);
        let mut controls: HeldControls =
            live.clone().filter_map(|&input| self.bindings.control(input)).collect();
        let mut unbound = live.filter(|&&input| self.bindings.control(input).is_none());
        if controls.contains(Control::Look) && unbound.any(|input| UP_INPUTS.contains(input)) {
            controls |= Control::toward(Direction::Up);
        }
        controls
    }

    /// With the right stick's.
    fn controls(&self) -> HeldControls {
        let mut controls = self.button_controls();
        // Only by itself, so that a brush against the stick never stops a running ghost.
        if controls.is_subset(Control::Look.into()) && self.has_focus() {
            for direction in self.pads.right_stick() {
                controls |= Control::Look | Control::toward(direction);
            }
        }
        controls
    }
}

impl EventHandler for Devices {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.is_out_of_focus = false;
        self.press(Input::Key(key), modifiers);
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.release(Input::Key(key));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push_back(InputEvent::Motion(Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.push_back(InputEvent::Button(button, Point::new(x, y)));
    }

    fn mouse_button_up_event(&mut self, _button: MouseButton, _x: f32, _y: f32) {
        self.events.push_back(InputEvent::Action(Action::Release));
    }

    /// Ctrl with Alt is how Windows reports AltGr.
    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        let is_a_shortcut = modifiers.logo || modifiers.ctrl && !modifiers.alt;
        // macOS sends the arrows and function keys as characters for private use.
        if !is_a_shortcut && !('\u{e000}'..='\u{f8ff}').contains(&character) {
            self.events.push_back(InputEvent::Action(Action::Type(character)));
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        self.events.extend(self.wheel.turn(y).map(Action::Scroll).map(InputEvent::Action));
    }
}
