//! What a player can ask of a screen or the window, as opposed to the ghost.

use super::bindings::Input;
use super::shortcuts::Command;
use crate::level::Direction;
use crate::sim::Pixel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Confirm,
    Back,
    Restart,
    /// Tab, or a pad's West button. Each screen gives it a meaning.
    Secondary,
    /// E, or a pad's Select button, in the same way.
    Tertiary,
    /// The mouse, in canvas pixels.
    Point(Pixel),
    Click(Pixel),
    Scroll(Direction),
    /// These four come only in [`Mode::Edit`].
    RightClick(Pixel),
    /// The middle button, or the left with Space held.
    Grab(Pixel),
    Release,
    Command(Command),
    /// These two come only in [`Mode::Type`].
    Type(char),
    Backspace,
    /// Only in [`Mode::Capture`].
    Captured(Input),
    ToggleDebug,
    ToggleFullscreen,
    FocusLost,
    PadLost,
}

/// What the screen on top wants keys to mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Menu,
    /// Keys control the ghost, and the only action is pausing.
    Play,
    /// Waiting for a key to bind.
    Capture,
    Edit,
    /// Keys are letters.
    Type,
}
