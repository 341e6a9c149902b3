use std::fs;

use proptest::prelude::*;

use super::*;
use crate::level::testing::{any_level, seeded};
use crate::level::{Cause, Cell, EditableLevel, Kind, LevelText, Lighting, Overrides};
use crate::profile::Home;
use crate::sim::Side;
use crate::solver::Verdict;

fn bench(text: &str) -> Workbench {
    Workbench::new(Document::open(LevelText::from_text(text).unwrap()).unwrap())
}

impl Workbench {
    fn drag(&mut self, path: &[(i32, i32)]) -> Result<(), Cause> {
        self.press(Cell::new(path[0].0, path[0].1), 1);
        path[1..].iter().for_each(|&(column, row)| self.point(Cell::new(column, row)));
        self.release()
    }

    fn paint(&mut self, kind: Kind, path: &[(i32, i32)]) {
        self.dip(kind.into());
        self.drag(path).unwrap();
    }

    fn with(&mut self, tool: Tool, path: &[(i32, i32)]) {
        self.tool = tool;
        self.drag(path).unwrap();
    }

    fn text(&self) -> String {
        self.document.draft().to_string()
    }

    fn inspected(&self) -> Inspection {
        let mut inspection = Inspection::default();
        inspection.follow(&self.document);
        while inspection.is_working() {
            std::thread::yield_now();
            inspection.follow(&self.document);
        }
        inspection
    }
}

#[test]
fn a_fast_drag_leaves_no_gap() {
    let mut bench = bench(".....\n.....\n.....\n");
    bench.paint(Kind::Brick, &[(0, 0), (4, 2)]);
    assert_eq!(bench.text(), "##...\n.###.\n...##\n");
}

#[test]
fn a_rectangle_is_where_the_drag_ends_and_a_fill_stops_at_walls() {
    let mut bench = bench(".....\n.....\n.....\n");
    bench.with(Tool::Rectangle, &[(1, 0), (4, 1), (2, 9)]);
    bench.brush = Kind::Indoors.into();
    bench.with(Tool::Fill, &[(4, 0)]);
    assert_eq!(bench.text(), ".##,,\n".repeat(3));
}

#[test]
fn there_is_one_start_and_what_is_erased_in_a_room_leaves_its_wall() {
    let mut bench = bench(",P,.\n####\n");
    bench.paint(Kind::Start, &[(3, 0)]);
    assert_eq!(bench.text(), ",,,P\n####\n");
}

#[test]
fn a_drag_from_a_thing_sizes_its_light_lays_its_path_or_links_it() {
    let mut bench = bench("......G\n......G\n");
    bench.paint(Kind::Lamp, &[(0, 0), (3, 0)]);
    bench.paint(Kind::Bat, &[(4, 0), (2, 1)]);
    bench.paint(Kind::Plate, &[(1, 1), (6, 0)]);
    let header =
        "1: lamp, radius 3\n2: bat, left 2, down 1\n3: gate, link wire1\n4: plate, link wire1\n";
    assert_eq!(bench.text(), format!("{header}\n1...2.3\n.4....3\n"));
    bench.with(Tool::Adjust, &[(6, 1), (1, 1)]);
    assert!(bench.text().ends_with("G\n"));
}

#[test]
fn a_moved_mechanism_keeps_its_link_and_a_pasted_one_gets_its_own() {
    let mut bench = bench("a: switch, link x\nb: lamp, link x\nab....\n");
    bench.with(Tool::Select, &[(0, 0), (1, 0)]);
    bench.with(Tool::Select, &[(0, 0), (9, 0)]);
    assert!(bench.text().ends_with("\n....ab\n"));
    bench.paste(bench.copy().unwrap(), Cell::new(3, 0));
    bench.point(Cell::new(1, 0));
    bench.drag(&[(1, 0)]).unwrap();
    assert!(
        bench.text().ends_with("1: switch, link wire1\n2: lamp, link wire1\n12..ab\n"),
        "{}",
        bench.text()
    );
}

