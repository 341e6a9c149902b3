//! Regions, routes, the sun, and entities that share a cell, worked with the tools.

use super::tests::tools;
use super::*;
use crate::level::EntityKind::{self, *};
use crate::level::setting::LinkEnd::{Control, Target};
use crate::level::{Cause, Cell, Kind, Region};
use crate::sim::Side;

fn blank(width: usize, height: usize) -> ToolState {
    tools(&format!("{}\n", ".".repeat(width)).repeat(height))
}

impl ToolState {
    fn place_one(&mut self, kind: EntityKind, path: &[(i32, i32)]) {
        self.paint(Kind::Entity(kind), path);
    }

    fn header(&self) -> String {
        let text = self.document.text();
        Vec::from_iter(text.header.iter().map(|line| line.text.as_str())).join("\n")
    }

    fn shift_drag(&mut self, from: (i32, i32), to: (i32, i32)) -> Result<(), Cause> {
        self.press_with_shift(Cell::new(from.0, from.1), 0)?;
        self.drag_to(Cell::new(to.0, to.1));
        self.release()
    }

    fn right_click(&mut self, column: i32, row: i32) {
        self.press_to_erase(Cell::new(column, row));
        self.release().unwrap();
    }
}

#[test]
fn a_trigger_is_drawn_over_anything_and_its_far_corner_resizes_it() {
    let mut tools = tools("#L..\n###.\n");
    tools.place_one(Trigger, &[(0, 0), (1, 0)]);
    assert_eq!(tools.text(), "0,0 to 1,0: trigger\n\n#L..\n###.\n");
    assert_eq!(tools.tool, Tool::Adjust);
    tools.drag(&[(1, 0), (9, 9)]).unwrap();
    assert_eq!(tools.header(), "0,0 to 3,1: trigger");
    tools.drag(&[(2, 1), (1, 0)]).unwrap();
    assert_eq!(tools.header(), "1: lamp, link wire1\n0,0 to 3,1: trigger, link wire1");
}

#[test]
fn a_checkpoint_s_region_stops_short_of_solids_and_has_its_own_cell_at_the_bottom() {
    let mut tools = tools("....\n.*.#\n####\n");
    tools.place_one(Checkpoint, &[(0, 0), (3, 2)]);
    assert_eq!(tools.text(), "0,1 to 2,0: checkpoint\n\n....\n.*.#\n####\n");
    tools.document.undo();
    tools.place_one(Checkpoint, &[(0, 1)]);
    assert_eq!(tools.text(), "....\nC*.#\n####\n");
    tools.with(Tool::Adjust, &[(0, 1), (0, 0)]);
    assert_eq!(tools.text(), "0,1 to 0,0: checkpoint\n\n....\n.*.#\n####\n");
}

#[test]
fn clicks_go_through_the_entities_of_a_cell_and_only_the_chosen_one_is_changed() {
    let mut tools = tools("1,0: cue\n0,0 to 2,0: trigger\n.L.\n");
    let mut click = || {
        tools.with(Tool::Adjust, &[(1, 0)]);
        tools.inspected.unwrap().kind.name()
    };
    assert_eq!([(); 5].map(|()| click()), ["lamp", "cue", "trigger", "lamp", "cue"]);
    tools.drag(&[(1, 0), (0, 0)]).unwrap();
    assert_eq!(tools.header(), "1,0: cue, link wire1\n0,0 to 2,0: trigger, link wire1");
    tools.delete().unwrap();
    assert_eq!(tools.text(), "0,0 to 2,0: trigger, link wire1\n.L.\n");
}

#[test]
fn a_drag_links_every_control_and_target_from_either_end() {
    let with_end = |end| Vec::from_iter(Kind::all().filter(|kind| kind.link_end() == Some(end)));
    for (control, target) in itertools::iproduct!(with_end(Control), with_end(Target)) {
        for drag in [[(0, 0), (2, 0)], [(2, 0), (0, 0)]] {
            let mut tools = tools(&format!("{}.{}\n", control.symbol(), target.symbol()));
            tools.with(Tool::Adjust, &drag);
            let (control, target) = (control.name(), target.name());
            assert_eq!(
                tools.header(),
                format!("1: {control}, link wire1\n2: {target}, link wire1")
            );
        }
    }
}

