//! The Tiled and LDtk starters in `assets/kits` are one level, which shows everything and can be won.

mod common;

use std::fs;

use common::{Scratch, project_file};
use serde_json::json;

const STARTERS: [&str; 2] = ["assets/kits/tiled/starter.tmx", "assets/kits/ldtk/starter.ldtk"];
/// From `piao solve --hold 6`.
const WINNING_KEYS: &str = "right:22 right+jump:46 right:80 right+jump:66 right:6 right+down:34 \
    right:10 right+jump:22 right:78 right+use:34 right:6 use:6 right:65";
const LEGEND: [(char, &str); 25] = [
    ('#', "brick"),
    (',', "indoors"),
    ('P', "start"),
    ('E', "exit"),
    ('^', "spikes"),
    ('=', "ledge"),
    ('%', "grate"),
    ('<', "wind-left"),
    ('>', "wind-right"),
    ('U', "wind-up"),
    ('V', "wind-down"),
    ('*', "wisp"),
    ('C', "checkpoint"),
    ('L', "lamp"),
    ('K', "blinker"),
    ('S', "switch"),
    ('H', "lantern"),
    ('_', "plate"),
    ('G', "gate"),
    ('~', "crumble"),
    ('B', "bell"),
    ('M', "platform"),
    ('W', "watchman"),
    ('F', "bat"),
    ('!', "sign"),
];
const KEYS: [&str; 6] = ["name", "author", "light", "place", "par", "waypoints"];
const SETTINGS: [&str; 10] =
    ["radius", "off", "open", "link", "hold", "latch", "right", "up", "period", "phase"];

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
fn the_starter_uses_every_kind_and_setting() {
    let text = converted(STARTERS[0]);
    let (header, grid) = text.split_once("\n\n").unwrap();
    let mut words = Vec::new();
    for line in header.lines() {
        let (key, value) = line.split_once(": ").unwrap();
        if KEYS.contains(&key) {
            words.push(key);
        } else {
            // A sign's own words do not count.
            words.extend(value.split('"').next().unwrap().split([',', ' ']));
        }
    }
    for (symbol, name) in LEGEND {
        assert!(grid.contains(symbol) || words.contains(&name), "there is no {name}");
    }
    for word in KEYS.into_iter().chain(SETTINGS) {
        assert!(words.contains(&word), "there is no `{word}` in\n{header}");
    }
    assert!(header.contains("sign \""), "no sign has a text");
}

#[test]
fn both_starters_can_be_won() {
    for starter in STARTERS {
        let ran = Scratch::with(&[]).piao(&["trace", &path_of(starter), "--keys", WINNING_KEYS]);
        let last = ran.lines().pop().unwrap();
        assert!(last["events"].as_array().unwrap().contains(&json!("won")), "{starter}: {last}");
    }
}
