//! What a press means to a screen. The fixed keys come first, so no binding can lock a player out.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::action::{Action, Mode};
use super::bindings::{Bindings, Input};
use super::control::Control;
use super::layout::KeyLayout;
use super::pad::PadInput;
use super::shortcuts::Command;
use super::text_keys::{self, Customs};
use crate::level::Direction;

pub fn action(
    input: Input,
    modifiers: KeyMods,
    mode: Mode,
    bindings: &Bindings,
    layout: &KeyLayout,
) -> Option<Action> {
    let command = |key| Command::for_key(layout.by_letter(key), modifiers);
    let works_in_menus = |key| matches!(command(key), Some(Command::Save | Command::Paste));
    match (input, mode) {
        (Input::Key(KeyCode::Enter), _) if modifiers.alt => Some(Action::ToggleFullscreen),
        (Input::Key(KeyCode::F11), _) => Some(Action::ToggleFullscreen),
        (Input::Key(KeyCode::F3), _) => Some(Action::ToggleDebug),
        (Input::Key(KeyCode::Escape), _) => Some(Action::Back),
        (Input::Pad(PadInput::Start), Mode::Play | Mode::Capture) => Some(Action::Back),
        (_, Mode::Play) => None,
        (_, Mode::Capture) => input.name().map(|_| Action::Captured(input)),
        (Input::Key(key), Mode::Type) => {
            text_keys::action(key, modifiers, command(key), Customs::NATIVE)
        }
        (Input::Key(key), Mode::Edit) => in_editor(key, command(key), modifiers),
        (_, Mode::Edit | Mode::Type) => fixed(input),
        (Input::Key(key), Mode::Menu) if works_in_menus(key) => command(key).map(Action::Command),
        (_, Mode::Menu) => fixed(input).or_else(|| as_in_play(bindings.bound_to(input)?)),
    }
}

fn in_editor(key: KeyCode, command: Option<Command>, modifiers: KeyMods) -> Option<Action> {
    use KeyCode::{Down, Enter, KpEnter, Left, Right, Space, Up};
    let is_reserved = modifiers.ctrl || modifiers.logo || key == Space;
    match command {
        Some(command) => Some(Action::Command(command)),
        _ if is_reserved && !matches!(key, Enter | KpEnter | Up | Right | Down | Left) => None,
        _ => fixed(Input::Key(key)),
    }
}

fn fixed(input: Input) -> Option<Action> {
    use PadInput as Pad;
    let go = |direction| Some(Action::Move(direction));
    match input {
        Input::Key(key) => match key {
            KeyCode::Enter | KeyCode::KpEnter | KeyCode::Space => Some(Action::Confirm),
            KeyCode::Tab => Some(Action::Secondary),
            KeyCode::E => Some(Action::Tertiary),
            KeyCode::W | KeyCode::Up => go(Direction::Up),
            KeyCode::D | KeyCode::Right => go(Direction::Right),
            KeyCode::S | KeyCode::Down => go(Direction::Down),
            KeyCode::A | KeyCode::Left => go(Direction::Left),
            KeyCode::R => Some(Action::Restart),
            _ => None,
        },
        Input::Pad(input) => match input {
            Pad::South | Pad::Start => Some(Action::Confirm),
            Pad::East => Some(Action::Back),
            Pad::West => Some(Action::Secondary),
            Pad::Select => Some(Action::Tertiary),
            Pad::North => Some(Action::Restart),
            Pad::Up | Pad::StickUp => go(Direction::Up),
            Pad::Right | Pad::StickRight => go(Direction::Right),
            Pad::Down | Pad::StickDown => go(Direction::Down),
            Pad::Left | Pad::StickLeft => go(Direction::Left),
            _ => None,
        },
    }
}

/// The keys that are bound for play also work the menus.
fn as_in_play(control: Control) -> Option<Action> {
    Some(match control {
        Control::Left => Action::Move(Direction::Left),
        Control::Right => Action::Move(Direction::Right),
        Control::Down => Action::Move(Direction::Down),
        Control::Jump => Action::Confirm,
        Control::Restart => Action::Restart,
        Control::Use | Control::Rewind | Control::Look => return None,
    })
}
