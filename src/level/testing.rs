//! Levels for tests: drawn as text, or random.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Cause, Level, LevelText, Overrides, Problem};

/// Reads a level drawn in a test, ignoring the source's indentation.
pub fn level(text: &str) -> Level {
    let text: String = text.lines().flat_map(|line| [line.trim_start(), "\n"]).collect();
    let checked =
        LevelText::from_bytes(text.as_bytes()).and_then(|text| text.check(Overrides::default()));
    checked.unwrap_or_else(|problem| panic!("{problem}")).level
}

/// The same cases on every run. Set `PIAO_SEED` to try others.
pub fn seeded(cases: u32) -> Config {
    let seed = std::env::var("PIAO_SEED").map_or(1, |seed| seed.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}

/// What the marks in [`any_level`] stand for. Between them they use every setting that changes play.
const MARKS: &str = "\
1: platform, up 3, radius 2
2: platform, left 4, down 4, period 2
3: bat, right 2 then up 2 then left 1
4: lantern, dark, radius 2
5: watchman, jumpy, radius 2
6: blinker, dark, radius 2, period 2
7: shade, off, link a
8: cue, flash 1, delay 1
9: cue, scene 1, shake, link a
0: ferry, up 3 then right 2, speed 24, radius 1
A: gate, link a
I: ferry, left 4, link a, radius 2, dark
J: pursuer, left 5 then down 2, link a, harmless, radius 2, dark
Z: pursuer, right 9 then up 4, speed 3, size 1, lead 1, radius 2
shade: radius 2
trigger: link a
character: right 3
cue: camera 1";

/// The text of a small level, by day, night or sun, strewn with the whole legend, and with any
/// abilities.
pub fn any_level() -> impl Strategy<Value = String> {
    let core = [(".", 140), ("#", 36), ("=%", 8), ("^L", 4), ("*C", 2)];
    let lights = [("KSHW", 1)];
    let movers = [("_G~", 4), ("BMF123", 1), ("<>UV", 2)];
    let shades = [("O", 12), ("D", 3), ("45678", 1)];
    let scripts = [("TA", 2), ("RQN90IJZ", 1)];
    prop_oneof![
        strewn_with(&core),
        strewn_with(&[&core[..], &lights].concat()),
        strewn_with(&[&core[..], &lights, &movers].concat()),
        strewn_with(&[&core[..], &lights, &shades].concat()),
        strewn_with(&[&core[..], &lights, &movers, &shades, &scripts].concat()),
    ]
    .prop_filter("an outer row spells a word", |text| {
        let checked = LevelText::from_text(text).and_then(|text| text.check(Overrides::default()));
        !matches!(checked, Err(Problem { cause: Cause::StrayText(..), .. }))
    })
}

/// A header's line, or nothing.
pub fn any_abilities() -> impl Strategy<Value = &'static str> {
    prop_oneof![
        2 => Just(""),
        3 => Just("abilities: swoop\n"),
        1 => Just("abilities: umbrella\n"),
        1 => Just("abilities: swoop, umbrella\n"),
    ]
}

/// The settings of a sun that stands still, swings, or waits for a link.
fn any_sun() -> impl Strategy<Value = String> {
    (5..=175, 5..=175, 0..3).prop_map(|(angle, until, motion)| match motion {
        0 => format!("sun: angle {angle}\n"),
        1 => format!("sun: angle {angle}, until {until}, period 4\n"),
        _ => format!("sun: angle {angle}, until {until}, link a, time 2\n"),
    })
}

fn strewn_with(weights: &[(&str, usize)]) -> impl Strategy<Value = String> + use<> {
    let repeated = weights.iter().map(|(symbols, weight)| symbols.repeat(*weight));
    let symbols = Vec::from_iter(String::from_iter(repeated).chars());
    (4..20_usize, 4..14_usize).prop_flat_map(move |(width, height)| {
        let area = width * height;
        let cells = prop::collection::vec(prop::sample::select(symbols.clone()), area);
        let sun = prop::option::weighted(0.2, (0..area, any_sun()));
        (cells, 0..area, 0..area, any::<bool>(), 1..6, any_abilities(), sun).prop_map(
            move |(mut cells, start, exit, night, radius, abilities, sun)| {
                let light = if night { "night" } else { "day" };
                let mut header =
                    format!("light: {light}\n{abilities}lamp: radius {radius}\n{MARKS}\n");
                // These share a cell with the start, and the checkpoint takes the ghost up its column.
                let (column, row) = (start % width, start / width);
                let mut above = cells.iter().skip(column).step_by(width).take(row);
                // A platform or a ferry with water beside it lies in water.
                let solid = if cells.contains(&'O') { "#%GA~COM12R0I" } else { "#%GA~C" };
                match radius {
                    1 => header += &format!("{column},{row}: wisp\n"),
                    2 if !above.any(|&cell| solid.contains(cell)) => {
                        header += &format!("{column},0 to {column},{row}: checkpoint\n");
                    }
                    _ => {}
                }
                if let Some((place, settings)) = sun {
                    cells[place] = 'Y';
                    header += &settings;
                }
                cells[exit] = 'E';
                cells[start] = 'P';
                let rows = cells.chunks(width).map(|row| String::from_iter(row) + "\n");
                header + &String::from_iter(rows)
            },
        )
    })
}
