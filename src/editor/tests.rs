use std::fs;

use proptest::prelude::*;

use super::*;
use crate::level::setting::TEXT;
use crate::level::testing::{any_level, seeded};
use crate::level::{
    Cause, Cell, EntityKind::*, Kind, LevelData, LevelText, Lighting, Overrides, Value,
};
use crate::profile::Home;
use crate::sim::Side;
use crate::solver::Verdict;

pub(super) fn tools(text: &str) -> ToolState {
    ToolState::new(Document::open(LevelData::Text(LevelText::from_text(text).unwrap())).unwrap())
}

impl ToolState {
    pub(super) fn drag(&mut self, path: &[(i32, i32)]) -> Result<(), Cause> {
        self.press(Cell::new(path[0].0, path[0].1), 1);
        for &(column, row) in &path[1..] {
            self.drag_to(Cell::new(column, row));
        }
        self.release()
    }

    pub(super) fn paint(&mut self, kind: Kind, path: &[(i32, i32)]) {
        self.set_brush(kind.into());
        self.drag(path).unwrap();
    }

    pub(super) fn with(&mut self, tool: Tool, path: &[(i32, i32)]) {
        self.tool = tool;
        self.drag(path).unwrap();
    }

    pub(super) fn text(&self) -> String {
        self.document.text().to_string()
    }

    fn analysed(&self) -> Analysis {
        let mut analysis = Analysis::default();
        analysis.update(&self.document);
        while analysis.is_working() {
            std::thread::yield_now();
            analysis.update(&self.document);
        }
        analysis
    }
}

#[test]
fn a_fast_drag_leaves_no_gap() {
    let mut tools = tools(".....\n.....\n.....\n");
    tools.paint(Kind::Brick, &[(0, 0), (4, 2)]);
    assert_eq!(tools.text(), "##...\n.###.\n...##\n");
}

#[test]
fn a_rectangle_is_where_the_drag_ends_and_a_fill_stops_at_walls() {
    let mut tools = tools(".....\n.....\n.....\n");
    tools.with(Tool::Rectangle, &[(1, 0), (4, 1), (2, 9)]);
    tools.brush = Kind::Indoors.into();
    tools.with(Tool::Fill, &[(4, 0)]);
    assert_eq!(tools.text(), ".##,,\n".repeat(3));
}

#[test]
fn a_fill_finds_its_way_round_corners_but_not_through_them() {
    let mut tools = tools(".#...#.\n.#.#.#.\n...#..#\n");
    tools.brush = Kind::Spikes.into();
    tools.with(Tool::Fill, &[(3, 0)]);
    assert_eq!(tools.text(), "^#^^^#.\n^#^#^#.\n^^^#^^#\n");
}

#[test]
fn undoing_a_fill_a_box_or_a_move_takes_memory_for_its_rows_and_not_its_cells() {
    const ROWS: usize = 50;
    let text = format!("{}\n", ".".repeat(1000)).repeat(ROWS);
    let mut tools = tools(&text);
    tools.with(Tool::Fill, &[(500, 20)]);
    tools.brush = Kind::Grate.into();
    tools.with(Tool::Rectangle, &[(0, 0), (900, 49)]);
    tools.with(Tool::Select, &[(0, 0), (950, 49)]);
    tools.with(Tool::Select, &[(0, 0), (9, 0)]);
    assert!(tools.document.history().bytes() < 200 * ROWS);
    while tools.document.history().can_undo() {
        tools.document.undo();
    }
    assert!(tools.text() == text);
}

#[test]
fn there_is_one_start_and_what_is_erased_in_a_room_leaves_its_wall() {
    let mut tools = tools(",P,..\n####\n");
    tools.paint(Kind::Start, &[(4, 0)]);
    assert_eq!(tools.text(), ",,,.P\n####\n");
}

