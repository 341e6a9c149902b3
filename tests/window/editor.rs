//! Where things are in the editor, as it opens on a new level, and the mouse that works them.

use super::desktop::Desktop;

/// In the window's pixels, two to one of the canvas's.
pub type Position = (i32, i32);

pub const MENU: Position = (46, 20);
pub const WISP: Position = (520, 702);
pub const PURSUER: Position = (1080, 668);
pub const CHARACTER: Position = (1080, 702);
pub const TRIGGER: Position = (1220, 634);

pub fn cell(column: i32, row: i32) -> Position {
    (80 + 32 * column, 82 + 32 * row)
}

impl Desktop {
    pub fn click(&self, at: Position) {
        self.drag(1, at, at);
    }

    /// Button 1 is the left, and 3 the right.
    pub fn drag(&self, button: u8, from: Position, to: Position) {
        let point =
            |(x, y)| self.send(&format!("getactivewindow mousemove --window %1 {x} {y} sleep 0.1"));
        point(from);
        self.send(&format!("mousedown {button} sleep 0.1"));
        point(to);
        self.send(&format!("mouseup {button} sleep 0.2"));
    }
}