#[test]
fn a_route_is_drawn_a_leg_at_a_time_and_its_corners_move_and_go() {
    let mut tools = tools(&("5,0 to 9,5: trigger\n".to_owned() + &"..........\n".repeat(6)));
    let route = |tools: &ToolState| tools.header().split_once("pursuer").unwrap().1.to_owned();
    tools.place_one(Pursuer, &[(0, 4), (6, 4)]);
    tools.drag(&[(6, 4), (6, 1)]).unwrap();
    tools.drag(&[(6, 1), (8, 1)]).unwrap();
    assert_eq!(route(&tools), ", right 6 then up 3 then right 2");
    tools.drag(&[(8, 1), (7, 1)]).unwrap();
    tools.drag(&[(6, 4), (3, 4)]).unwrap();
    assert_eq!(route(&tools), ", right 3 then right 3, up 3 then right 1");
    tools.right_click(6, 1);
    assert_eq!(route(&tools), ", right 3 then right 4, up 3");
    tools.right_click(7, 1);
    tools.right_click(3, 4);
    assert!(tools.text().contains("\nX...."));
}

#[test]
fn a_figure_can_be_held_and_linked_by_its_head() {
    let mut tools = tools("....\n....\nX..S\n");
    tools.with(Tool::Adjust, &[(0, 0), (2, 2)]);
    tools.with(Tool::Adjust, &[(3, 2), (0, 1)]);
    assert_eq!(tools.header(), "1: pursuer, right 2, link wire1\n2: switch, link wire1");
}

#[test]
fn a_path_stops_at_the_limit_for_its_kind() {
    let mut tools = blank(2100, 3);
    tools.place_one(Pursuer, &[(0, 0), (1500, 0)]);
    tools.drag(&[(1500, 0), (0, 2)]).unwrap();
    tools.place_one(Bat, &[(0, 1), (200, 1)]);
    assert_eq!(tools.header(), "1: pursuer, right 1500 then left 500, down 2\n2: bat, right 96");
}

#[test]
fn a_drag_aims_the_sun_and_a_second_sun_moves_the_first() {
    let mut tools = blank(5, 3);
    tools.place_one(Sun, &[(2, 1), (2, 2)]);
    assert_eq!(tools.header(), "1: sun, angle 90");
    for (to, angle) in [((3, 0), 135), ((1, 2), 135), ((4, 1), 5), ((0, 0), 25)] {
        tools.drag(&[(2, 1), to]).unwrap();
        assert_eq!(tools.header(), format!("1: sun, angle {angle}"));
    }
    tools.place_one(Sun, &[(0, 0)]);
    let moved = "1: sun, angle 25\n\n1....\n.....\n.....\n";
    assert_eq!(tools.text(), moved);
    tools.select_all();
    tools.paste(tools.copy().unwrap(), Cell::new(3, 2));
    tools.drag(&[(3, 2)]).unwrap();
    assert_eq!(tools.text(), moved);
}

#[test]
fn a_pasted_or_cropped_scene_keeps_its_regions_routes_and_words() {
    let scene = "1: pursuer, link a, right 2 then down 1\n0,0 to 2,1: trigger, link a\n\
                 1,0: cue, link a, \"Run\"\n";
    let mut tools = tools(&format!("{scene}1.....\n......\n"));
    tools.with(Tool::Select, &[(0, 0), (1, 0)]);
    tools.paste(tools.copy().unwrap(), Cell::new(5, 0));
    tools.drag(&[(5, 0)]).unwrap();
    let copy = "2: pursuer, right 2 then down 1, link wire1\n4,0 to 5,1: trigger, link wire1\n\
                5,0: cue, link wire1, \"Run\"";
    assert_eq!(tools.header(), format!("{scene}{copy}"));
    tools.document.undo();
    tools.edit(|it| it.reframe(Region::between(Cell::new(1, 1), Cell::new(5, 1)))).unwrap();
    assert_eq!(tools.header(), "0,0 to 1,0: trigger, link a");
}

#[test]
fn an_erased_ferry_leaves_the_water_whole() {
    let mut tools = tools("#RROO#\n");
    tools.with(Tool::Adjust, &[(2, 0)]);
    tools.delete().unwrap();
    assert_eq!(tools.text(), "#OOOO#\n");
}