#[test]
fn a_drag_from_an_entity_sizes_its_light_lays_its_path_or_links_it() {
    let mut tools = tools("......G\n......G\n");
    tools.paint(Kind::Entity(Lamp), &[(0, 0), (3, 0)]);
    tools.paint(Kind::Entity(Bat), &[(4, 0), (2, 1)]);
    tools.paint(Kind::Entity(Plate), &[(1, 1), (6, 0)]);
    let header =
        "1: lamp, radius 3\n2: bat, left 2, down 1\n3: gate, link wire1\n4: plate, link wire1\n";
    assert_eq!(tools.text(), format!("{header}\n1...2.3\n.4....3\n"));
    tools.with(Tool::Adjust, &[(6, 1), (1, 1)]);
    assert!(tools.text().ends_with("G\n"));
}

#[test]
fn a_moved_mechanism_keeps_its_link_and_a_pasted_one_gets_its_own() {
    let mut tools = tools("a: switch, link x\nb: lamp, link x\nab....\n");
    tools.with(Tool::Select, &[(0, 0), (1, 0)]);
    tools.with(Tool::Select, &[(0, 0), (9, 0)]);
    assert!(tools.text().ends_with("\n....ab\n"));
    tools.paste(tools.copy().unwrap(), Cell::new(3, 0));
    tools.drag_to(Cell::new(1, 0));
    tools.drag(&[(1, 0)]).unwrap();
    let text = tools.text();
    assert!(text.ends_with("1: switch, link wire1\n2: lamp, link wire1\n12..ab\n"), "{text}");
}

#[test]
fn an_entity_that_shares_a_cell_is_adjusted_moved_and_erased_like_any_other() {
    let mut tools = tools("1,0: lamp // mine\n.^..\n");
    tools.with(Tool::Adjust, &[(1, 0), (3, 0)]);
    assert_eq!(tools.text(), "1,0: lamp, radius 2 // mine\n.^..\n");
    tools.with(Tool::Select, &[(1, 0)]);
    tools.with(Tool::Select, &[(1, 0), (2, 0)]);
    assert_eq!(tools.text(), "2,0: lamp, radius 2\n// mine\n..^.\n");
    tools.with(Tool::Eraser, &[(2, 0)]);
    assert_eq!(tools.text(), "// mine\n..^.\n");
}

#[test]
fn an_extra_stays_under_paint_and_is_erased_before_what_it_shares_a_cell_with() {
    let mut tools = tools("1,0: wisp\n1,0: bat\n...\n");
    tools.paint(Kind::Start, &[(1, 0)]);
    tools.set_brush(Kind::Brick.into());
    assert_eq!(tools.drag(&[(1, 0)]), Err(Cause::NoRoom("wisp", Cell::new(1, 0))));
    for left in ["1,0: wisp\n.P.\n", ".P.\n", "...\n"] {
        tools.with(Tool::Eraser, &[(1, 0)]);
        assert_eq!(tools.text(), left);
    }
}

#[test]
fn a_moved_extra_replaces_one_of_its_kind_and_a_drag_moves_only_the_end_of_a_path() {
    let mut tools = tools("0,0: bat, right 1 then down 1\n.F..\n....\n");
    tools.with(Tool::Select, &[(0, 0)]);
    tools.with(Tool::Select, &[(0, 0), (1, 0)]);
    tools.with(Tool::Adjust, &[(1, 0), (3, 1)]);
    assert_eq!(tools.text(), "1: bat, right 1 then right 1, down 1\n.1..\n....\n");
}

#[test]
fn a_field_steps_through_its_values_and_stops_or_wraps_at_the_ends() {
    let stepped = |line: &str, field: usize, side| {
        let (mut tools, cell) = (tools(&format!("1: {line}\n1\n")), Cell::default());
        let kind = tools.document.level().brush_at(cell).unwrap().kind;
        let key = EntityKey { cell, kind };
        PropertyField::of(kind).nth(field).unwrap().step(&mut tools.document, key, side);
        tools.text().trim_start_matches("1: ").lines().next().unwrap().to_owned()
    };
    for (line, field, left, right) in [
        ("lamp, radius 1", 0, "lamp, radius 1", "lamp, radius 2"),
        ("lamp, off", 1, "L", "L"),
        ("platform, radius 1", 0, "M", "platform, radius 2"),
        ("plate, hold 0", 0, "plate, latch", "plate, hold 1"),
        ("plate, latch", 0, "plate, hold 60", "plate, hold 0"),
        ("bat, right 20, period 6", 0, "bat, right 20, period 6", "bat, right 20, period 8"),
        ("blinker, phase 95", 4, "blinker, phase 90", "K"),
        ("character", 0, "character, who storm", "character, who cat"),
        ("cue, music courtyard", 5, "Q", "cue, music cellar"),
        ("cue, delay 10", 0, "cue, delay 9", "cue, delay 15"),
        ("cue, delay 60", 0, "cue, delay 55", "cue, delay 90"),
        ("sun, angle 7", 0, "sun, angle 5", "sun, angle 10"),
        ("sun", 1, "sun, until 40", "sun, until 50"),
        ("sun, until 50", 1, "Y", "sun, until 55"),
    ] {
        assert_eq!([Side::Left, Side::Right].map(|side| stepped(line, field, side)), [left, right]);
    }
}

