//! The editor's commands, and their keys.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::bindings::Device;
use super::key;
use super::prompts::Cap;
use crate::editor::Tool;
use crate::sim::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tool(Tool),
    NextBrush(Side),
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    SelectAll,
    Delete,
    Save,
    SaveAs,
    New,
    Open,
    Test,
    TestHere,
    Solution,
    ToggleMarks,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Level,
    Help,
    Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum With {
    Nothing,
    /// Or Command, on a Mac.
    Ctrl,
    CtrlShift,
}

/// The first for each command is the one that is shown.
const SHORTCUTS: &[(With, KeyCode, Command)] = &[
    (With::Nothing, KeyCode::B, Command::Tool(Tool::Pencil)),
    (With::Nothing, KeyCode::R, Command::Tool(Tool::Rectangle)),
    (With::Nothing, KeyCode::F, Command::Tool(Tool::Fill)),
    (With::Nothing, KeyCode::E, Command::Tool(Tool::Eraser)),
    (With::Nothing, KeyCode::I, Command::Tool(Tool::Picker)),
    (With::Nothing, KeyCode::M, Command::Tool(Tool::Select)),
    (With::Nothing, KeyCode::J, Command::Tool(Tool::Adjust)),
    (With::Nothing, KeyCode::LeftBracket, Command::NextBrush(Side::Left)),
    (With::Nothing, KeyCode::RightBracket, Command::NextBrush(Side::Right)),
    (With::Ctrl, KeyCode::Z, Command::Undo),
    (With::Ctrl, KeyCode::Y, Command::Redo),
    (With::CtrlShift, KeyCode::Z, Command::Redo),
    (With::Ctrl, KeyCode::X, Command::Cut),
    (With::Ctrl, KeyCode::C, Command::Copy),
    (With::Ctrl, KeyCode::V, Command::Paste),
    (With::Ctrl, KeyCode::A, Command::SelectAll),
    (With::Nothing, KeyCode::Delete, Command::Delete),
    (With::Nothing, KeyCode::Backspace, Command::Delete),
    (With::Ctrl, KeyCode::S, Command::Save),
    (With::CtrlShift, KeyCode::S, Command::SaveAs),
    (With::Ctrl, KeyCode::N, Command::New),
    (With::Ctrl, KeyCode::O, Command::Open),
    (With::Nothing, KeyCode::Enter, Command::Test),
    (With::Nothing, KeyCode::KpEnter, Command::Test),
    (With::Nothing, KeyCode::F5, Command::Test),
    (With::Nothing, KeyCode::T, Command::TestHere),
    (With::Nothing, KeyCode::V, Command::Solution),
    (With::Nothing, KeyCode::O, Command::ToggleMarks),
    (With::Nothing, KeyCode::Equal, Command::ZoomIn),
    (With::Nothing, KeyCode::KpAdd, Command::ZoomIn),
    (With::Nothing, KeyCode::Minus, Command::ZoomOut),
    (With::Nothing, KeyCode::KpSubtract, Command::ZoomOut),
    (With::Nothing, KeyCode::Key0, Command::ZoomToFit),
    (With::Nothing, KeyCode::Home, Command::ZoomToFit),
    (With::Nothing, KeyCode::L, Command::Level),
    (With::Nothing, KeyCode::F1, Command::Help),
    (With::Nothing, KeyCode::H, Command::Help),
];

impl Command {
    pub(super) fn for_key(key: KeyCode, modifiers: KeyMods) -> Option<Self> {
        let with = match (modifiers.ctrl || modifiers.logo, modifiers.shift) {
            (false, _) => With::Nothing,
            (true, false) => With::Ctrl,
            (true, true) => With::CtrlShift,
        };
        SHORTCUTS
            .iter()
            .find(|shortcut| (shortcut.0, shortcut.1) == (with, key))
            .map(|shortcut| shortcut.2)
    }

    pub fn caps(self) -> Vec<Cap> {
        let shortcut = SHORTCUTS.iter().find(|shortcut| shortcut.2 == self);
        let (with, key) =
            shortcut.map_or((With::Nothing, KeyCode::Escape), |shortcut| (shortcut.0, shortcut.1));
        let ctrl = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        let held = [ctrl, "Shift"].into_iter().take(with as usize);
        held.chain([key::label(key)]).map(|label| Cap { label, device: Device::Keyboard }).collect()
    }
}
