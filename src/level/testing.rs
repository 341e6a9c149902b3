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

/// The text of a small level, by day or night, strewn with the whole legend.
pub fn any_level() -> impl Strategy<Value = String> {
    let core = [(".", 140), ("#", 36), ("=%", 8), ("^L", 4), ("*C", 2)];
    let lights = [("KSHW", 1)];
    let movers = [("_G~", 4), ("BMF123", 1), ("<>UV", 2)];
    prop_oneof![
        strewn_with(&core),
        strewn_with(&[&core[..], &lights].concat()),
        strewn_with(&[&core[..], &lights, &movers].concat()),
    ]
    .prop_filter("an outer row spells a word", |text| {
        let checked = LevelText::from_text(text).and_then(|text| text.check(Overrides::default()));
        !matches!(checked, Err(Problem { cause: Cause::StrayText(..), .. }))
    })
}

fn strewn_with(weights: &[(&str, usize)]) -> impl Strategy<Value = String> + use<> {
    let marks = "1: platform, up 3, radius 2\n2: platform, left 4, down 4, period 2\n3: bat, right 2 then up 2 then left 1";
    let repeated = weights.iter().map(|(symbols, weight)| symbols.repeat(*weight));
    let symbols = Vec::from_iter(String::from_iter(repeated).chars());
    (4..20_usize, 4..14_usize).prop_flat_map(move |(width, height)| {
        let area = width * height;
        let cells = prop::collection::vec(prop::sample::select(symbols.clone()), area);
        (cells, 0..area, 0..area, any::<bool>(), 1..6).prop_map(
            move |(mut cells, start, exit, night, radius)| {
                // These share a cell with the start, and the checkpoint takes the ghost up its column.
                let (column, row) = (start % width, start / width);
                let extras = match radius {
                    1 => format!("{column},{row}: wisp\n"),
                    2 if !cells
                        .iter()
                        .skip(column)
                        .step_by(width)
                        .take(row)
                        .any(|&cell| "#%G~C".contains(cell)) =>
                    {
                        format!("{column},0 to {column},{row}: checkpoint\n")
                    }
                    _ => String::new(),
                };
                cells[exit] = 'E';
                cells[start] = 'P';
                let rows =
                    cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n");
                let light = if night { "night" } else { "day" };
                format!("light: {light}\nlamp: radius {radius}\n{marks}\n{extras}{rows}\n")
            },
        )
    })
}