#[test]
fn dragging_an_edge_resizes() {
    let mut tools = tools("P.\n##\n");
    tools.drag(&[(-1, 2), (-2, 1)]).unwrap();
    assert_eq!(tools.text(), ".P.\n");
    tools.document.undo();
    tools.drag(&[(2, 0), (4, 0)]).unwrap();
    assert_eq!(tools.text(), "P...\n####\n");
}

#[test]
fn delete_during_a_paste_drops_only_the_paste_and_a_move_leaves_no_hole_in_a_room() {
    let mut tools = tools(",L,,\n####\n");
    tools.with(Tool::Select, &[(1, 0)]);
    tools.with(Tool::Select, &[(1, 0), (2, 0)]);
    tools.paste(tools.copy().unwrap(), Cell::new(0, 1));
    tools.delete().unwrap();
    assert_eq!(tools.text(), ",,L,\n####\n");
}

#[test]
fn a_step_past_a_limit_is_refused_by_name_and_changes_nothing() {
    let text = format!("{}\n", ".".repeat(110)).repeat(100);
    let mut tools = tools(&text);
    for (kind, cause) in [
        (Kind::Entity(Crumble), Cause::TooManyEntities),
        (Kind::Entity(Platform), Cause::RowTooWide("platform")),
    ] {
        (tools.tool, tools.brush) = (Tool::Fill, kind.into());
        assert_eq!(tools.drag(&[(0, 0)]), Err(cause));
        assert!(tools.text() == text && !tools.document.history().can_undo());
    }
}

#[test]
fn the_solver_follows_the_edits() {
    // Small, since the solver has only so long.
    let mut tools = tools("abilities: swoop\n.......\nP.....E\n#######\n");
    assert!(matches!(tools.analysed().verdict, Some(Verdict::Beatable(_))));
    tools.paint(Kind::Entity(Wisp), &[(1, 0)]);
    tools.paint(Kind::Entity(Wisp), &[(5, 0)]);
    tools.paint(Kind::Brick, &[(3, 0), (3, 1)]);
    let analysis = tools.analysed();
    assert!(matches!(analysis.verdict, Some(Verdict::Unbeatable(_))));
    assert_eq!(analysis.reachability.lost_wisps, [Cell::new(5, 0)]);
    assert_eq!(analysis.reachability.doubtful_wisps, []);
    assert!(analysis.reachability.reached.iter().map(|cell| cell.column).max() == Some(2));
    assert!(!analysis.traps.is_empty());
}

