//! Odd file names, links, wrong extensions, and flags that have nothing to apply to.
#![cfg(target_os = "linux")]

mod common;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;

use common::{Ran, Scratch};

const HOP: &str = "P.E\n###\n";
const ODD: &str = "a\x1b]0;b\x07\nc\u{9b}\u{202e}d";
const ODD_ESCAPED: &str = r"a\u{1b}]0;b\u{7}\nc\u{9b}\u{202e}d";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn map_with_layer(name: &str) -> String {
    let layer = serde_json::json!({
        "type": "tilelayer", "name": name, "width": 1, "height": 2, "data": [0, 1],
    });
    format!(r#"{{"width": 1, "height": 2, "tilewidth": 8, "tileheight": 8, "layers": [{layer}]}}"#)
}

/// With `@` standing for [`ODD`]. Returns all that was printed, which must be safe to print.
fn printed(scratch: &Scratch, line: &str) -> String {
    let mut command = scratch.command(&words(&line.replace('@', ODD)));
    // Or clap would strip the codes itself, as it does not for a terminal.
    command.env("CLICOLOR_FORCE", "1");
    let ran = Ran::from(command);
    let text = ran.out + &ran.messages;
    let is_raw = |c: char| c != '\n' && (c.is_control() || c == '\u{202e}');
    assert!(!text.contains(is_raw) && !text.contains("\nc"), "{line}: {text:?}");
    text
}

#[test]
fn control_codes_in_a_name_or_an_argument_are_shown_as_escapes() {
    let scratch = Scratch::with(&[
        ("a", HOP),
        (ODD, "P\n#"),
        (&format!("{ODD}.bad"), "P§"),
        ("map", &map_with_layer(ODD)),
    ]);
    printed(&scratch, "solve a -o @.replay");
    let lines = "check @|check @.bad|check @.missing|verify @.replay|verify @|solve @|\
        solve a -o @.no/out|trace @ --keys none:1|trace a --keys none:1 --record @.png|\
        map a -o out --route @|shot @.replay -o out --tick 999|convert @ @|edit @.bad|@|a --race @|\
        check a --@|check a --light @|trace a --keys @|shot a -o out @|check a --json=@";
    for line in lines.split('|') {
        assert!(printed(&scratch, line).contains(ODD_ESCAPED), "{line}");
    }
    for line in ["check map", "check map --solid none", "check map --solid x@ --level @"] {
        printed(&scratch, line);
    }
    for line in ["check @ --json", "verify @.replay --json"] {
        let report: serde_json::Value = serde_json::from_str(&printed(&scratch, line)).unwrap();
        assert!(report["file"].as_str().unwrap().starts_with(ODD));
    }
}

#[test]
fn a_name_that_is_not_utf8_works_in_every_command() {
    let scratch = Scratch::with(&[]);
    let named = |word: &str| {
        let bytes = word.bytes().map(|byte| if byte == b'@' { 0xe9 } else { byte });
        OsStr::from_bytes(&Vec::from_iter(bytes)).to_owned()
    };
    let run = |line| {
        let mut command = scratch.command(&[]);
        command.args(words(line).into_iter().map(named));
        let ran = Ran::from(command);
        assert_eq!(ran.status, 0, "{line}: {}", ran.messages);
        ran
    };
    fs::write(scratch.path("").join(named("caf@")), HOP).unwrap();
    run("convert caf@ @.piao");
    run("solve @.piao -o @.replay");
    run("map caf@ --route @.replay -o @.png");
    run("shot @.replay -o @.png");
    assert!(run("check caf@").out.starts_with(r"caf\xE9: ok"));
    assert_eq!(run("verify @.replay --json").json()["file"], "\u{fffd}.replay");
}

#[test]
fn a_name_that_promises_another_format_is_refused_with_what_can_be_written() {
    let scratch = Scratch::with(&[("a", HOP)]);
    for (command, wrong, format, right) in [
        ("map a -o", "x.gif", "a PNG picture (.png)", "x.PNG"),
        ("shot a -o", "x.JPG", "a PNG picture (.png)", "x.png"),
        ("convert a", "x.tmx", "a text level (.piao)", "x.txt"),
        ("solve a -o", "x.json", "a replay (.replay)", "x.replay"),
        ("trace a --keys none:1 --record", "x.piao", "a replay (.replay)", "y.replay"),
    ] {
        let run = |name| scratch.piao(&words(&format!("{command} {name}")));
        run(wrong).assert_failed(1, &format!("{wrong}: cannot write the file: only {format}"));
        assert!(!scratch.path(wrong).exists());
        for name in [right, "plain", "x.out"] {
            assert_eq!(run(name).status, 0);
            fs::remove_file(scratch.path(name)).unwrap();
        }
    }
    scratch.piao(&words("a --record x.mp4")).assert_failed(1, "only a replay");
    scratch.piao(&words("edit x.ldtk")).assert_failed(1, "only a text level");
}

#[test]
fn standard_output_can_be_named_whether_it_is_a_pipe_or_a_file() {
    let scratch = Scratch::with(&[("a", HOP), ("log", "before\n")]);
    // What `/dev/stdout` is, but where a mistake could do no harm.
    std::os::unix::fs::symlink("/proc/self/fd/1", scratch.path("stdout")).unwrap();
    assert_eq!(scratch.piao(&words("convert a stdout")).out, HOP);
    let mut command = scratch.command(&words("convert a stdout"));
    command.stdout(File::options().append(true).open(scratch.path("log")).unwrap());
    assert_eq!(Ran::from(command).status, 0);
    assert_eq!(fs::read_to_string(scratch.path("log")).unwrap(), format!("before\n{HOP}"));
}

#[test]
fn no_flag_is_ignored_in_silence() {
    let scratch = Scratch::with(&[("a", HOP), ("map", &map_with_layer("x"))]);
    scratch.piao(&words("solve a -o run"));
    let (for_maps, for_levels) =
        ("they are for Tiled and LDtk maps", "the level flags are ignored");
    for (line, warning) in [
        ("a --solid x", for_maps),
        ("a --level x", for_maps),
        ("edit a --solid x", for_maps),
        ("edit new --solid x", for_maps),
        ("edit --level x", for_maps),
        ("edit map --level x", "`--level` is ignored"),
        ("--light night", for_levels),
        ("run --start 1,0", for_levels),
        ("shot run -o out --light day", for_levels),
        ("run --race run", "`--race` is ignored"),
        ("run --record out", "`--record` saves only"),
        ("map a -o out --no-traps --time 30", "`--time` is ignored"),
        ("edit --start 999,0", "999,0"),
    ] {
        assert!(scratch.piao(&words(line)).messages.contains(warning), "{line}");
    }
    for line in ["a", "edit a --light night", "run", "map a -o out --no-traps"] {
        assert!(!scratch.piao(&words(line)).messages.contains("warning"), "{line}");
    }
}
