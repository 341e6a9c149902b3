//! Back walls lie behind everything else, and are painted and erased apart from it.

use super::tests::tools;
use super::*;
use crate::level::testing::level;
use crate::level::{Cell, EntityKind, Kind};

/// As the saved text has them, with a comma for each cell that shows a wall.
fn saved_walls(tools: &ToolState) -> String {
    let indoors = level(&tools.text()).indoors;
    assert_eq!(indoors, tools.document.world().level().indoors);
    indoors.iter().map(|(_, &wall)| if wall { ',' } else { '.' }).collect()
}

#[test]
fn the_pencil_the_box_and_the_fill_put_a_wall_behind_whatever_is_there() {
    for (tool, path) in [
        (Tool::Pencil, &[(0, 0), (6, 0)][..]),
        (Tool::Rectangle, &[(0, 0), (6, 0)]),
        (Tool::Fill, &[(1, 0)]),
    ] {
        let mut tools = tools(".P^>=L.\n");
        tools.brush = Kind::Indoors.into();
        tools.with(tool, path);
        assert_eq!(tools.text(), ",P^>=L,\n", "{tool:?}");
    }
}

#[test]
fn a_wall_that_ends_behind_something_is_saved_and_spreads_no_further() {
    let mut tools = tools(".P^^^.\n");
    tools.paint(Kind::Indoors, &[(1, 0), (2, 0)]);
    assert_eq!(tools.text(), "back-wall: 1,0 to 2,0\n\n.P^^^.\n");
    assert_eq!(saved_walls(&tools), ".,,...");
    tools.document.undo();
    assert_eq!(tools.text(), ".P^^^.\n");
}

#[test]
fn a_wall_is_taken_away_alone_by_its_own_eraser_or_the_other_button() {
    let mut tools = tools(",P,L,\n");
    tools.set_wall_eraser();
    tools.drag(&[(1, 0)]).unwrap();
    tools.set_brush(Kind::Indoors.into());
    tools.press_to_erase(Cell::new(4, 0));
    tools.release().unwrap();
    assert!(tools.text().ends_with("\n,P,L.\n"));
    assert_eq!(saved_walls(&tools), ",.,,.");
}

#[test]
fn whatever_is_put_in_front_of_a_wall_and_erased_leaves_it_even_after_a_save() {
    let text = "P.,,,.\n";
    for kind in Kind::all().filter(|&kind| kind != Kind::Start) {
        let mut drawn = tools(text);
        for column in 2..5 {
            drawn.paint(kind, &[(column, 0)]);
        }
        for mut tools in [tools(&drawn.text()), drawn] {
            tools.with(Tool::Eraser, &[(5, 0), (1, 0)]);
            assert_eq!(tools.text().trim_start(), text, "{kind:?}");
        }
    }
}

#[test]
fn a_fill_stops_at_bricks_and_goes_behind_a_gate_but_not_through_it() {
    let mut tools = tools("######.\n#P.%%..\n######.\n");
    tools.brush = Kind::Indoors.into();
    tools.with(Tool::Fill, &[(2, 1)]);
    assert_eq!(saved_walls(&tools), [".......", ".,,,,..", "......."].concat());
}

#[test]
fn bricks_that_a_room_was_filled_round_leave_no_hole_but_its_floor_does() {
    let mut tools = tools("P,,,,\n,###,\n#####\n");
    tools.with(Tool::Eraser, &[(2, 2)]);
    tools.with(Tool::Eraser, &[(2, 1)]);
    assert_eq!(tools.text(), "P,,,,\n,#,#,\n##.##\n");
}

#[test]
fn a_house_is_moved_with_its_wall_and_a_lamp_without() {
    let mut tools = tools("P.,L,....\n");
    tools.with(Tool::Select, &[(2, 0), (4, 0)]);
    tools.with(Tool::Select, &[(2, 0), (5, 0)]);
    assert_eq!(tools.text(), "P....,L,.\n");
    tools.set_tool(Tool::Select);
    tools.with(Tool::Select, &[(6, 0)]);
    tools.with(Tool::Select, &[(6, 0), (2, 0)]);
    assert_eq!(tools.text(), "P.L..,,,.\n");
    tools.paint(Kind::Entity(EntityKind::Wisp), &[(7, 0)]);
    assert_eq!(saved_walls(&tools), ".....,,,.");
}