#[test]
fn the_inspector_has_only_the_settings_that_do_something() {
    for (line, expected) in [
        ("sun", "angle until"),
        ("sun, until 90", "angle until period phase"),
        ("sun, until 90, link a", "angle until time"),
        ("ferry", "speed radius sail"),
        ("ferry, radius 2", "speed radius dark sail"),
        ("character", "who hidden"),
        ("character, up 2", "who speed hidden"),
        ("cue", "delay shake flash camera scene music"),
        ("cue \"Hi\"", "delay shake flash camera scene music who"),
    ] {
        let tools = tools(&format!("1: {line}\n2: switch, link a\n12\n"));
        let key = EntityKey::of(&tools.document.level().entities[0]);
        let shown =
            PropertyField::of(key.kind).filter(|it| it.read(&tools.document, key).is_some());
        assert_eq!(Vec::from_iter(shown.map(|field| field.0.name)).join(" "), expected);
    }
}

#[test]
fn a_drag_from_a_leg_puts_a_corner_in_it_and_with_shift_the_end_moves() {
    let mut tools = blank(10, 6);
    tools.place_one(Pursuer, &[(0, 4), (8, 4)]);
    tools.drag(&[(3, 4), (4, 1)]).unwrap();
    assert_eq!(tools.header(), "1: pursuer, right 4, up 3 then right 4, down 3");
    tools.shift_drag((8, 4), (8, 1)).unwrap();
    assert_eq!(tools.header(), "1: pursuer, right 4, up 3 then right 4");
}

#[test]
fn a_wide_lift_s_path_is_held_where_it_is_drawn() {
    let mut tools = tools("ferry: up 4\n.....\n.....\n.....\n.....\nRRR..\n");
    tools.with(Tool::Adjust, &[(0, 4)]);
    tools.drag(&[(1, 2), (3, 2)]).unwrap();
    assert!(tools.header().ends_with("right 2, up 2 then left 2, up 2"), "{}", tools.header());
}

#[test]
fn what_moves_to_and_fro_stays_put_once_its_last_leg_is_removed() {
    let mut tools = blank(10, 2);
    tools.place_one(Bat, &[(0, 0), (3, 0)]);
    tools.with(Tool::Adjust, &[(0, 0)]);
    tools.right_click(3, 0);
    assert_eq!(tools.header(), "1: bat, right 0");
    tools.drag(&[(0, 0), (2, 1)]).unwrap();
    assert_eq!(tools.header(), "1: bat, right 2, down 1");
}

#[test]
fn every_edge_of_a_region_can_be_dragged() {
    let mut tools = blank(10, 8);
    tools.place_one(Cue, &[(2, 2), (5, 5)]);
    tools.drag(&[(2, 5), (1, 6)]).unwrap();
    assert_eq!(tools.header(), "1,2 to 5,6: cue");
    tools.drag(&[(5, 2), (7, 0)]).unwrap();
    assert_eq!(tools.header(), "1,0 to 7,6: cue");
    tools.shift_drag((3, 3), (9, 3)).unwrap();
    assert_eq!(tools.header(), "3,0 to 9,6: cue", "it stops at the edge");
}

#[test]
fn with_shift_an_entity_moves_alone_and_shares_whatever_cell_it_comes_to() {
    let mut tools = tools("1: lamp, radius 2\n1^#L\nG...\nG...\n");
    tools.set_brush(Kind::Entity(Wisp).into());
    tools.shift_drag((0, 0), (0, 0)).unwrap();
    assert_eq!(tools.text(), "1: lamp, radius 2\n0,0: wisp\n1^#L\nG...\nG...\n");
    tools.set_tool(Tool::Adjust);
    let before = tools.text();
    assert!(tools.shift_drag((0, 0), (2, 0)).is_err(), "a brick has no room");
    tools.shift_drag((0, 0), (3, 0)).unwrap();
    assert_eq!(tools.text(), before, "no two lamps stand in one cell");
    tools.shift_drag((0, 0), (1, 0)).unwrap();
    tools.shift_drag((0, 1), (2, 1)).unwrap();
    assert_eq!(tools.text(), "0,0: wisp\n1,0: lamp, radius 2\n.^#L\n..G.\n..G.\n");
}

#[test]
fn a_link_steps_through_those_of_the_level_and_a_new_one() {
    let mut tools = tools("1: switch, link b\n2: plate, link a\n12L\n");
    let lamp = EntityKey { cell: Cell::new(2, 0), kind: Kind::Entity(Lamp) };
    let links = [(); 4].map(|()| {
        lamp.step_link(&mut tools.document, Side::Right);
        lamp.link(&tools.document).unwrap_or("-").to_owned()
    });
    assert_eq!(links, ["a", "b", "wire1", "-"]);
}
