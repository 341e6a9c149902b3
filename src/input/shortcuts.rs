//! The editor's commands, and their keys.

use macroquad::miniquad::{KeyCode, KeyMods};

use super::bindings::Device;
use super::key;
use super::layout::{KeyLabel, KeyLayout};
use super::prompts::KeyCap;
use crate::editor::{Flip, PalettePage, Tool};
use crate::sim::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tool(Tool),
    NextBrush(Side),
    Page(PalettePage),
    Flip(Flip),
    Foreground,
    /// Toward the back or the start, or the other way.
    Reorder(Side),
    Reroll,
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
enum Chord {
    Plain,
    /// Or Command, on a Mac.
    Ctrl,
    CtrlShift,
}

/// By letter, not position. The first for each command that the keyboard has is the one shown.
/// W, A, S and D are left free, since they pan.
const SHORTCUTS: &[(Chord, KeyCode, Command)] = &[
    (Chord::Plain, KeyCode::B, Command::Tool(Tool::Pencil)),
    (Chord::Plain, KeyCode::R, Command::Tool(Tool::Rectangle)),
    (Chord::Plain, KeyCode::F, Command::Tool(Tool::Fill)),
    (Chord::Plain, KeyCode::E, Command::Tool(Tool::Eraser)),
    (Chord::Plain, KeyCode::I, Command::Tool(Tool::Picker)),
    (Chord::Plain, KeyCode::M, Command::Tool(Tool::Select)),
    (Chord::Plain, KeyCode::J, Command::Tool(Tool::Adjust)),
    (Chord::Plain, KeyCode::LeftBracket, Command::NextBrush(Side::Left)),
    (Chord::Plain, KeyCode::RightBracket, Command::NextBrush(Side::Right)),
    (Chord::Plain, KeyCode::PageUp, Command::NextBrush(Side::Left)),
    (Chord::Plain, KeyCode::PageDown, Command::NextBrush(Side::Right)),
    (Chord::Plain, KeyCode::G, Command::Page(PalettePage::Tiles)),
    (Chord::Plain, KeyCode::N, Command::Page(PalettePage::Scenery)),
    (Chord::Plain, KeyCode::U, Command::Page(PalettePage::Mood)),
    (Chord::Plain, KeyCode::P, Command::Page(PalettePage::Waypoints)),
    (Chord::Plain, KeyCode::X, Command::Flip(Flip::Sideways)),
    (Chord::Plain, KeyCode::Y, Command::Flip(Flip::UpsideDown)),
    (Chord::Plain, KeyCode::K, Command::Foreground),
    (Chord::Plain, KeyCode::Comma, Command::Reorder(Side::Left)),
    (Chord::Plain, KeyCode::Period, Command::Reorder(Side::Right)),
    (Chord::Plain, KeyCode::Q, Command::Reroll),
    (Chord::Ctrl, KeyCode::Z, Command::Undo),
    (Chord::Ctrl, KeyCode::Y, Command::Redo),
    (Chord::CtrlShift, KeyCode::Z, Command::Redo),
    (Chord::Ctrl, KeyCode::X, Command::Cut),
    (Chord::Ctrl, KeyCode::C, Command::Copy),
    (Chord::Ctrl, KeyCode::V, Command::Paste),
    (Chord::Ctrl, KeyCode::A, Command::SelectAll),
    (Chord::Plain, KeyCode::Delete, Command::Delete),
    (Chord::Plain, KeyCode::Backspace, Command::Delete),
    (Chord::Ctrl, KeyCode::S, Command::Save),
    (Chord::CtrlShift, KeyCode::S, Command::SaveAs),
    (Chord::Ctrl, KeyCode::N, Command::New),
    (Chord::Ctrl, KeyCode::O, Command::Open),
    (Chord::Plain, KeyCode::Enter, Command::Test),
    (Chord::Plain, KeyCode::KpEnter, Command::Test),
    (Chord::Plain, KeyCode::F5, Command::Test),
    (Chord::Plain, KeyCode::T, Command::TestHere),
    (Chord::Plain, KeyCode::V, Command::Solution),
    (Chord::Plain, KeyCode::O, Command::ToggleMarks),
    (Chord::Plain, KeyCode::Equal, Command::ZoomIn),
    (Chord::Plain, KeyCode::KpAdd, Command::ZoomIn),
    (Chord::Plain, KeyCode::Minus, Command::ZoomOut),
    (Chord::Plain, KeyCode::KpSubtract, Command::ZoomOut),
    (Chord::Plain, KeyCode::Key0, Command::ZoomToFit),
    (Chord::Plain, KeyCode::Home, Command::ZoomToFit),
    (Chord::Plain, KeyCode::L, Command::Level),
    (Chord::Plain, KeyCode::F1, Command::Help),
    (Chord::Plain, KeyCode::H, Command::Help),
];

impl Command {
    pub(super) fn for_key(key: KeyCode, modifiers: KeyMods) -> Option<Self> {
        let chord = match (modifiers.ctrl || modifiers.logo, modifiers.shift) {
            (false, _) => Chord::Plain,
            (true, false) => Chord::Ctrl,
            (true, true) => Chord::CtrlShift,
        };
        let shortcut = SHORTCUTS.iter().find(|shortcut| (shortcut.0, shortcut.1) == (chord, key));
        shortcut.map(|shortcut| shortcut.2)
    }

    pub fn caps(self, layout: &KeyLayout) -> Vec<KeyCap> {
        let is_at_hand = |key| layout.position_of(key).is_some();
        let shortcut = SHORTCUTS.iter().find(|it| it.2 == self && is_at_hand(it.1));
        let &(chord, key, _) = shortcut.unwrap_or(&(Chord::Plain, KeyCode::Escape, self));
        let ctrl = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        let labels = [ctrl, "Shift"].into_iter().take(chord as usize).chain([key::label(key)]);
        labels
            .map(|label| KeyCap { label: KeyLabel::Name(label), device: Device::Keyboard })
            .collect()
    }
}
