use proptest::prelude::*;

use super::*;
use crate::level::testing::seeded;
use crate::level::{LevelText, Overrides, Tiles};

fn edited(text: &str, edit: impl FnOnce(&mut EditableLevel)) -> String {
    let draft = LevelText::from_text(text).unwrap();
    let mut plan = EditableLevel::read(&draft).unwrap();
    edit(&mut plan);
    let written = plan.write(&draft).to_string();
    let read = EditableLevel::read(&LevelText::from_text(&written).unwrap())
        .unwrap_or_else(|problem| panic!("{problem}"));
    assert_eq!(read, EditableLevel { origin: Cell::default(), ..plan }, "{written}");
    written
}

fn lamp(radius: i32) -> Stamp {
    Stamp::new(Kind::Lamp, Properties { radius: Some(Tiles(radius)), ..Properties::default() })
}

#[test]
fn every_shipped_level_is_written_back_unchanged_and_gives_the_same_level() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "piao")) {
        let draft = LevelText::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        let plan = EditableLevel::read(&draft).unwrap();
        assert_eq!(plan.write(&draft), draft);
        assert_eq!(plan.level().unwrap(), draft.check(Overrides::default()).unwrap().level);
    }
}

#[test]
fn an_untouched_text_keeps_its_every_oddity() {
    let text = "// top\nLight : NIGHT // dark\nhat: red\n9: bat\n1,0: radius 2\n\n l  ＃ // row\n\n// mid\nP.mM\n####\n\n// end\n";
    assert_eq!(edited(text, |_| {}), text);
}

#[test]
fn only_the_lines_that_an_edit_touches_change() {
    let text = "name: A\n// big\na: lamp, radius 8 // one\n\n a a\nP.a. // low\n####\n";
    assert_eq!(
        edited(text, |plan| plan.set(Cell::new(3, 1), lamp(2))),
        "name: A\n// big\na: lamp, radius 8 // one\n1: lamp, radius 2\n\n a a\nP.a1 // low\n####\n"
    );
    let shrink_all = |plan: &mut EditableLevel| {
        [(1, 0), (3, 0), (2, 1)].into_iter().for_each(|(x, y)| plan.set(Cell::new(x, y), lamp(3)));
        plan.info.lighting = Lighting::Night;
    };
    assert_eq!(
        edited(text, shrink_all),
        text.replace('8', "3").replace("A\n", "A\nlight: night\n")
    );
}

#[test]
fn the_comments_of_a_line_that_is_no_longer_needed_stay() {
    let text = "// why\n1: sign \"http://a\" // how\n\n.1. // top\n// floor\nP.E\n###\n";
    assert_eq!(
        edited(text, |plan| *plan = plan.reframed(Cell::new(0, 1), plan.last())),
        "// why\n// how\n\n// top\n// floor\nP.E\n###\n"
    );
}

#[test]
fn resizing_moves_the_lines_that_name_cells() {
    assert_eq!(
        edited("waypoints: carry 1,0\n1,0: radius 2 // dim\nPL\n", |plan| *plan =
            plan.reframed(Cell::new(-1, -1), plan.last())),
        "waypoints: carry 2,1\n2,1: radius 2 // dim\n...\n.PL\n"
    );
}

#[test]
fn a_rule_for_every_lamp_gives_way_when_one_lamp_must_be_without_it() {
    let written =
        edited("lamp: off // all\nPL.\n", |plan| plan.set(Cell::new(2, 0), Kind::Lamp.into()));
    assert_eq!(written, "1: lamp, off\n// all\nP1L\n");
}

#[test]
fn there_can_be_more_kinds_of_thing_than_there_are_marks() {
    let written = edited(&format!("P{0}\n.{0}\n", ".".repeat(32)), |plan| {
        for radius in 1..=32 {
            plan.set(Cell::new(radius, 0), lamp(radius));
            plan.set(Cell::new(radius, 1), Stamp::new(Kind::Platform, lamp(radius).traits()));
        }
        [30, 32]
            .into_iter()
            .for_each(|column| plan.set(Cell::new(column, 1), Kind::Platform.into()));
    });
    assert!(written.contains("\n32,0: radius 32\n"), "{written}");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_crowd_of_different_platforms_and_lamps_can_be_spelt(
        cells in prop::collection::vec((any::<bool>(), prop_oneof![Just(0), 0..=32]), 120),
    ) {
        edited(&("a: platform, radius 1\n".to_owned() + &format!("aaM{}\n", ".".repeat(27)).repeat(5)), |plan| {
            for (cell, (is_a_lamp, radius)) in Cell::new(0, 1).through(plan.last()).zip(cells) {
                let traits = if radius == 0 { Properties::default() } else { lamp(radius).traits() };
                plan.set(cell, Stamp::new(if is_a_lamp { Kind::Lamp } else { Kind::Platform }, traits));
            }
        });
    }
}
