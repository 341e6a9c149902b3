//! The commands, flags, JSON fields and exit statuses that outside scripts rely on.

mod common;

use std::fs;

use common::{Scratch, project_file};
use serde_json::{Value, json};

const HOP: &str = "name: Hop\n......\n......\n......\nP.#..E\n######\n";
const WALL: &str = "....E\n...##\n...##\n...##\nP..##\n#####\n";

fn fields(object: &Value, names: &[&str]) -> Value {
    names
        .iter()
        .map(|&name| object.get(name).cloned().unwrap_or_else(|| panic!("no {name} in {object}")))
        .collect()
}

#[test]
fn check_reports_a_line_a_file_and_fails_if_any_does() {
    let scratch = Scratch::with(&[("a", HOP), ("b", "P§"), ("c", "P\n#")]);
    let ran = scratch.piao(&["check", "--json", "a", "b", "c"]);
    ran.assert_failed(1, "b: line 1, column 2: unknown character `§`");
    let [good, bad, exitless] = ran.lines().try_into().unwrap();
    let names = ["file", "ok", "width", "height", "bricks", "start", "warnings", "error"];
    assert_eq!(fields(&good, &names), json!(["a", true, 6, 5, 7, [0, 3], [], null]));
    assert_eq!(fields(&bad, &["ok", "line", "column"]), json!([false, 1, 2]));
    assert!(bad["error"].as_str().unwrap().contains("1 | P§"));
    assert_eq!(exitless["warnings"].as_array().unwrap().len(), 1);
    assert_eq!(scratch.piao(&["check", "a", "c"]).status, 0);
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_the_cause() {
    let scratch = Scratch::with(&[("empty", "")]);
    fs::File::create(scratch.path("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    for (file, cause) in [("empty", "empty"), ("huge", "64 MiB"), ("missing", "does not exist")] {
        scratch.piao(&["check", file]).assert_failed(1, cause);
        scratch.piao(&["verify", file]).assert_failed(1, cause);
    }
    fs::create_dir(scratch.path("bare")).unwrap();
    scratch.piao(&["check", "bare"]).assert_failed(1, "no levels in it");
    scratch.piao(&["verify", "bare"]).assert_failed(1, "folder");
}

#[test]
fn wrong_usage_is_status_two() {
    let scratch = Scratch::with(&[("a", HOP)]);
    let mistakes: [(&[&str], &str); 7] = [
        (&["check"], "LEVEL"),
        (&["check", "a", "--light", "dusk"], "dusk"),
        (&["check", "a", "--start", "3"], "column and a row"),
        (&["trace", "a", "--keys", "up:3"], "unknown key"),
        (&["solve", "a", "--hold", "0"], "hold"),
        (&["solve", "a", "--time", "nan"], "seconds"),
        (&["map", "a"], "--output"),
    ];
    for (arguments, words) in mistakes {
        scratch.piao(arguments).assert_failed(2, words);
    }
}

#[test]
fn trace_prints_tick_zero_and_every_tick_until_the_win() {
    let scratch = Scratch::with(&[("a", HOP)]);
    let lines = scratch.piao(&["trace", "a", "--keys", "right+jump:12 right:200"]).lines();
    let names = ["tick", "x", "y", "w", "h", "state", "form", "events"];
    assert_eq!(
        fields(&lines[0], &names),
        json!([0, 3.0, 50.0, 10.0, 14.0, "grounded", "solid", []])
    );
    assert_eq!(fields(&lines[1], &["tick", "state", "events"]), json!([1, "rising", ["jumped"]]));
    assert_eq!(
        fields(lines.last().unwrap(), &["tick", "events"]),
        json!([lines.len() - 1, ["won"]])
    );

    let flagged = scratch.piao(&["trace", "a", "--keys", "", "--light", "night", "--start", "1,0"]);
    assert_eq!(fields(&flagged.json(), &["x", "y", "form"]), json!([19.0, 2.0, "spirit"]));
}

#[test]
fn a_solved_route_wins_in_trace_and_in_its_replay() {
    let scratch = Scratch::with(&[("a", HOP)]);
    let solved = scratch
        .piao(&["solve", "a", "--json", "--hold", "6", "--states", "99999", "-o", "a.replay"])
        .json();
    assert_eq!(
        fields(&solved, &["verdict", "traps", "traps_searched"]),
        json!(["beatable", [], true])
    );
    let traced = scratch.piao(&["trace", "a", "--keys", solved["keys"].as_str().unwrap()]).lines();
    assert_eq!(
        fields(traced.last().unwrap(), &["tick", "events"]),
        json!([solved["ticks"], ["won"]])
    );

    fs::remove_file(scratch.path("a")).unwrap();
    let verified = scratch.piao(&["verify", "a.replay", "--json"]).json();
    assert_eq!(fields(&verified, &["ok", "won", "ticks"]), json!([true, true, solved["ticks"]]));
}

#[test]
fn each_verdict_has_its_own_status() {
    let scratch = Scratch::with(&[("wall", WALL)]);
    let solve = |flags: &[&str]| {
        let ran = scratch.piao(&[&["solve", "wall", "--json", "--time", "1000"], flags].concat());
        (ran.status, fields(&ran.json(), &["verdict", "traps", "traps_searched"]))
    };
    assert_eq!(solve(&["-o", "out"]), (1, json!(["unbeatable", [[0, 4], [1, 4], [2, 4]], true])));
    assert_eq!(solve(&["--states", "5"]), (3, json!(["undecided", [], false])));
    assert_eq!(solve(&["--light", "night", "--no-traps"]), (0, json!(["beatable", [], false])));
    assert!(!scratch.path("out").exists());
}

#[test]
fn an_output_never_replaces_an_input() {
    let scratch = Scratch::with(&[("a", HOP)]);
    for arguments in
        [&["solve", "a", "-o", "./a"][..], &["map", "a", "-o", "a"], &["a", "--record", "a"]]
    {
        scratch.piao(arguments).assert_failed(1, "would be lost");
    }
    scratch.piao(&["solve", "a", "-o", "missing/out"]).assert_failed(1, "no folder");
    assert_eq!(fs::read_to_string(scratch.path("a")).unwrap(), HOP);
}

#[test]
fn a_replay_from_the_first_release_still_opens_and_a_cut_one_does_not() {
    let scratch = Scratch::with(&[]);
    let bytes = fs::read(project_file("tests/fixtures/format-1.replay")).unwrap();
    fs::write(scratch.path("whole"), &bytes).unwrap();
    fs::write(scratch.path("cut"), &bytes[..bytes.len() / 2]).unwrap();
    let ran = scratch.piao(&["verify", "whole", "cut", "--json"]);
    ran.assert_failed(1, "cut: the replay is cut short");
    assert_eq!(ran.lines()[0]["keys"], "right+jump:30");
    assert_eq!(ran.lines()[1]["ok"], false);
}

#[test]
fn a_map_shows_light_traps_and_the_route() {
    let scratch = Scratch::with(&[("wall", WALL)]);
    let map = |flags: &[&str]| {
        assert_eq!(
            scratch
                .piao(&[&["map", "wall", "-o", "map.png", "--time", "1000"], flags].concat())
                .status,
            0
        );
        let mut reader = png::Decoder::new(fs::File::open(scratch.path("map.png")).unwrap())
            .read_info()
            .unwrap();
        assert_eq!(reader.info().size(), (5 * 16, 6 * 16));
        let mut pixels = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    };
    let count =
        |pixels: &[u8], colour: [u8; 3]| pixels.chunks(3).filter(|&pixel| pixel == colour).count();
    let (trap_mark, spirit_route) = ([255, 52, 104], [90, 225, 255]);
    assert!(count(&map(&[]), trap_mark) > 100);
    assert_eq!(count(&map(&["--no-traps"]), trap_mark), 0);
    assert_ne!(map(&["--no-traps"]), map(&["--light", "night"]));
    scratch.piao(&["solve", "wall", "--light", "night", "-o", "route"]);
    assert!(count(&map(&["--light", "night", "--route", "route"]), spirit_route) > 50);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_says_so() {
    let scratch = Scratch::with(&[("a", HOP), ("b", "P§")]);
    scratch.piao(&[]).assert_failed(1, "no display");
    scratch.piao(&["b"]).assert_failed(1, "unknown character");
    let mut command = scratch.command(&["a"]);
    command.env("DISPLAY", "not a display");
    common::Ran::from(command).assert_failed(1, "cannot open a window");
}

#[test]
fn a_map_says_what_was_taken_as_solid_and_converts_to_text_with_its_flags() {
    let layer = |name, csv| {
        format!(
            "<layer name='{name}' width='2' height='2'><data encoding='csv'>{csv}</data></layer>"
        )
    };
    let map = format!(
        "<map width='2' height='2' tilewidth='8' tileheight='8'>{}{}</map>",
        layer("a", "0,0,1,1"),
        layer("b", "1,0,0,0")
    );
    let scratch = Scratch::with(&[("map", &map)]);
    assert_eq!(scratch.piao(&["check", "map", "--json"]).json()["solid"], serde_json::json!(["a"]));
    assert_eq!(
        scratch.piao(&["check", "map", "--solid", "a", "--json"]).json()["solid"],
        serde_json::json!(["a"])
    );
    let ran = scratch.piao(&[
        "convert", "map", "out.piao", "--solid", "a", "--light", "night", "--start", "1,0",
    ]);
    assert!(ran.status == 0 && ran.messages.contains("taken as solid: `a`"), "{}", ran.messages);
    assert_eq!(
        std::fs::read_to_string(scratch.path("out.piao")).unwrap(),
        "light: night\n\n.P\n##\n"
    );
    assert_eq!(scratch.piao(&["convert", "map", "map", "--solid", "a"]).status, 1);
}
