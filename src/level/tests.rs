use proptest::prelude::*;

use super::limits::{MAX_ENTITIES, MAX_SIDE};
use super::testing::{any_level, level, seeded};
use super::*;

const CLEAN: &str = "\
name: First Light
light: night
1: lamp, radius 3
// a comment

############
#..1...*..L#
#.C%..===..#
#P..^^....E#
############
";

fn check(text: &str) -> Result<Checked, Problem> {
    LevelText::from_bytes(text.as_bytes())?.check(Overrides::default())
}

fn error(text: &str) -> String {
    check(text).unwrap_err().summary()
}

fn warnings(text: &str) -> Vec<String> {
    check(text).unwrap().warnings.iter().map(Problem::summary).collect()
}

fn radii(text: &str) -> Vec<i32> {
    level(text).entities.iter().filter_map(|entity| Some(entity.light?.0)).collect()
}

fn full_width(text: &str) -> String {
    let widen = |c| match c {
        ' ' => '\u{3000}',
        '.' => '。',
        '!'..='~' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    };
    text.chars().map(widen).collect()
}

#[test]
fn the_core_legend_is_read() {
    let level = level(CLEAN);
    assert_eq!(level.name.as_deref(), Some("First Light"));
    assert_eq!((level.width(), level.height(), level.start), (12, 5, Cell::new(1, 3)));
    let counts = [Tile::Brick, Tile::Ledge, Tile::Spikes, Tile::Grate, Tile::Exit];
    assert_eq!(counts.map(|tile| level.count(tile)), [30, 3, 2, 1, 1]);
    let names = level.entities.iter().map(|entity| entity.kind().name());
    assert!(names.eq(["lamp", "wisp", "lamp", "checkpoint"]));
    assert_eq!(radii(CLEAN), [3, 5]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let (name, rest) = CLEAN.split_once('\n').unwrap();
    let variants = [
        format!("\u{feff}{CLEAN}"),
        format!("\u{feff}\u{feff}{CLEAN}\u{1a}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \u{a0}\t\n"),
        CLEAN.replace('.', " "),
        CLEAN.replace('.', "\u{a0}"),
        CLEAN.replace(": ", " :\t"),
        CLEAN.replace("radius 3", "radius=3 // small").replace("E#", "E#  // the way out"),
        format!("{name}\n{}", rest.to_uppercase()),
        format!("{name}\n{}", rest.to_lowercase()),
        format!("{name}\n{}", full_width(rest)),
        format!("\n  \n{CLEAN}\n\u{3000}\n\n"),
        CLEAN.trim_end().to_owned(),
    ];
    for variant in variants {
        assert_eq!(check(&variant).unwrap().level, level(CLEAN), "{variant:?}");
    }
}

#[test]
fn short_rows_are_padded_and_a_blank_line_in_the_grid_is_a_row() {
    assert_eq!(level("P\n\n// no row\n..E\n##"), level("P..\n...\n..E\n##."));
}

#[test]
fn a_name_is_kept_as_typed() {
    let name = "Ｈi: \"a\" // b # {jump}";
    assert_eq!(level(&format!("name: {name}\nP")).name.as_deref(), Some(name));
}

#[test]
fn an_error_shows_the_line_with_a_caret_under_the_column() {
    let shown = check("name: x\n\n####\n#P＃§#\n").unwrap_err().to_string();
    let expected = "line 4, column 4: unknown character `§` (U+00A7)\n  4 | #P＃§#\n    |     ^";
    assert_eq!(shown, expected);
}

#[test]
fn an_error_in_a_long_row_shows_only_its_surroundings() {
    let dots = ".".repeat(1000);
    let shown = check(&format!("P{dots}\u{1b}{dots}")).unwrap_err().to_string();
    assert!(shown.starts_with("line 1, column 1002: unknown character `\u{fffd}` (U+001B)"));
    assert!(shown.lines().all(|line| line.chars().count() < 80), "{shown}");
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let mistakes = [
        ("", "the file is empty"),
        (" \r\n\n", "the file is empty"),
        ("name: x\n// y\n", "the level is empty"),
        ("#P\t.#", "line 1, column 3: a tab in the grid"),
        ("#P…#", "line 1, column 3: unknown character `…` (U+2026); type `...`"),
        ("#P.7#", "line 1, column 4: unknown character `7`; give it a meaning"),
        ("\n#..E#", "line 2, column 1: there is no start"),
        ("#P.#\n#.p#", "line 2, column 3: a second start `P`; the first is at line 1, column 2"),
        (
            "light: nihgt\nP",
            "line 1, column 8: expected `day` or `night`, found `nihgt`; did you mean `night`?",
        ),
        ("light:\nP", "line 1, column 7: expected `day` or `night`, found nothing"),
        ("light: day night\nP", "line 1, column 12: expected the end of the line"),
        ("ligth: night\nP", "line 1, column 1: unknown key `ligth`; did you mean `light`?"),
        ("light: day\nLight: night\nP", "line 2, column 1: `Light` is given twice"),
        ("My level\n#P#", "line 1, column 1: `My level` is neither"),
        ("LEVEL\n#P#", "line 1, column 1: `LEVEL` is neither"),
        ("# bells.\n#P#", "line 1, column 1: `# bells.` is neither"),
        ("#P#\n\nWeb", "line 3, column 1: `Web` is neither"),
        ("lmap: radius 2\nP", "line 1, column 1: unknown key `lmap`; did you mean `lamp`?"),
        ("Cell\n#P#", "line 1, column 1: `Cell` is neither"),
        ("CELL\nlight: day\n#P#", "line 1, column 1: `CELL` is neither"),
        ("Level 1: Up\n#P#", "line 1, column 1: `Level 1: Up` is neither"),
        ("第一关\n#P#", "line 1, column 1: `第一关` is neither"),
        ("#P#\nlight: night", "line 2, column 1: `key: value` lines go above the grid"),
        ("#P1\n1: lamp", "line 1, column 3: unknown character `1`"),
        ("1: lmap\nP1", "line 1, column 4: expected what the mark stands for"),
        ("L: lamp\nP", "line 1, column 1: `L` is part of the legend"),
        ("lamp: radius 0\nP", "line 1, column 14: expected a whole number of tiles from 1 to 32"),
        ("lamp: radius 2.5\nP", "line 1, column 14: expected a whole number"),
        ("lamp: radius 2 radius 3\nP", "line 1, column 16: `radius` is given twice"),
        ("waypoints: 1,0 2\nP", "line 1, column 17: expected a whole number of rows"),
        ("bat: left 2, right 3\nP", "line 1, column 14: `left` and `right` cannot both be given"),
        (
            "blinker: period 5\nP",
            "line 1, column 17: expected `2`, `3`, `4`, `6`, `8`, `12` or `24`",
        ),
        (
            "bat: right 20, period 2\nPF",
            "line 1, column 23: that is too fast for so long a path; the shortest period for it is 6",
        ),
        ("watchman: up 2\nP", "line 1, column 11: `watchman` has no setting `up`"),
        ("place: celar\nP", "line 1, column 8: expected `courtyard`, `cellar`"),
        ("lamp: link\nP", "line 1, column 11: expected a word to name the link"),
        ("wisp: radius 2\nP", "line 1, column 7: `wisp` has no setting `radius`"),
        ("1,0: radius 2\nP*", "line 1, column 6: `wisp` has no setting `radius`"),
        ("5,0: radius 2\nPL", "line 1, column 1: there is nothing at 5,0"),
        ("1,0: wisp\nP#", "line 1, column 1: there is no room for a wisp at 1,0"),
        ("5,0: wisp\nP.", "line 1, column 1: there is no room for a wisp at 5,0"),
        (
            "2,0 to 0,0: checkpoint\nP#.",
            "line 1, column 1: there is no room for a checkpoint at 1,0",
        ),
        ("1,0: lamp\n1,0: radius 2\nP.", "line 2, column 1: the grid has nothing at 1,0"),
        ("bat: right 2 then\nP", "line 1, column 14: each leg of a path must go somewhere"),
        ("bat: then right 2\nP", "line 1, column 6: each leg of a path must go somewhere"),
        ("1,0: gate\nP*", "line 1, column 1: there is no room for a gate at 1,0"),
        ("1,0: wisp\nP*", "line 1, column 1: there is a wisp at 1,0 already"),
        ("1,0: brick\nP.", "line 1, column 6: `brick` can only be drawn in the grid"),
        (
            "0,0 to 1,0: lamp\nP.",
            "line 1, column 1: a lamp cannot cover that region: it covers one cell",
        ),
        ("0,0 to 1,1: platform\nP.\n..", "line 1, column 1: a platform cannot cover that region"),
        ("0,0 to 1,0: radius 2\nP.", "line 1, column 13: expected what is there"),
        ("1,0: bat, right 20, period 2\nP.", "line 1, column 28: that is too fast"),
        ("bat: right 64 then up 33\nP", "line 1, column 20: this path is too long"),
        ("1: sign \"Hi\nP1", "line 1, column 9: the quotation mark is never closed"),
    ];
    for (text, expected) in mistakes {
        let found = error(text);
        assert!(found.starts_with(expected), "{text:?} gave {found:?}");
    }
}

#[test]
fn what_plays_but_looks_unintended_is_a_warning() {
    assert_eq!(warnings(CLEAN), [""; 0]);
    let oversights = [
        ("P", "there is no exit"),
        ("motto: none\nPE", "line 1, column 1: unknown key `motto` is ignored"),
        ("1: wisp\nPE", "line 1, column 1: the mark `1` is not used"),
        ("P.L.E", "line 1, column 3: lamps do nothing by day"),
        ("waypoints: 1,0 9,9\nPE", "line 1, column 16: the waypoint 9,9 is outside"),
        ("P_E", "line 1, column 2: this is linked to nothing"),
        ("date: 2026\nPE", "line 1, column 1: unknown key `date` is ignored"),
        ("nmae: x\nPE", "line 1, column 1: unknown key `nmae` is ignored; did you mean `name`?"),
        ("P!E", "line 1, column 2: this sign is blank"),
        ("light: night\nlamp: link a\nP.L.E", "line 2, column 12: `link` `a` does nothing"),
    ];
    for (text, expected) in oversights {
        let found = warnings(text);
        assert!(found.len() == 1 && found[0].starts_with(expected), "{text:?} gave {found:?}");
    }
}

#[test]
fn a_cell_beats_a_mark_which_beats_a_kind() {
    let text = "lamp: radius 2\na: lamp, radius 7\nb: lamp\n4,0: radius 9\nP.LAa.b";
    assert_eq!(radii(text), [2, 7, 9, 2]);
}

#[test]
fn entities_are_linked_by_a_shared_word_or_else_by_their_kinds() {
    let links = |text| {
        level(text).entities.iter().map(|entity| entity.link.map(|link| link.0)).collect::<Vec<_>>()
    };
    assert_eq!(links("1: plate link Porch\n2: lamp link porch\nP12L"), [Some(0), Some(0), None]);
    assert_eq!(links("PS_LGK"), [Some(0), Some(1), Some(0), Some(1), None]);
}

#[test]
fn a_row_of_platform_characters_is_one_platform_that_goes_where_there_is_room() {
    let entities = level(
        "P...MmM.#
.W.......
####.....",
    )
    .entities;
    let seen = entities
        .iter()
        .map(|entity| (entity.width().0, entity.path[0], entity.cycle.unwrap().period.0));
    assert!(seen.eq([(3, Cell::new(-4, 0), 3), (1, Cell::new(2, 0), 2)]));
    assert_eq!([&entities[0].light, &entities[1].light], [&None, &Some(Tiles(4))]);
    assert_eq!(
        level(
            "a: platform
PMMaa"
        )
        .entities
        .len(),
        2
    );
}

#[test]
fn an_entity_stands_in_the_wind_and_before_the_wall_that_are_around_it() {
    let level = level("P>*>.*\n#,*,#.\n#===#.");
    assert_eq!(
        [2, 5].map(|column| level.tile(Cell::new(column, 0))),
        [Tile::Wind(Direction::Right), Tile::Empty]
    );
    let indoors: String =
        level.indoors.iter().map(|(_, &wall)| if wall { ',' } else { '.' }).collect();
    assert_eq!(indoors, ["......", ".,,,..", ".,,,.."].concat());
}

#[test]
fn a_header_line_adds_an_entity_that_shares_a_cell_covers_a_region_or_follows_a_path() {
    let level = level(
        "lamp: radius 2\n1,0: lamp\n1,0: bat, right 2 then down 1, left 1\n2,1 to 0,0: checkpoint\nP*.\n.^.",
    );
    let [wisp, lamp, bat, checkpoint] = &level.entities[..] else { panic!("{:?}", level.entities) };
    assert!([wisp, lamp, bat].iter().all(|entity| entity.cell == Cell::new(1, 0)));
    assert_eq!((wisp.kind().name(), lamp.light), ("wisp", Some(Tiles(2))));
    assert_eq!(bat.path, [Cell::new(2, 0), Cell::new(1, 1)]);
    assert_eq!((checkpoint.cell, checkpoint.region.size()), (Cell::new(2, 1), Cell::new(3, 2)));
}

#[test]
fn a_sign_keeps_its_text() {
    for (written, text) in
        [(r#""A, \"b\" // c" // d"#, r#"A, "b" // c"#), ("text “你好，鬼”", "你好，鬼")]
    {
        let sign = level(&format!("1: sign {written}\nP1")).entities.remove(0).mechanic;
        assert_eq!(sign, AnyMechanic::Sign(mechanics::Sign { text: text.to_owned() }));
    }
}

#[test]
fn overrides_win_over_the_file() {
    let text = LevelText::from_bytes(b"light: night\n..#").unwrap();
    let from =
        |column| Overrides { lighting: Some(Lighting::Day), start: Some(Cell::new(column, 0)) };
    let level = text.check(from(1)).unwrap().level;
    assert_eq!((level.lighting, level.start), (Lighting::Day, Cell::new(1, 0)));
    assert_eq!(text.check(from(2)).unwrap_err().cause, Cause::BadStart(Cell::new(2, 0)));
}

#[test]
fn spikes_face_away_from_what_they_touch() {
    let level = level("#####\n#.^.#\n#^.^#\n#...#\n#.^.#\n#...#\n#P^.#\n#####");
    let facing = [(2, 1), (1, 2), (3, 2), (2, 4), (2, 6)]
        .map(|(column, row)| level.spikes_direction(Cell::new(column, row)));
    use Direction::*;
    assert_eq!(facing, [Some(Down), Some(Right), Some(Left), None, Some(Up)]);
}

#[test]
fn each_limit_is_allowed_exactly_and_refused_by_name() {
    let cause = |text: String| check(&text).unwrap_err().cause;
    let wide = |cells| format!("P{}   ", ".".repeat(cells - 1));
    let tall = |cells| format!("P{}#\n\n\n", "\n".repeat(cells - 1));
    let full = |entities: usize| {
        format!("{}{}P", "*L.C*\n".repeat(2500), "*".repeat(entities - MAX_ENTITIES))
    };
    assert_eq!(level(&wide(MAX_SIDE)).width(), 4096);
    assert_eq!(level(&tall(MAX_SIDE)).height(), 4096);
    assert_eq!(level(&full(MAX_ENTITIES)).entities.len(), 10_000);
    assert_eq!(cause(wide(MAX_SIDE + 1)), Cause::TooWide);
    assert_eq!(cause(tall(MAX_SIDE + 1)), Cause::TooTall);
    assert_eq!(cause(full(MAX_ENTITIES + 1)), Cause::TooManyEntities);
    assert_eq!(level(&format!("P{}", "N.Q.".repeat(250))).entities.len(), 500);
    assert_eq!(cause(format!("P{}T", "N.Q.".repeat(250))), Cause::TooManyScripted);
    assert_eq!(cause(format!("pursuer: right 97\nP{}", "X.".repeat(65))), Cause::TooManyLongPaths);
    assert_eq!(cause(format!("P{}", "M".repeat(33))), Cause::RowTooWide("platform"));
    assert_eq!(cause(format!("light:{}day\nP", " ".repeat(16_384))), Cause::LineTooLong);
    assert_eq!(cause("a: b\n".repeat(20_001)), Cause::TooManyEntries);
    assert_eq!(cause(format!("name: {}\nP", "a".repeat(1001))), Cause::TextTooLong);
}

/// Text made of the pieces that the reader treats specially.
fn any_text() -> impl Strategy<Value = String> {
    let pieces = "\n|\n|\n|:|: |：|,| |\t|//|／／|\"|“|”|\\|#|P|E|L|1|1,0|.|…|飘|\u{a0}|\u{200b}|\
                  name|light|night|lamp|sign|radius|link|text|99999999999|-1";
    let piece = prop::sample::select(pieces.split('|').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_bytes_give_a_level_or_a_message(bytes in prop::collection::vec(any::<u8>(), 0..60)) {
        match LevelText::from_bytes(&bytes).and_then(|text| text.check(Overrides::default())) {
            Ok(checked) => prop_assert!(checked.level.tiles.contains(checked.level.start)),
            Err(problem) => prop_assert!(problem.to_string().chars().all(|c| c == '\n' || !c.is_control())),
        }
    }

    #[test]
    fn any_error_points_into_the_text(text in any_text()) {
        if let Err(Problem { location: Some(place), .. }) = check(&text) {
            let line = text.lines().nth(place.line - 1).unwrap();
            prop_assert!(place.column <= line.chars().count() + 1);
        }
    }

    #[test]
    fn a_text_writes_back_what_it_read_valid_or_not(text in any_text()) {
        let text = text + "\n";
        prop_assert_eq!(LevelText::from_bytes(text.as_bytes()).unwrap().to_string(), text);
    }

    #[test]
    fn a_level_has_as_many_bricks_as_its_text(text in any_level()) {
        prop_assert_eq!(level(&text).count(Tile::Brick), text.matches('#').count());
    }
}