#[test]
fn dragging_an_edge_resizes() {
    let mut bench = bench("P.\n##\n");
    bench.drag(&[(-1, 2), (-2, 1)]).unwrap();
    assert_eq!(bench.text(), ".P.\n");
    bench.document.undo();
    bench.drag(&[(2, 0), (4, 0)]).unwrap();
    assert_eq!(bench.text(), "P...\n####\n");
}

#[test]
fn delete_during_a_paste_drops_only_the_paste_and_a_move_leaves_no_hole_in_a_room() {
    let mut bench = bench(",L,,\n####\n");
    bench.with(Tool::Select, &[(1, 0)]);
    bench.with(Tool::Select, &[(1, 0), (2, 0)]);
    bench.paste(bench.copy().unwrap(), Cell::new(0, 1));
    bench.delete().unwrap();
    assert_eq!(bench.text(), ",,L,\n####\n");
}

#[test]
fn a_step_past_a_limit_is_refused_by_name_and_changes_nothing() {
    let text = format!("{}\n", ".".repeat(110)).repeat(100);
    let mut bench = bench(&text);
    for (kind, cause) in
        [(Kind::Crumble, Cause::TooManyThings), (Kind::Platform, Cause::PlatformTooWide)]
    {
        (bench.tool, bench.brush) = (Tool::Fill, kind.into());
        assert_eq!(bench.drag(&[(0, 0)]), Err(cause));
        assert!(bench.text() == text && !bench.document.can_undo());
    }
}

#[test]
fn the_solver_follows_the_edits() {
    let mut bench = Workbench::new(Document::open(Opened::blank().draft).unwrap());
    assert!(matches!(bench.inspected().verdict, Some(Verdict::Beatable(_))));
    bench.paint(Kind::Wisp, &[(10, 3)]);
    bench.paint(Kind::Wisp, &[(30, 3)]);
    bench.paint(Kind::Brick, &[(20, 0), (20, 12)]);
    let inspection = bench.inspected();
    assert!(matches!(inspection.verdict, Some(Verdict::Unbeatable(_))));
    assert_eq!(
        (inspection.survey.lost_wisps, inspection.survey.doubtful_wisps),
        (vec![Cell::new(30, 3)], vec![])
    );
    assert!(inspection.survey.reached.iter().map(|cell| cell.column).max() == Some(19));
    assert!(!inspection.traps.is_empty());
}

#[test]
fn a_file_that_changed_on_disk_is_not_overwritten_and_line_endings_are_kept() {
    let (folder, draft) = (tempfile::tempdir().unwrap(), LevelText::from_text("..\n##").unwrap());
    let path = folder.path().join("a.piao");
    fs::write(&path, "P.\r\n##\r\n").unwrap();
    let mut file = LevelFile::holding(&path, &fs::read(&path).unwrap());
    (0..2).for_each(|_| file.save(&draft).unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), "..\r\n##\r\n");
    fs::write(&path, "theirs").unwrap();
    assert!(matches!(file.save(&draft), Err(SaveError::Changed)));
    assert!(matches!(LevelFile::new(&path).save(&draft), Err(SaveError::Changed)));
    assert!(matches!(LevelFile::new(&path.join("b")).save(&draft), Err(SaveError::Failed(_))));
    let names =
        ["A!", "../NUL", "飘 二", ""].map(|name| LevelFile::unused(folder.path(), name).path);
    assert_eq!(
        names,
        ["a-2", "level-nul", "飘-二", "level"]
            .map(|stem| folder.path().join(format!("{stem}.piao")))
    );
}

#[test]
fn work_is_offered_back_after_a_crash_but_not_while_its_editor_runs_or_once_it_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let (home, file) = (Home::at(folder.path()), LevelFile::new(&folder.path().join("a.piao")));
    let (bench, mut rescue) = (bench("// mine\n.E\n##\n"), Rescue::new(&home));
    rescue.keep(&bench.document, Some(&file)).and(rescue.settle()).unwrap();
    assert!(Rescued::find(&home).is_none());
    drop(rescue);
    // Another test's child process may hold a copy of the lock for an instant, as it starts.
    let found =
        std::iter::repeat_with(|| Rescued::find(&home)).take(100_000).flatten().next().unwrap();
    assert_eq!((found.draft.to_string(), found.file.as_ref()), (bench.text(), Some(&file)));
    let mut rescue = Rescue::new(&home);
    found.carry_on(&mut rescue);
    rescue.clear();
    assert_eq!(fs::read_dir(home.unsaved()).unwrap().count(), 0);
}

