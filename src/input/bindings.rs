//! Which key does what.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::action::Action;
use crate::level::Direction;
use crate::sim::Button;

/// Letters follow the keyboard layout on X11, so the arrows always work as well.
pub fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::A | KeyCode::Left => Button::Left,
        KeyCode::D | KeyCode::Right => Button::Right,
        KeyCode::Space | KeyCode::W | KeyCode::Up => Button::Jump,
        KeyCode::S | KeyCode::Down => Button::Down,
        KeyCode::E | KeyCode::X => Button::Use,
        KeyCode::R => Button::Restart,
        _ => return None,
    })
}

/// What to print on a button's key caps.
pub fn key_names(button: Button) -> &'static [&'static str] {
    match button {
        Button::Left => &["A", "←"],
        Button::Right => &["D", "→"],
        Button::Jump => &["Space"],
        Button::Down => &["S", "↓"],
        Button::Use => &["E"],
        Button::Restart => &["R"],
    }
}

pub fn action(key: KeyCode, modifiers: KeyMods) -> Option<Action> {
    Some(match key {
        KeyCode::Enter if modifiers.alt => Action::ToggleFullscreen,
        KeyCode::F11 => Action::ToggleFullscreen,
        KeyCode::F3 => Action::ToggleDebug,
        KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Action::Confirm,
        KeyCode::Escape => Action::Back,
        KeyCode::R => Action::Restart,
        KeyCode::W | KeyCode::Up => Action::Move(Direction::Up),
        KeyCode::D | KeyCode::Right => Action::Move(Direction::Right),
        KeyCode::S | KeyCode::Down => Action::Move(Direction::Down),
        KeyCode::A | KeyCode::Left => Action::Move(Direction::Left),
        _ => return None,
    })
}
