//! What to print for a control or an action, on the device that the player last touched.

use macroquad::miniquad::KeyCode;

use super::action::Action;
use super::bindings::{Bindings, Device, Input};
use super::control::{Control, HeldControls};
use super::layout::{KeyLabel, KeyLayout};
use super::pad::{PadFamily, PadInput};
use super::text_keys::TextEdit;
use crate::level::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCap {
    pub label: KeyLabel,
    pub device: Device,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActiveDevice {
    pub device: Device,
    /// Of the last pad that was touched.
    pub family: PadFamily,
}

#[derive(Clone, Copy)]
pub struct Prompts<'a> {
    pub bindings: &'a Bindings,
    pub active_device: ActiveDevice,
    pub layout: &'a KeyLayout,
}

impl Prompts<'_> {
    pub fn cap(self, input: Input) -> KeyCap {
        let label = match input {
            Input::Key(key) => self.layout.label(key),
            Input::Pad(input) => KeyLabel::Name(input.label(self.active_device.family)),
        };
        KeyCap { label, device: input.device() }
    }

    /// Its first input, and the second too if that is an arrow key.
    pub fn control(self, control: Control) -> Vec<KeyCap> {
        let is_arrow =
            |input| matches!(input, Input::Key(KeyCode::Left | KeyCode::Right | KeyCode::Down));
        let inputs =
            self.bindings.inputs(control, self.active_device.device).into_iter().enumerate();
        let shown = inputs.filter(|&(slot, input)| slot == 0 || is_arrow(input));
        shown.map(|(_, input)| self.cap(input)).collect()
    }

    /// For the `{jump}` of a sign.
    pub fn named(self, name: &str) -> Option<Vec<KeyCap>> {
        let control =
            HeldControls::all().iter().find(|control| control.name().eq_ignore_ascii_case(name));
        control.map(|control| self.control(control))
    }

    pub fn pause(self) -> KeyCap {
        self.either(KeyCode::Escape, PadInput::Start)
    }

    /// In a menu.
    pub fn action(self, action: Action) -> Option<KeyCap> {
        Some(match action {
            Action::Confirm => self.either(KeyCode::Space, PadInput::South),
            Action::Back => self.either(KeyCode::Escape, PadInput::East),
            Action::Restart => self.either(KeyCode::R, PadInput::North),
            Action::Secondary => self.either(KeyCode::Tab, PadInput::West),
            Action::Tertiary => self.either(KeyCode::E, PadInput::Select),
            Action::Move(Direction::Up) => self.either(KeyCode::Up, PadInput::Up),
            Action::Move(Direction::Right) => self.either(KeyCode::Right, PadInput::Right),
            Action::Move(Direction::Down) => self.either(KeyCode::Down, PadInput::Down),
            Action::Move(Direction::Left) => self.either(KeyCode::Left, PadInput::Left),
            _ => return None,
        })
    }

    /// In a text field, where Space is a letter.
    pub fn while_typing(self, action: Action) -> Vec<KeyCap> {
        let enter = self.either(KeyCode::Enter, PadInput::South);
        match (action, self.active_device.device) {
            (Action::Text(TextEdit::Finish), Device::Keyboard) => {
                let ctrl = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
                vec![KeyCap { label: KeyLabel::Name(ctrl), ..enter }, enter]
            }
            (Action::Text(TextEdit::Reorder(_)), Device::Keyboard) => {
                [KeyCode::LeftAlt, KeyCode::Up, KeyCode::Down]
                    .map(|key| self.cap(Input::Key(key)))
                    .into()
            }
            (Action::Confirm | Action::Text(TextEdit::Finish), _) => vec![enter],
            _ => Vec::from_iter(self.action(action)),
        }
    }

    fn either(self, key: KeyCode, button: PadInput) -> KeyCap {
        self.cap(match self.active_device.device {
            Device::Keyboard => Input::Key(key),
            Device::Pad => Input::Pad(button),
        })
    }
}
