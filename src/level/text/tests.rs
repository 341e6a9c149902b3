use std::sync::Arc;

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::level::decoration::SCENERY_NAMES;
use crate::level::limits::{MAX_DECORATIONS, MAX_TEXT, MAX_WATER};
use crate::level::setting::{Gait, PERIODS, RADIUS, Setting, TEXT, ValueType};
use crate::level::testing::seeded;
use crate::level::{
    Abilities, Brush, Cause, Cell, EditableEntity, EditableLevel, EntityKind, Kind, Lighting,
    Placement, Region, Value,
};

/// The text after an edit, which must read back as the edited level.
pub(super) fn edited(text: &str, edit: impl FnOnce(&mut EditableLevel)) -> String {
    let original = LevelText::from_text(text).unwrap();
    let mut level = original.to_editable().unwrap();
    edit(&mut level);
    let written = original.rewritten(&level).to_string();
    let read = LevelText::from_text(&written).unwrap().to_editable();
    assert_eq!(read, Ok(EditableLevel { origin: Cell::default(), ..level }), "{written}");
    written
}

/// A radius of 0 is the default.
fn lit(kind: EntityKind, radius: i32) -> Brush {
    let mut brush = Brush::from(Kind::Entity(kind));
    brush.properties.set(RADIUS, (radius > 0).then_some(Value::Number(radius)));
    brush
}

fn lamp(radius: i32) -> Brush {
    lit(EntityKind::Lamp, radius)
}

fn reframe_from(column: i32, row: i32) -> impl Fn(&mut EditableLevel) {
    move |level| *level = level.reframed(Region { first: Cell::new(column, row), ..level.bounds() })
}

#[test]
fn every_shipped_level_is_written_back_unchanged() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels")).unwrap();
    let files = files.map(|entry| entry.unwrap().path());
    for path in files.filter(|path| path.extension().is_some_and(|ending| ending == "piao")) {
        let text = std::fs::read_to_string(path).unwrap();
        assert_eq!(edited(&text, |_| {}), text);
    }
}

#[test]
fn no_two_settings_begin_with_the_same_word() {
    assert_eq!(
        Vec::from_iter(settings::KEYWORDS.iter().map(|keyword| keyword.0).duplicates()),
        [""; 0]
    );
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
        edited(text, |level| level.paint(Cell::new(3, 1), &lamp(2))),
        "name: A\n// big\na: lamp, radius 8 // one\n1: lamp, radius 2\n\n a a\nP.a1 // low\n####\n"
    );
    let shrink_all = |level: &mut EditableLevel| {
        for (x, y) in [(1, 0), (3, 0), (2, 1)] {
            level.paint(Cell::new(x, y), &lamp(3));
        }
        level.info.lighting = Lighting::Night;
    };
    assert_eq!(
        edited(text, shrink_all),
        text.replace('8', "3").replace("A\n", "A\nlight: night\n")
    );
}

#[test]
fn the_comments_of_a_line_that_is_no_longer_needed_stay() {
    let text = "// why\n1: sign \"http://a\" // how\n\n.1. // top\n// floor\nP.E\n###\n";
    assert_eq!(edited(text, reframe_from(0, 1)), "// why\n// how\n\n// top\n// floor\nP.E\n###\n");
}

#[test]
fn resizing_moves_the_lines_that_name_cells() {
    assert_eq!(
        edited("waypoints: carry 1,0\n1,0: radius 2 // dim\nPL\n", reframe_from(-1, -1)),
        "waypoints: carry 2,1\n2,1: radius 2 // dim\n...\n.PL\n"
    );
}

#[test]
fn extras_keep_their_lines_and_move_with_a_resize() {
    let text =
        "1,0: Bat  right 2 then up 1 // mine\n2,0 to 0,1: checkpoint\na: platform\nP*...\naaMM#\n";
    assert_eq!(edited(text, |_| {}), text);
    assert_eq!(
        edited(text, reframe_from(1, 0)),
        "0,0: Bat  right 2 then up 1 // mine\na: platform\n1,0 to 0,1: checkpoint\n*...\naMM#\n"
    );
}

#[test]
fn an_extra_row_loses_only_the_cells_that_are_cut_off() {
    let written = edited("0,0 to 2,0: platform\n...P\n", reframe_from(1, 0));
    assert_eq!(written, "0,0 to 1,0: platform\n..P\n");
}

