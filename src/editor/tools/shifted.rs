//! What a press does with Shift held: the pencil shares a cell, and Adjust moves what it holds.

use super::{Gesture, Tool, ToolState, is_placed_singly};
use crate::editor::EntityKey;
use crate::editor::adjust::put_beside_others;
use crate::level::{Cause, Cell, EditableEntity, Placement};

impl ToolState {
    /// It may fail at once, if there is no room in the cell.
    pub fn press_with_shift(&mut self, cell: Cell, reach: i32) -> Result<(), Cause> {
        if self.would_share(cell) {
            let entity = EditableEntity::new(cell, self.brush.clone());
            self.edit(|document| put_beside_others(document, entity))?;
        }
        self.press(cell, reach);
        if let (Tool::Adjust, Some(Gesture::Adjusting(drag, _))) = (self.tool, &mut self.gesture) {
            drag.is_move = true;
        }
        Ok(())
    }

    /// A zone lies over anything without being told to, and a level has only one sun.
    fn would_share(&self, cell: Cell) -> bool {
        let (kind, level) = (self.brush.kind, self.document.level());
        let is_placing = self.is_painting() && self.tool == Tool::Pencil && !self.is_busy();
        let is_new = level.bounds().contains(cell) && EntityKey { cell, kind }.get(level).is_none();
        let may_share =
            kind.is_entity() && is_placed_singly(kind) && kind.placement() != Placement::Zone;
        is_placing && is_new && may_share && !self.document.has_its_only(kind)
    }
}