#[derive(Clone, Debug)]
enum Edit {
    Drag(Tool, Kind, Vec<(i32, i32)>),
    Turn(usize, Side),
    Write(String),
    Paste(i32, i32),
    Delete,
    Undo,
}

fn any_edits() -> impl Strategy<Value = Vec<Edit>> {
    use prop::sample::select;
    let path = prop::collection::vec((-2..14, -2..10), 1..4);
    let tool = prop_oneof![Just(Tool::Pencil), select(&Tool::ALL)];
    let edit = prop_oneof![
        8 => (tool, select(Vec::from_iter(Kind::all())), path).prop_map(|(tool, kind, path)| Edit::Drag(tool, kind, path)),
        3 => (0..3_usize, select(&[Side::Left, Side::Right])).prop_map(|(dial, side)| Edit::Turn(dial, side)),
        1 => "[a-z飘\"\\\\/:{]{1,8}".prop_map(Edit::Write),
        1 => (0..12, 0..8).prop_map(|(column, row)| Edit::Paste(column, row)),
        1 => Just(Edit::Delete),
        1 => Just(Edit::Undo),
    ];
    prop::collection::vec(edit, 0..40)
}

fn apply(bench: &mut Workbench, edit: &Edit) {
    let chosen = bench.chosen.and_then(|cell| Some((cell, bench.document.level().get(cell)?.kind)));
    let refusal = match (edit, chosen) {
        (Edit::Drag(tool, kind, path), _) => {
            (bench.tool, bench.brush) = (*tool, bench.document.usual(*kind));
            bench.drag(path)
        }
        (Edit::Turn(dial, side), Some((cell, kind))) => bench.edit(|document| {
            PropertyField::of(kind)
                .nth(*dial)
                .into_iter()
                .for_each(|dial| dial.turn(document, cell, *side))
        }),
        (Edit::Write(text), Some((cell, Kind::Sign))) => bench.edit(|document| {
            change_traits(document, cell, |traits| traits.text = Some(text.clone()))
        }),
        (Edit::Write(text), _) => bench.edit(|document| {
            document.describe(|info| {
                (info.name, info.lighting) = (Some(text.clone()), Lighting::Night)
            });
        }),
        (&Edit::Paste(column, row), _) => {
            bench.copy().into_iter().for_each(|clip| bench.paste(clip, Cell::new(column, row)));
            bench.drag(&[(column, row)])
        }
        (Edit::Delete, _) => bench.delete(),
        _ => bench.edit(Document::undo),
    };
    refusal.ok();
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_edits_and_as_many_undos_give_the_original_and_redos_the_edits(text in any_level(), edits in any_edits()) {
        let mut bench = bench(&text);
        edits.iter().for_each(|edit| apply(&mut bench, edit));
        let (edited, revision) = (bench.text(), bench.document.revision());
        edits.iter().for_each(|_| bench.document.undo());
        prop_assert_eq!(bench.text(), text);
        while bench.document.revision() != revision {
            bench.document.redo();
        }
        prop_assert_eq!(bench.text(), edited);
    }

    #[test]
    fn saving_and_opening_gives_the_level_that_was_shown_with_its_comments(text in any_level(), edits in any_edits()) {
        let commented = String::from_iter(text.lines().map(|line| format!("// above\n{line} // beside\n")));
        let mut bench = bench(&commented);
        edits.iter().for_each(|edit| apply(&mut bench, edit));
        let saved = bench.text();
        let draft = LevelText::from_text(&saved).unwrap();
        let opened = EditableLevel::read(&draft).unwrap_or_else(|problem| panic!("{problem}\n{saved}"));
        prop_assert_eq!(&opened.level().unwrap(), bench.document.world().level());
        if bench.document.start().is_some() {
            prop_assert_eq!(&draft.check(Overrides::default()).unwrap().level, bench.document.world().level());
        }
        for comment in ["// above", "// beside"] {
            prop_assert_eq!(saved.matches(comment).count(), text.lines().count());
        }
    }
}