#[test]
fn a_mark_that_is_not_used_yet_is_not_taken_for_something_else() {
    let written = edited("1: bat\nP.\n", |level| level.paint(Cell::new(1, 0), &lamp(2)));
    assert_eq!(written, "1: bat\n2: lamp, radius 2\nP2\n");
}

#[test]
fn a_rule_for_every_lamp_gives_way_when_one_lamp_must_be_without_it() {
    let written = edited("lamp: off // all\nPL.\n", |level| level.paint(Cell::new(2, 0), &lamp(0)));
    assert_eq!(written, "1: lamp, off\n// all\nP1L\n");
}

#[test]
fn there_can_be_more_kinds_of_entity_than_there_are_marks() {
    let written = edited(&format!("P{0}\n.{0}\n", ".".repeat(32)), |level| {
        for radius in 1..=32 {
            level.paint(Cell::new(radius, 0), &lamp(radius));
            level.paint(Cell::new(radius, 1), &lit(EntityKind::Platform, radius));
        }
        for column in [30, 32] {
            level.paint(Cell::new(column, 1), &lit(EntityKind::Platform, 0));
        }
    });
    assert!(written.contains("\n32,0: radius 32\n"), "{written}");
}

fn warnings(header: &str) -> Vec<String> {
    let checked =
        LevelText::from_text(&format!("{header}\nP.E\n###")).unwrap().check(Default::default());
    checked.unwrap().warnings.iter().map(|warning| warning.summary()).collect()
}

#[test]
fn scenery_and_water_move_with_a_resize_and_keep_their_comments() {
    let name = SCENERY_NAMES[0];
    let text = format!(
        "Scenery: {name} 3, 1 FRONT flip // tall\nscenery: {name} 0,0\nwater: 0,1 to 4,2\n\
         weather: rain, mist\nwater: deep\n\n.P..E\n#####\n#####\n"
    );
    assert_eq!(edited(&text, |_| {}), text);
    let moved = format!(
        "scenery: {name} 2,1 flip front // tall\nwater: 0,1 to 3,2\nweather: rain, mist\nwater: deep\n"
    );
    assert!(edited(&text, reframe_from(1, 0)).starts_with(&moved));
}

#[test]
fn water_survives_any_resize_with_its_comment() {
    let text = "water: 0,1 to 4095,1 // wide\n\n.P..E\n#####\n";
    assert!(edited(text, reframe_from(-2, 0)).starts_with("water: 2,1 to 4095,1 // wide\n"));
    let cropped_and_grown = |level: &mut EditableLevel| {
        reframe_from(1, 0)(level);
        reframe_from(-1, 0)(level);
    };
    assert!(edited(text, cropped_and_grown).starts_with("water: 1,1 to 4095,1 // wide\n"));
}

#[test]
fn a_mistake_in_what_is_only_for_show_is_a_warning_that_names_it() {
    let name = SCENERY_NAMES[0];
    assert_eq!(
        warnings(&format!("scenery: {name} 1,1\nscenery: {name} 1,1\nweather: clear")),
        [""; 0]
    );
    let expected = [
        (format!("scenery: {name}x 1,1"), format!("did you mean `{name}`?")),
        (format!("scenery: {name}"), "a whole number of columns".to_owned()),
        (format!("scenery: {name} 1,1 flipp"), "did you mean `flip`?".to_owned()),
        ("water: 1,1".to_owned(), "expected `to`".to_owned()),
        ("weather:".to_owned(), "expected `clear`".to_owned()),
        ("wether: rain".to_owned(), "did you mean `weather`?".to_owned()),
        ("water: 0,0 to 1,1\n".repeat(MAX_WATER + 1), "64 of water".to_owned()),
        ("weather: rain\n".repeat(MAX_DECORATIONS + 1), "the limit is 4000".to_owned()),
    ];
    for (header, cause) in expected {
        let warnings = warnings(header.trim_end());
        assert!(matches!(&warnings[..], [only] if only.contains(&cause)), "{warnings:?}");
    }
}

