//! The text formats.

use crate::audio::notation::{
    NotationError, SourceFile, read_instruments, read_recipes, read_score,
};
use crate::audio::synth::MusicScore;

const INSTRUMENTS: &str = "instrument sine 0.01 0.1\nratios 1";
const HEADING: &str = "key C4 tempo 60 beats 4 bars 2";

fn text(body: &str) -> SourceFile<'_> {
    SourceFile { file: "test.txt", body }
}

fn score(lines: &str) -> Result<MusicScore, NotationError> {
    let instruments = read_instruments(text(INSTRUMENTS))?;
    read_score(text(&format!("{HEADING}\n{lines}")), &instruments, &Default::default())
}

/// Each note's pitch, start and length, the last two in tenths of a second.
fn notes(bars: &str) -> Vec<(f32, u128, u128)> {
    let score = score(&format!("phrase a {bars}\nlight sine 0 -6 0 a")).unwrap();
    let notes = score.light.iter();
    notes.map(|n| (n.pitch.0, n.start.as_millis() / 100, n.length.as_millis() / 100)).collect()
}

#[test]
fn words_share_a_bar_and_slots_share_a_word() {
    assert_eq!(
        notes("| 1 23 . 5' | -6, - |"),
        [(60.0, 0, 10), (62.0, 10, 5), (64.0, 15, 5), (79.0, 30, 20), (57.0, 50, 30)]
    );
}

#[test]
fn a_chord_is_held_whole_and_a_short_part_repeats() {
    assert_eq!(notes("1+5 - - ."), [(60.0, 0, 30), (67.0, 0, 30), (60.0, 40, 30), (67.0, 40, 30)]);
}

#[test]
fn a_malformed_score_says_where_and_what() {
    for (lines, message) in [
        ("phrase a 1 2 8 5", "2: expected notes such as `5,6`, found `8`"),
        ("phrase a 1+", "2: expected notes such as `5,6`, found `1+`"),
        ("phrase a 1 | 1 2 3", "2: expected a bar whose words divide its beats, found `1 2 3`"),
        ("phrase a 1\n\nphrase a 2", "4: expected a new name, found `a`"),
        ("light tuba 0 -6 0 rest", "2: expected an instrument, found `tuba`"),
        ("light sine 0 NaN 0 rest", "2: expected decibels from -60 to 0, found `NaN`"),
        ("light sine 0 -6", "2: expected a pan from -1 to 1, found nothing"),
        ("dark sine 0 -6 0 b", "2: expected a known phrase, found `b`"),
        ("dark sine 0 -6 0 rest*3", "2: expected a number of bars that divides 2, found `3`"),
        ("dark sine 0 -6 0", "2: expected a number of bars that divides 2, found `0`"),
        ("飘", "2: expected `phrase`, `light` or `dark`, found `飘`"),
    ] {
        assert_eq!(score(lines).unwrap_err().to_string(), format!("test.txt, line {message}"));
    }
}

#[test]
fn a_malformed_recipe_says_where_and_what() {
    let instruments = read_instruments(text(INSTRUMENTS)).unwrap();
    for (lines, message) in [
        ("effect Step -6 0\n0 sine H4 1 0", "2: expected a pitch such as `F#4`, found `H4`"),
        ("effect Step -6 0\neffect Step -6 0", "2: expected a new name, found `Step`"),
        ("0 sine A4 1 0", "1: expected `effect`, found `0`"),
    ] {
        let error = read_recipes(text(lines), &instruments).unwrap_err();
        assert_eq!(error.to_string(), format!("test.txt, line {message}"));
    }
}
