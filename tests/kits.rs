//! The Tiled and LDtk starters in `assets/kits` are one level, which shows all but the sun and can be won.

mod common;

use std::fs;

use common::{Scratch, project_file};
use serde_json::json;

const STARTERS: [&str; 2] = ["assets/kits/tiled/starter.tmx", "assets/kits/ldtk/starter.ldtk"];
const WINNING_KEYS: &str = "right:22 right+jump:46 right:80 right+jump:36 right:6 right+down:60 \
    right:4 right+use:34 right:6 use:6 right:10 none:10 right:110 none:90 right:200";

fn path_of(starter: &str) -> String {
    project_file(starter).display().to_string()
}

fn converted(starter: &str) -> String {
    let scratch = Scratch::with(&[]);
    let ran = scratch.piao(&["convert", &path_of(starter), "level.piao"]);
    assert_eq!(ran.status, 0, "{}", ran.messages);
    fs::read_to_string(scratch.path("level.piao")).expect("a text level")
}

#[test]
fn both_starters_are_the_same_level_and_have_no_warnings() {
    for starter in STARTERS {
        let report = Scratch::with(&[]).piao(&["check", "--json", &path_of(starter)]).json();
        assert_eq!(report["ok"], json!(true), "{report}");
        assert_eq!(report["warnings"], json!([]), "{starter}");
    }
    assert_eq!(converted(STARTERS[0]), converted(STARTERS[1]));
}

#[test]
fn nothing_is_said_of_a_starter_s_solid_layers_but_in_json() {
    for starter in STARTERS {
        let (scratch, path) = (Scratch::with(&[]), path_of(starter));
        assert_eq!(scratch.piao(&["trace", &path, "--keys", "none:1"]).messages, "");
        let solid = &scratch.piao(&["check", "--json", &path]).json()["solid"];
        assert_eq!(solid.as_array().map(Vec::len), Some(1), "{starter}");
    }
}

#[test]
fn both_starters_can_be_won() {
    for starter in STARTERS {
        let ran = Scratch::with(&[]).piao(&["trace", &path_of(starter), "--keys", WINNING_KEYS]);
        let last = ran.lines().pop().unwrap();
        assert!(last["events"].as_array().unwrap().contains(&json!("won")), "{starter}: {last}");
    }
}

#[test]
fn the_tiled_starter_is_the_same_level_without_its_tileset() {
    let map = fs::read_to_string(project_file(STARTERS[0])).unwrap();
    let scratch = Scratch::with(&[("alone.tmx", &map)]);
    assert_eq!(scratch.piao(&["check", "--json", "alone.tmx"]).json()["warnings"], json!([]));
    assert_eq!(scratch.piao(&["convert", "alone.tmx", "alone.piao"]).status, 0);
    assert_eq!(fs::read_to_string(scratch.path("alone.piao")).unwrap(), converted(STARTERS[0]));
}