fn any_value(setting: Setting) -> BoxedStrategy<Value> {
    match setting.values {
        ValueType::Flag | ValueType::OffFlag => Just(Value::Flag).boxed(),
        ValueType::Number { least, most, .. } => (least..=most).prop_map(Value::Number).boxed(),
        // Slow enough for any of these paths.
        ValueType::Period => prop::sample::select(&PERIODS[4..])
            .prop_map(|period| Value::Number(period.0 as i32))
            .boxed(),
        ValueType::Choice(words) => (0..words.len() as i32).prop_map(Value::Number).boxed(),
        ValueType::Link(..) => "a|who|dark".prop_map(Value::Text).boxed(),
        ValueType::Text => r#"[a飘"“\\/|:, ]{1,8}"#.prop_map(Value::Text).boxed(),
        ValueType::Path(gait) => {
            let rows = if gait == Gait::Walking { 0..=0 } else { -3..=3 };
            let far = if gait == Gait::Scripted { 600 } else { 7 };
            let add = |end: &mut Cell, (columns, rows)| {
                *end = end.offset(columns, rows);
                Some(*end)
            };
            prop::collection::vec((1..far, rows), 1..4)
                .prop_map(move |legs| {
                    Value::Path(legs.into_iter().scan(Cell::default(), add).collect())
                })
                .boxed()
        }
    }
}

fn any_brush() -> impl Strategy<Value = Brush> {
    let kinds = Vec::from_iter(Kind::all().filter(|&kind| kind != Kind::Start));
    prop::sample::select(kinds).prop_flat_map(|kind| {
        let values = kind.settings().iter().map(|&setting| prop::option::of(any_value(setting)));
        Vec::from_iter(values).prop_map(move |values| {
            let mut brush = Brush::from(kind);
            for (&setting, value) in kind.settings().iter().zip(values) {
                brush.properties.set(setting, value);
            }
            brush
        })
    })
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_kind_is_written_with_any_of_its_settings_whatever_marks_and_lines_are_in_the_way(
        header in prop::sample::subsequence(
            vec!["o: wisp\n", "y: lamp\n", "r: platform\n", "t: water\n", "n: cue\n", "sun: bright\n", "shade: off\n", "run:\n"],
            0..=8,
        ),
        brushes in prop::collection::vec((any_brush(), 0..8, 0..8), 1..64),
        abilities in 0..4_u8,
    ) {
        edited(&(header.concat() + &"........\n".repeat(8)), |level| {
            level.info.abilities = Abilities::from_u8(abilities);
            let mut has_sun = false;
            for (cell, (brush, column, row)) in level.bounds().cells().zip(brushes) {
                let is_sun = brush.kind == Kind::Entity(EntityKind::Sun);
                if brush.kind.placement() == Placement::Zone && column > 1 {
                    level.add_extra(EditableEntity { cell, far_corner: Cell::new(column, row), brush }).unwrap();
                } else if !(is_sun && has_sun) {
                    level.paint(cell, &brush);
                }
                has_sun |= is_sun;
            }
        });
    }

    #[test]
    fn any_crowd_of_different_platforms_and_lamps_can_be_written(
        cells in prop::collection::vec((any::<bool>(), prop_oneof![Just(0), 0..=32]), 120),
    ) {
        edited(&("a: platform, radius 1\n".to_owned() + &format!("aaM{}\n", ".".repeat(27)).repeat(5)), |level| {
            for (cell, (is_a_lamp, radius)) in Cell::new(0, 1).through(level.bounds().last).zip(cells) {
                level.paint(cell, &lit(if is_a_lamp { EntityKind::Lamp } else { EntityKind::Platform }, radius));
            }
        });
    }
}

#[test]
fn a_text_that_follows_another_is_a_further_line_and_counts_toward_the_limit() {
    let text_of = |quotes: &str| {
        let level = LevelText::from_text(&format!("sign: {quotes}\nP!")).unwrap().to_editable();
        level.map(|it| it.entities[0].brush.properties.text(TEXT).unwrap().to_owned())
    };
    assert_eq!(text_of(r#""a\n" "" “b” // "c""#).unwrap(), "a\\n\n\nb");
    let half = format!("\"{}\"", "a".repeat(MAX_TEXT / 2));
    assert_eq!(text_of(&half.repeat(2)).unwrap_err().cause, Cause::TextTooLong);
    let lines = Value::Text("\\\n\n\"//\"".to_owned());
    edited("P!", |level| {
        Arc::make_mut(&mut level.entities)[0].brush.properties.set(TEXT, Some(lines))
    });
}
