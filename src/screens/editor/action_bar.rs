//! The row of buttons beside a selection, a piece of scenery, still water or a waypoint.

use strum::VariantArray;

use super::EditorScreen;
use super::buttons::{EditorButton as Button, PlacedButton, ROW_HEIGHT, lay_out, needed_width};
use crate::editor::{Flip, Overlay};
use crate::level::WaypointKind;
use crate::screens::shared::*;

// Both in pixels.
const GAP: i32 = 5;
/// Kept clear at the top of the view, for the verdict and the file's name.
const LABELS_HEIGHT: i32 = 20;

const FLIPS: [Button; 2] = [
    Button::Command(Command::Flip(Flip::Sideways)),
    Button::Command(Command::Flip(Flip::UpsideDown)),
];

impl EditorScreen {
    /// It is out of the way during a drag, and stays in one place while a paste follows the pointer.
    pub(super) fn action_buttons(&self, words: &Words) -> Vec<PlacedButton> {
        let (tools, view) = (&self.tools, self.layout.view);
        let chosen = tools.chosen.and_then(|it| Some((it, it.region(tools.document.level())?)));
        let (buttons, target) = match (tools.selection, chosen) {
            _ if tools.is_dragging() || self.open_kit().is_some() => return Vec::new(),
            _ if tools.is_pasting() => (FLIPS.to_vec(), view),
            (Some(selection), _) => {
                let edits = [Command::Copy, Command::Cut, Command::Delete].map(Button::Command);
                ([&FLIPS[..], &edits].concat(), self.camera.rect_of(selection))
            }
            (_, Some((overlay, cells))) => (actions_for(overlay), self.camera.rect_of(cells)),
            _ => return Vec::new(),
        };
        let Some(target) = target.intersection(view) else { return Vec::new() };
        let columns = Vec::from_iter(buttons.chunks(1));
        let size = Size::new(needed_width(&columns, words), ROW_HEIGHT);
        lay_out(&columns, beside(target, size, view), words)
    }
}

fn actions_for(overlay: Overlay) -> Vec<Button> {
    let sides = [Side::Left, Side::Right];
    let mut buttons = match overlay {
        Overlay::Scenery(_) => {
            let reorders = sides.map(|side| Button::Command(Command::Reorder(side)));
            [[Button::FlipPiece, Button::Command(Command::Foreground)], reorders].concat()
        }
        Overlay::Water(_) => Vec::new(),
        Overlay::Waypoint(_) => {
            let kinds = WaypointKind::VARIANTS.iter().copied().map(Button::ChangeWaypoint);
            sides.map(Button::MoveWaypoint).into_iter().chain(kinds).collect()
        }
    };
    buttons.push(Button::Remove);
    buttons
}

/// Under the target, or else over it, or else at the bottom of the view.
fn beside(target: Rect, size: Size, view: Rect) -> Rect {
    let room = Rect { top: view.top + LABELS_HEIGHT, ..view }.grown(-2);
    let lowest = room.bottom - size.height;
    let tops = [target.bottom + GAP, target.top - GAP - size.height];
    let top = tops.into_iter().find(|top| (room.top..=lowest).contains(top)).unwrap_or(lowest);
    let left = (target.centre().x - size.width / 2).min(room.right - size.width).max(room.left);
    Rect::new(Pixel::new(left, top), size)
}
