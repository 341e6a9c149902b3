//! `--exit`, and the warnings about where the ghost appears.

mod common;

use common::Scratch;
use serde_json::json;

/// The first exit is behind a wall.
const HALL: &str = "name: Hall\n.......#.\n.......#.\n.......#.\n.......#.\n.......#.\n.......#.\nP......#E\n#########\n";

#[test]
fn an_exit_that_is_given_replaces_the_level_s_own_on_every_command() {
    let scratch = Scratch::with(&[("hall", HALL)]);
    let exits = |arguments: &[&str]| {
        scratch.piao(&[&["check", "--json"], arguments].concat()).json()["exits"].clone()
    };
    assert_eq!(exits(&["hall"]), json!([[8, 6]]));
    assert_eq!(exits(&["hall", "--exit", "3,6"]), json!([[3, 6]]));
    assert_eq!(exits(&["hall", "--exit", "auto"]), json!([[6, 6]]));
    assert_eq!(exits(&["hall", "--exit", "auto", "--start", "6,6"]), json!([[0, 6]]));

    assert_eq!(scratch.piao(&["convert", "hall", "copy.piao", "--exit", "auto"]).status, 0);
    assert_eq!(exits(&["copy.piao"]), json!([[6, 6]]));
    let last =
        scratch.piao(&["trace", "hall", "--exit", "3,6", "--keys", "right:60"]).lines().pop();
    assert!(last.unwrap().to_string().contains("won"));
}

#[test]
fn a_replay_carries_the_exit_that_it_was_played_with() {
    let scratch = Scratch::with(&[("hall", HALL)]);
    assert_eq!(scratch.piao(&["solve", "hall"]).status, 1);
    assert_eq!(scratch.piao(&["solve", "hall", "--exit", "auto", "-o", "run.replay"]).status, 0);
    assert_eq!(scratch.piao(&["verify", "run.replay", "--json"]).json()["won"], true);
}

#[test]
fn an_exit_that_cannot_be_there_is_refused_with_the_reason() {
    let scratch = Scratch::with(&[("hall", HALL), ("cell", "P#\n##")]);
    let check = |level, exit| scratch.piao(&["check", level, "--exit", exit]);
    check("hall", "9,0")
        .assert_failed(1, "the exit 9,0 is outside the level, whose last cell is 8,7");
    check("hall", "7,0").assert_failed(1, "the exit 7,0 is inside something solid");
    check("hall", "0,6").assert_failed(1, "the start and the exit are both at 0,6");
    check("cell", "auto").assert_failed(1, "the ghost reaches no cell");
    check("hall", "far").assert_failed(2, "such as 12,4, or `auto`");
}

#[test]
fn check_and_solve_name_a_checkpoint_over_a_pit() {
    let scratch = Scratch::with(&[("pit", ".........\n.........\nP...C...E\n###...###")]);
    for command in ["check", "solve"] {
        let ran = scratch.piao(&[command, "pit"]);
        assert!(ran.status == 0 && ran.messages.contains("the checkpoint 4,2"), "{}", ran.messages);
    }
}
