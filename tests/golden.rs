//! `piao shot` against the pictures in `tests/golden`. After a change to the look, renew them with
//! `PIAO_RENEW=1 cargo test --test golden`, and look at what changed.

mod common;

use std::fs;
use std::path::Path;

use common::{Scratch, project_file};

/// Each picture's name, file and tick. Between them they show every place, and every kind by day
/// and by night.
const SHOTS: [(&str, &str, &str); 10] = [
    ("legend-by-day", "tests/golden/legend.piao", "0"),
    ("legend-in-play", "tests/golden/legend.replay", "200"),
    ("cellar", "assets/routes/2-2-rotten-floors.replay", "400"),
    ("street", "assets/routes/3-5-the-lamp-boat.replay", "600"),
    ("roofs", "assets/routes/4-2-into-the-teeth.replay", "500"),
    ("pagoda", "assets/routes/5-1-shadow-play.replay", "700"),
    ("moon", "assets/routes/5-the-dawn.replay", "1700"),
    ("dawn", "tests/golden/dawn.piao", "90"),
    ("sun-and-shade", "tests/golden/sun-and-shade.piao", "0"),
    ("flash-ending", "tests/golden/flash.piao", "34"),
];

fn pixels(path: &Path) -> Vec<u8> {
    let file = fs::File::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut reader = png::Decoder::new(file).read_info().expect("a PNG file");
    assert_eq!(reader.info().size(), (640, 360));
    let mut pixels = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut pixels).expect("a whole picture");
    pixels
}

#[test]
fn the_game_looks_as_it_does_in_the_golden_pictures() {
    let changed = SHOTS.into_iter().filter(|(name, file, tick)| {
        let golden = project_file(&format!("tests/golden/{name}.png"));
        let shot = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let [file, out] = [&project_file(file), &shot].map(|path| path.display().to_string());
        let ran = Scratch::with(&[]).piao(&["shot", &file, "--tick", tick, "-o", &out]);
        assert_eq!(ran.status, 0, "{}", ran.messages);
        if std::env::var_os("PIAO_RENEW").is_some() {
            fs::copy(&shot, &golden).unwrap();
        }
        pixels(&shot) != pixels(&golden)
    });
    let changed = Vec::from_iter(changed.map(|shot| shot.0));
    assert_eq!(changed, [""; 0], "the new pictures are in {}", env!("CARGO_TARGET_TMPDIR"));
}

#[test]
fn a_shot_names_what_is_wrong_and_writes_nothing() {
    let scratch = Scratch::with(&[("level", "P.E\n###"), ("bad", "P§")]);
    scratch.piao(&["trace", "level", "--keys", "none:5", "--record", "run"]);
    scratch.piao(&["shot", "run", "--tick", "6", "-o", "out"]).assert_failed(1, "ends at tick 5");
    scratch.piao(&["shot", "bad", "-o", "out"]).assert_failed(1, "unknown character");
    scratch.piao(&["shot", "level", "-o", "level"]).assert_failed(1, "also being read");
    assert!(!scratch.path("out").exists());
    scratch.piao(&["shot", "run", "--light", "night", "-o", "out"]).assert_failed(0, "ignored");
}

#[test]
fn a_shot_can_look_into_a_cutscene() {
    let scratch = Scratch::with(&[("level", "0,0: cue, scene 1\nP\n.\n.\n.E\n##")]);
    let shot = |tick, scene_tick, out| {
        scratch.piao(&["shot", "level", "--tick", tick, "--scene-tick", scene_tick, "-o", out])
    };
    shot("2", "0", "out").assert_failed(1, "no cutscene begins at tick 2");
    shot("1", "61", "out").assert_failed(1, "ends at its tick 60");
    assert_eq!([shot("1", "0", "first").status, shot("1", "60", "last").status], [0, 0]);
    assert!(pixels(&scratch.path("first")) != pixels(&scratch.path("last")));
}
