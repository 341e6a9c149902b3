//! Scenery, still water and waypoints are placed, moved, reordered and removed.

use super::tests::tools;
use super::*;
use crate::level::limits::MAX_WATER;
use crate::level::{Cause, Cell, SceneryOption, WaypointKind};
use crate::sim::Side;

const GRID: &str = "P.......\n........\n........\n########\n";

impl ToolState {
    /// As the screen does it, with no picture under the pointer.
    pub(super) fn take_and_drag(&mut self, path: &[(i32, i32)]) -> Result<(), Cause> {
        let first = Cell::new(path[0].0, path[0].1);
        let Some(grip) = self.grip_at(first, None) else { return self.drag(path) };
        self.press_on(grip, first);
        for &(column, row) in &path[1..] {
            self.drag_to(Cell::new(column, row));
        }
        self.release()
    }

    /// The grid must be as it was.
    fn lines_above(&self) -> String {
        self.text().strip_suffix(GRID).unwrap().trim_end().to_owned()
    }
}

#[test]
fn a_piece_is_placed_where_the_press_ends_and_is_then_moved_changed_and_removed() {
    let mut tools = tools(GRID);
    tools.set_piece(Some("old-plum".to_owned()));
    tools.flip(Flip::Sideways, Cell::default()).unwrap();
    tools.take_and_drag(&[(1, 1), (2, 2)]).unwrap();
    assert_eq!(tools.lines_above(), "scenery: old-plum 2,2 flip");
    tools.take_and_drag(&[(2, 2), (30, 2)]).unwrap();
    tools.toggle_option(SceneryOption::Front).unwrap();
    tools.flip(Flip::Sideways, Cell::default()).unwrap();
    assert_eq!(tools.lines_above(), "scenery: old-plum 7,2 front");
    tools.delete().unwrap();
    assert_eq!(tools.lines_above(), "");
    tools.edit(Document::undo).unwrap();
    assert_eq!(tools.lines_above(), "scenery: old-plum 7,2 front");
}

#[test]
fn a_piece_is_taken_by_its_picture_with_any_tool_but_the_pencil() {
    let mut tools = tools(&format!("scenery: old-plum 2,2 flip\n{GRID}"));
    let (cell, picture) = (Cell::new(3, 0), Some(Overlay::Scenery(0)));
    tools.set_piece(Some("garden-cat".to_owned()));
    assert_eq!(tools.grip_at(cell, picture), None);
    tools.set_tool(Tool::Picker);
    tools.press_on(tools.grip_at(cell, picture).unwrap(), cell);
    tools.take_and_drag(&[(5, 2)]).unwrap();
    tools.press_to_remove(cell, picture);
    tools.release().unwrap();
    assert_eq!(tools.lines_above(), "scenery: old-plum 5,2 flip");
}

#[test]
fn a_piece_goes_to_the_back_or_the_front() {
    let [plum, cat, iris] =
        ["old-plum 1,2", "garden-cat 2,2", "garden-iris 3,2"].map(|it| format!("scenery: {it}"));
    let mut tools = tools(&format!("dawn: 5\n{plum}\n{cat}\n{iris}\n{GRID}"));
    tools.set_piece(Some("old-plum".to_owned()));
    tools.take_and_drag(&[(3, 2)]).unwrap();
    tools.reorder(Side::Left).unwrap();
    assert_eq!(tools.lines_above(), format!("dawn: 5\n{iris}\n{plum}\n{cat}"));
    tools.reorder(Side::Right).unwrap();
    assert_eq!(tools.lines_above(), format!("dawn: 5\n{plum}\n{cat}\n{iris}"));
}

#[test]
fn water_is_drawn_resized_by_a_corner_and_moved_by_the_rest() {
    let mut tools = tools(GRID);
    tools.set_piece(None);
    for (path, expected) in [
        ([(3, 2), (1, 9)], "1,2 to 3,3"),
        ([(3, 2), (4, 1)], "1,1 to 4,3"),
        ([(2, 2), (20, 1)], "4,0 to 7,2"),
    ] {
        tools.take_and_drag(&path).unwrap();
        assert_eq!(tools.lines_above(), format!("water: {expected}"));
    }
    tools.set_tool(Tool::Eraser);
    tools.take_and_drag(&[(5, 1)]).unwrap();
    assert_eq!(tools.lines_above(), "");
}

#[test]
fn one_stretch_of_water_too_many_is_refused_by_name() {
    let text = "water: 0,0 to 0,0\n".repeat(MAX_WATER) + GRID;
    let mut tools = tools(&text);
    tools.set_piece(None);
    assert_eq!(tools.take_and_drag(&[(3, 3)]), Err(Cause::TooManyDecorations));
    assert!(tools.text() == text && tools.chosen.is_none());
}

#[test]
fn a_waypoint_goes_last_or_after_the_chosen_one_and_is_reordered_changed_and_removed() {
    let mut tools = tools(GRID);
    tools.set_page(PalettePage::Waypoints);
    for column in [1, 5, 1, 2, 3] {
        tools.take_and_drag(&[(column, 2)]).unwrap();
    }
    assert_eq!(tools.lines_above(), "waypoints: 1,2 2,2 3,2 5,2");
    tools.take_and_drag(&[(5, 2), (6, 0)]).unwrap();
    tools.reorder(Side::Right).unwrap();
    tools.reorder(Side::Left).unwrap();
    tools.change_waypoint(WaypointKind::Leave).unwrap();
    assert_eq!(tools.lines_above(), "waypoints: 1,2 2,2 leave 6,0 3,2");
    tools.press_to_remove(Cell::new(1, 2), None);
    tools.release().unwrap();
    assert_eq!(tools.lines_above(), "waypoints: 2,2 leave 6,0 3,2");
}

#[test]
fn a_tool_that_a_page_has_no_use_for_goes_back_to_the_tiles() {
    let mut tools = tools(GRID);
    for (page, tool, expected) in [
        (PalettePage::Scenery, Tool::Eraser, PalettePage::Scenery),
        (PalettePage::Scenery, Tool::Fill, PalettePage::Tiles),
        (PalettePage::Mood, Tool::Pencil, PalettePage::Tiles),
    ] {
        tools.set_page(page);
        tools.set_tool(tool);
        assert_eq!(tools.page, expected);
    }
}

#[test]
fn a_resize_carries_them_all_and_drops_what_it_cuts_off() {
    let cut_off = "scenery: garden-cat 7,2\nwater: 6,3 to 7,3\n";
    let kept = "waypoints: 2,1 7,1\nscenery: old-plum 2,2\nwater: 1,3 to 3,3\n";
    let mut tools = tools(&format!("{kept}{cut_off}{GRID}"));
    tools.set_piece(None);
    tools.drag(&[(8, -1), (6, -2)]).unwrap();
    let expected = "waypoints: 2,2\nscenery: old-plum 2,3\nwater: 1,4 to 3,4\n......\nP.....\n";
    assert!(tools.text().starts_with(expected), "{}", tools.text());
}

#[test]
fn the_pencil_takes_any_handle_but_the_inside_of_water_only_when_it_draws_water() {
    let mut tools = tools(&format!("scenery: old-plum 6,1\nwater: 1,1 to 4,3\n{GRID}"));
    for (piece, inside) in [(None, true), (Some("old-plum".to_owned()), false)] {
        tools.set_piece(piece);
        let has_grip = |(column, row)| tools.grip_at(Cell::new(column, row), None).is_some();
        assert_eq!([(6, 1), (4, 3), (2, 2), (5, 2)].map(has_grip), [true, true, inside, false]);
    }
}
