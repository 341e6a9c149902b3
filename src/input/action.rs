//! What a player can ask of a screen or the window, as opposed to the ghost.

use super::bindings::Input;
use super::shortcuts::Command;
use super::text_keys::TextEdit;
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
    /// These two come only in [`Mode::Edit`].
    RightClick(Pixel),
    /// The middle button, or the left with Space held.
    Grab(Pixel),
    /// These two come only in [`Mode::Edit`] and [`Mode::Type`].
    ShiftClick(Pixel),
    /// Of a mouse button.
    Release,
    /// Outside [`Mode::Edit`], only the few that mean something there.
    Command(Command),
    /// These three come only in [`Mode::Type`], but for digits, which come in a menu too.
    Type(char),
    Backspace,
    Text(TextEdit),
    /// Only in [`Mode::Capture`].
    Captured(Input),
    ToggleDebug,
    ToggleFullscreen,
    FocusLost,
    PadLost,
}

impl Action {
    /// The same action, with its place changed if it is the mouse's.
    pub fn map_pixel(mut self, change: impl FnOnce(Pixel) -> Pixel) -> Self {
        if let Self::Point(pixel)
        | Self::Click(pixel)
        | Self::ShiftClick(pixel)
        | Self::RightClick(pixel)
        | Self::Grab(pixel)
        | Self::Text(TextEdit::SelectWord(pixel)) = &mut self
        {
            *pixel = change(*pixel);
        }
        self
    }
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
