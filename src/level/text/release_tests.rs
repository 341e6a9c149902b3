//! A text that the first release opened still opens as the same level, though the format has grown.

use super::tests::edited;
use super::*;
use crate::level::testing::level;
use crate::level::{Cell, Checked, EntityKind, Kind, Overrides, Problem, Tile};

const GRID: &str = "P.L.E\n#####\n";

fn check(text: &str) -> Result<Checked, Problem> {
    LevelText::from_text(text)?.check(Overrides::default())
}

fn fingerprint(text: &str) -> u32 {
    LevelText::from_text(text).unwrap().fingerprint()
}

#[test]
fn a_line_that_was_ignored_still_is() {
    let headers = "character: Piao|character: Piao\ncharacter: Cat|sun: bright|sun:|shade: blue|\
        shade: off|cue: \"one\"\ncue: \"two\"|trigger: link a|ferry: no|pursuer: none|run: fast|run:|\
        due: \"Friday\"|shape: off|later:|abilities: none|abilities:|abilites:|\
        abilities: double jump\nabilities: floating";
    for header in headers.split('|') {
        let text = format!("{header}\n{GRID}");
        assert_eq!(level(&text), level(GRID), "{header}");
        assert_eq!(fingerprint(&text), fingerprint(GRID), "{header}");
        assert_eq!(edited(&text, |_| {}), text);
    }
}

#[test]
fn an_ignored_line_says_why() {
    let warnings = |header| {
        let warnings = check(&format!("{header}\nPE")).unwrap().warnings;
        String::from_iter(warnings.iter().map(|warning| warning.cause.to_string()))
    };
    assert_eq!(warnings("sun: angle 30"), "this line is ignored: the level has no sun");
    assert_eq!(
        warnings("abilities: dash"),
        "this line is ignored: expected `swoop` or `umbrella`, found `dash`"
    );
    assert_eq!(warnings("abilities: None // yet"), "");
}

#[test]
fn a_slip_in_a_line_that_is_meant_is_an_error() {
    let slips = [
        ("abilities: swop\nP", "found `swop`; did you mean `swoop`?"),
        ("abilities: swoop, dash\nP", "expected `swoop` or `umbrella`, found `dash`"),
        ("abilites: swoop\nP", "unknown key `abilites`; did you mean `abilities`?"),
        (
            "sun: bright\nPy",
            "expected `link`, `period`, `phase`, `angle`, `until` or `time`, found",
        ),
        ("sun: bright\n1: sun\nP1", "found `bright`"),
        ("sun: bright\n0,0: sun\nP", "found `bright`"),
        ("snu: angle 20\nPY", "did you mean `sun`?"),
        ("sun: angle 2\nPY", "a whole number of degrees from 5 to 175, found `2`"),
        ("1: pursuer, speed 0\nP1", "a whole number of tiles a second from 1 to 24"),
        ("1: character, who white warden\nP1", "`scholar`, `white-warden`, `black-warden`"),
        ("1: cue, music chace\nP1", "did you mean `chase`?"),
        ("1: cue, falsh 3\nP1", "did you mean `flash`?"),
        ("1: lamp, dark\nP1", "`lamp` has no setting `dark`"),
        ("1: ferry, right 2000 then up 1\nP1", "the limit is 96 tiles"),
        ("1: pursuer, right 2000 then up 1\nP1", "the limit is 2000 tiles"),
    ];
    for (text, expected) in slips {
        let found = check(text).unwrap_err().summary();
        assert!(found.contains(expected), "{text:?} gave {found:?}");
    }
}

#[test]
fn an_ignored_line_becomes_a_comment_when_it_would_take_on_a_meaning() {
    let written = edited("sun: bright\nrun:\nabilities: none\nP.\n", |level| {
        level.paint(Cell::new(1, 0), &Kind::Entity(EntityKind::Sun).into());
        level.info.abilities.insert(crate::level::Ability::Swoop);
    });
    assert_eq!(written, "// sun: bright\n// run:\nabilities: swoop\nabilities: none\nPY\n");
}

#[test]
fn a_mark_wins_over_a_later_kind_which_then_gets_another() {
    for kind in Kind::all().filter(|kind| !kind.is_original()) {
        let (mark, name) = (kind.symbol().to_ascii_lowercase(), kind.name());
        let text = format!("{mark}: wisp\n{name}: odd\nP.{mark}.\n");
        assert_eq!(level(&text), level("P.*."));
        let written = edited(&text, |level| level.paint(Cell::new(3, 0), &kind.into()));
        assert!(
            written.contains(&format!("\n1: {name}\n")) && written.ends_with("1\n"),
            "{written}"
        );
    }
}

#[test]
fn a_title_is_no_row_and_a_row_of_water_is_one() {
    let titles =
        "Story|STORY|Tutorial|# Story|== The End ==|**Moon**|Hello, world|RUN!|The End...|Go";
    for title in titles.split('|') {
        for text in [format!("{title}\n{GRID}"), format!("{GRID}\n{title}")] {
            let found = check(&text).unwrap_err().summary();
            assert!(found.contains("is neither a `key: value` line nor a row"), "{found}");
        }
    }
    for row in "OOOOO|oo|OOORRROOO|ooorro|OOO RR OOO|#OOROO#|  O  Y|.NEO.|TQ|YD...".split('|') {
        let level = level(&format!("{GRID}{row}"));
        assert_eq!(level.height(), 3, "{row}");
    }
    assert_eq!(level("PE\nOORRROO").count(Tile::Water), 7);
}
