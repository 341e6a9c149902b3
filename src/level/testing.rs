//! Levels for tests: drawn as text, or random.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Draft, Level, Overrides};

/// Reads a level drawn in a test, ignoring the source's indentation.
pub fn level(text: &str) -> Level {
    let text: String = text.lines().flat_map(|line| [line.trim_start(), "\n"]).collect();
    let checked =
        Draft::from_bytes(text.as_bytes()).and_then(|draft| draft.check(Overrides::default()));
    checked.unwrap_or_else(|problem| panic!("{problem}")).level
}

/// The same cases on every run. Set `PIAO_SEED` to try others.
pub fn seeded(cases: u32) -> Config {
    let seed = std::env::var("PIAO_SEED").map_or(1, |seed| seed.parse().unwrap());
    Config { cases, rng_seed: RngSeed::Fixed(seed), failure_persistence: None, ..Config::default() }
}

/// The text of a small level, by day or night, strewn with the whole legend.
pub fn any_level() -> impl Strategy<Value = String> {
    let symbols: Vec<char> = [(".", 70), ("#", 18), ("=%", 4), ("^L", 2), ("*C", 1)]
        .iter()
        .flat_map(|(symbols, weight)| symbols.repeat(*weight).chars().collect::<Vec<_>>())
        .collect();
    (4..20_usize, 4..14_usize).prop_flat_map(move |(width, height)| {
        let area = width * height;
        let cells = prop::collection::vec(prop::sample::select(symbols.clone()), area);
        (cells, 0..area, 0..area, any::<bool>(), 1..6).prop_map(
            move |(mut cells, start, exit, night, radius)| {
                cells[exit] = 'E';
                cells[start] = 'P';
                let rows =
                    cells.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n");
                let light = if night { "night" } else { "day" };
                format!("light: {light}\nlamp: radius {radius}\n{rows}\n")
            },
        )
    })
}
