//! What a player can ask of a screen or the window, as opposed to the ghost.

use crate::level::Direction;
use crate::sim::Pixel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Confirm,
    Back,
    Restart,
    /// The mouse, in canvas pixels.
    Point(Pixel),
    Click(Pixel),
    ToggleDebug,
    ToggleFullscreen,
    FocusLost,
}