#[test]
fn the_solver_starts_again_when_an_ability_is_taken_away() {
    let wall = "...#.\n".repeat(4);
    let mut tools = tools(&format!("abilities: umbrella\n.....\n.....\n{wall}P..#E\n#####\n"));
    let mut analysis = tools.analysed();
    assert!(matches!(analysis.verdict, Some(Verdict::Beatable(_))));
    tools.edit(|document| document.edit_info(|info| info.abilities.clear())).unwrap();
    analysis.update(&tools.document);
    assert!(!matches!(analysis.verdict, Some(Verdict::Beatable(_))));
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_and_line_endings_are_kept() {
    let (folder, text) = (tempfile::tempdir().unwrap(), LevelText::from_text("..\n##").unwrap());
    let path = folder.path().join("a.piao");
    fs::write(&path, "P.\r\n##\r\n").unwrap();
    let mut file = LevelFile::with_contents(&path, &fs::read(&path).unwrap());
    file.save(&text).unwrap();
    file.save(&text).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "..\r\n##\r\n");
    fs::write(&path, "theirs").unwrap();
    assert!(matches!(file.save(&text), Err(SaveError::Changed)));
    assert!(matches!(LevelFile::new(&path).save(&text), Err(SaveError::Changed)));
    assert!(matches!(LevelFile::new(&path.join("b")).save(&text), Err(SaveError::Failed(_))));
    for (name, file) in [("A!", "a-2"), ("../NUL", "level-nul"), ("飘 二", "飘-二"), ("", "level")]
    {
        let unused = LevelFile::unused(folder.path(), name);
        assert_eq!(unused.path, folder.path().join(format!("{file}.piao")));
    }
}

#[test]
fn work_is_offered_back_after_a_crash_but_not_while_its_editor_runs_or_once_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    #[cfg(unix)]
    let name = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"not utf-8 \xe9");
    #[cfg(not(unix))]
    let name = "a.piao";
    let (home, file) = (Home::at(folder.path()), LevelFile::new(&folder.path().join(name)));
    let (tools, mut autosave) = (tools("// mine\n.E\n##\n"), Autosave::new(&home));
    autosave.update(&tools.document, Some(&file)).and(autosave.wait_for_write()).unwrap();
    assert!(RecoveredWork::find(&home).is_none());
    drop(autosave);
    // Another test's child process may hold a copy of the lock for an instant, as it starts.
    let found = (0..100_000).find_map(|_| RecoveredWork::find(&home)).unwrap();
    assert_eq!((found.text.to_string(), found.file.as_ref()), (tools.text(), Some(&file)));
    let mut autosave = Autosave::new(&home);
    found.resume_in(&mut autosave);
    autosave.clear();
    assert_eq!(fs::read_dir(home.unsaved()).unwrap().count(), 0);
}

#[derive(Clone, Debug)]
enum Edit {
    Drag(Tool, Kind, Vec<(i32, i32)>),
    Step(usize, Side),
    Write(String),
    Paste(i32, i32),
    /// From a handle of the inspected entity, by this much. With no way to go, the other button.
    Pull(usize, (i32, i32)),
    /// On the page for scenery or for waypoints, with a piece or with water.
    Overlay(PalettePage, Tool, bool, Vec<(i32, i32)>),
    Wall(Tool, bool, Vec<(i32, i32)>),
    Reorder(Side),
    Flip(Flip),
    Delete,
    Undo,
}

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    use prop::sample::select;
    let path = prop::collection::vec((-2..14, -2..10), 1..4);
    let tool = prop_oneof![Just(Tool::Pencil), Just(Tool::Adjust), select(&Tool::ALL)];
    let edit = prop_oneof![
        4 => (select(&[PalettePage::Scenery, PalettePage::Waypoints]), tool.clone(), any::<bool>(), path.clone()).prop_map(|(page, tool, is_piece, path)| Edit::Overlay(page, tool, is_piece, path)),
        2 => (select(&Tool::ALL[..3]), any::<bool>(), path.clone()).prop_map(|(tool, has_wall, path)| Edit::Wall(tool, has_wall, path)),
        1 => select(&[Side::Left, Side::Right]).prop_map(Edit::Reorder),
        2 => select(&[Flip::Sideways, Flip::UpsideDown]).prop_map(Edit::Flip),
        8 => (tool, select(Vec::from_iter(Kind::all())), path).prop_map(|(tool, kind, path)| Edit::Drag(tool, kind, path)),
        3 => (0..7_usize, select(&[Side::Left, Side::Right])).prop_map(|(field, side)| Edit::Step(field, side)),
        1 => "[a-z飘\"\\\\/:{]{1,8}".prop_map(Edit::Write),
        1 => (0..12, 0..8).prop_map(|(column, row)| Edit::Paste(column, row)),
        3 => (0..3_usize, (-2..3, -2..3)).prop_map(|(handle, by)| Edit::Pull(handle, by)),
        1 => Just(Edit::Delete),
        1 => Just(Edit::Undo),
    ];
    prop::collection::vec(edit, 0..40)
}

fn apply(tools: &mut ToolState, edit: &Edit) {
    let refusal = match (edit, tools.inspected) {
        (Edit::Drag(tool, kind, path), _) => {
            (tools.tool, tools.brush) = (*tool, tools.document.default_brush(*kind));
            tools.page = PalettePage::Tiles;
            tools.drag(path)
        }
        (Edit::Overlay(page, tool, is_piece, path), _) => {
            (tools.page, tools.tool) = (*page, *tool);
            tools.stamp.piece = is_piece.then(|| "old-plum".to_owned());
            tools.take_and_drag(path)
        }
        (Edit::Wall(tool, has_wall, path), _) => {
            tools.set_wall_eraser();
            (tools.tool, tools.removes_walls) = (*tool, !has_wall);
            tools.drag(path)
        }
        (&Edit::Reorder(side), _) => tools.reorder(side),
        (&Edit::Flip(flip), _) => tools.flip(flip, Cell::default()),
        (Edit::Step(field, side), Some(key)) => tools.edit(|document| {
            if let Some(field) = PropertyField::of(key.kind).nth(*field) {
                field.step(document, key, *side);
            }
        }),
        (Edit::Write(text), Some(key)) if key.kind.setting(TEXT).is_some() => {
            tools.edit(|document| {
                change_properties(document, key, |it| it.set(TEXT, Some(Value::Text(text.clone()))))
            })
        }
        (Edit::Write(text), _) => tools.edit(|document| {
            document.edit_info(|it| (it.name, it.lighting) = (Some(text.clone()), Lighting::Night))
        }),
        (&Edit::Paste(column, row), _) => {
            if let Some(clip) = tools.copy() {
                tools.paste(clip, Cell::new(column, row));
            }
            tools.drag(&[(column, row)])
        }
        (&Edit::Pull(handle, (x, y)), Some(key)) => {
            let parts = outer_parts(&tools.document, key.index(tools.document.level()).unwrap());
            let from = parts.iter().rev().nth(handle).map_or(key.cell, |part| part.1.first);
            tools.tool = Tool::Adjust;
            if (x, y) == (0, 0) {
                tools.press_to_erase(from);
                tools.release()
            } else {
                tools.drag(&[(from.column, from.row), (from.column + x, from.row + y)])
            }
        }
        (Edit::Delete, _) => tools.delete(),
        _ => tools.edit(Document::undo),
    };
    refusal.ok();
}

fn edited(text: &str, edits: &[Edit]) -> ToolState {
    let mut tools = tools(text);
    for edit in edits {
        apply(&mut tools, edit);
    }
    tools
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_edits_and_as_many_undos_give_the_original_and_redos_the_edits(text in any_level(), edits in any_edits()) {
        let mut tools = edited(&text, &edits);
        let (edited, revision) = (tools.text(), tools.document.revision());
        for _ in &edits {
            tools.document.undo();
        }
        prop_assert_eq!(tools.text(), text);
        while tools.document.revision() != revision {
            tools.document.redo();
        }
        prop_assert_eq!(tools.text(), edited);
    }

    #[test]
    fn saving_and_opening_gives_the_level_that_was_shown_with_its_comments(text in any_level(), edits in any_edits()) {
        let commented = String::from_iter(text.lines().map(|line| format!("// above\n{line} // beside\n")));
        let tools = edited(&commented, &edits);
        let saved = tools.text();
        let read = LevelText::from_text(&saved).unwrap();
        let opened = read.to_editable().unwrap_or_else(|problem| panic!("{problem}\n{saved}"));
        prop_assert_eq!(&opened.preview().unwrap(), tools.document.world().level());
        if tools.document.start().is_some() {
            prop_assert_eq!(&read.check(Overrides::default()).unwrap().level, tools.document.world().level());
        }
        for comment in ["// above", "// beside"] {
            prop_assert_eq!(saved.matches(comment).count(), text.lines().count());
        }
    }
}
