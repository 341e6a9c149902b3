//! Shared lines: their size, what they survive, and what is said of those that do not.

use std::path::Path;

use itertools::Itertools;
use proptest::prelude::*;

use super::compress::encode;
use super::range_coder::{BitCoder, RangeDecoder, RangeEncoder};
use super::*;
use crate::import::{LevelSource, LoadProblem};
use crate::level::Overrides;
use crate::level::testing::seeded;

const LEVEL: &str = "// 第一关\nname: Lamp Lane\nlight: night\n2,0: sign \"Hold {jump}.\"\n\n\
                     ....L...*...\nP..^^..===.E\n############\n";
/// What version 1 made of it, which every later game must read.
const LINE: &str = "PiaoLevel1000v1lxTDHuehAsdxyUJ0hrm9Aw5GSYusGts9yyu38XHtvpF6zOc0XY7aEGbjScEMzB";

fn line_of(text: &str) -> Result<String, ShareLineError> {
    share_line(&LevelText::from_text(text).unwrap())
}

fn read(message: &str) -> Result<String, LoadProblem> {
    let source =
        LevelSource::from_bytes(Path::new("chat.txt"), message.as_bytes(), Overrides::default())?;
    Ok(source.data.text().to_string())
}

fn payload_in(message: &str) -> Option<Result<Vec<u8>, ShareLineError>> {
    ShareLine::find(message).map(|line| line.map(|line| line.0))
}

fn wrapped(text: &str, width: usize, between: &str) -> String {
    text.chars().chunks(width).into_iter().map(String::from_iter).join(between)
}

#[test]
fn a_line_of_version_1_is_written_and_read_the_same_for_ever() {
    assert_eq!(line_of(LEVEL).unwrap(), LINE);
    assert_eq!(read(LINE).unwrap(), LEVEL);
}

#[test]
fn a_line_survives_what_chats_do_to_it() {
    let full_width = |it: char| char::from_u32(it as u32 + 0xfee0).unwrap();
    let messages = [
        wrapped(LINE, 7, "\n"),
        wrapped(LINE, 40, "\r\n"),
        format!("> > {}", wrapped(LINE, 30, "\n> > ")),
        format!("&gt; {}", wrapped(LINE, 30, "<br>&gt; ")),
        wrapped(LINE, 25, "=\r\n"),
        wrapped(LINE, 10, "\u{200b}\u{ad}"),
        format!("```text\n{LINE}\n```"),
        format!("`{LINE}`"),
        format!("**_{LINE}_**"),
        format!("||{LINE}||"),
        format!("“{LINE}”"),
        format!("「{}」", String::from_iter(LINE.chars().map(full_width))),
        format!("[12:04] Mei: try my Piao level 1! {LINE} and tell me what you think"),
        format!("试试这一关：{LINE}，很好玩"),
        format!("Mei: {LINE}"),
        format!("see https://example.org/x {LINE}"),
        format!("{}\nsorry, here it is again\n{LINE}", &LINE[..40]),
        LINE.replacen('P', "p", 1),
    ];
    for message in messages {
        assert_eq!(payload_in(&message), payload_in(LINE), "{message}");
    }
}

#[test]
fn a_line_that_is_cut_anywhere_says_so() {
    for found in MARKER.len() + 1..LINE.len() {
        let expected = match found < HEAD_LENGTH {
            true => ShareLineError::OnlyTheStart,
            false => ShareLineError::Cut { found, expected: LINE.len() },
        };
        assert_eq!(payload_in(&LINE[..found]), Some(Err(expected)));
    }
}

#[test]
fn any_character_that_is_changed_lost_or_added_is_noticed() {
    for at in MARKER.len() + 1..LINE.len() - 1 {
        let (before, after) = (&LINE[..at], &LINE[at + 1..]);
        let other = if LINE[at..].starts_with('x') { 'y' } else { 'x' };
        let rest = &LINE[at..];
        for damaged in [
            format!("{before}{other}{after}"),
            format!("{before}{after} ok"),
            format!("{before}{other}{rest}"),
        ] {
            assert!(payload_in(&damaged).unwrap().is_err(), "{damaged}");
        }
    }
    assert_eq!(payload_in(&LINE.to_lowercase()).unwrap().map(drop).ok(), None);
}

#[test]
fn a_newer_line_is_refused_by_its_version() {
    let error = read(&LINE.replacen("Level1", "Level2", 1)).unwrap_err();
    assert_eq!(error, ShareLineError::TooNew(2).into());
}

#[test]
fn a_level_that_quotes_a_line_or_speaks_of_one_is_still_itself() {
    let levels = [
        format!("name: {LINE}\nP.E\n"),
        format!("1: sign \"{LINE}\"\nP1E\n"),
        format!("1: sign \"{LINE}\"\nP1E?\n####\n"),
        format!("// A remix of {LINE}\nP.E?\n"),
        "name: My Piao level 1, which has a mistake\nP.E?\n".to_owned(),
    ];
    for level in levels {
        assert_eq!(read(&level).unwrap(), level);
    }
}

#[test]
fn a_message_that_reads_as_a_level_with_no_start_still_gives_its_line() {
    for after in ["...", "!!", "^^"] {
        assert_eq!(read(&format!("Mei: {LINE}\n{after}")).unwrap(), LEVEL);
    }
}

#[test]
fn too_much_text_is_refused_both_ways() {
    let grid = format!("{}\n", ".".repeat(1024)).repeat(1024);
    assert_eq!(line_of(&grid), Err(ShareLineError::TooLarge));
    let bomb = spell(&encode("", &grid));
    assert!(bomb.len() < CHAT_LIMIT);
    assert_eq!(read(&bomb), Err(ShareLineError::TooLarge.into()));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_range_coder_gives_back_its_bits_however_wrong_the_chances(
        bits in prop::collection::vec((any::<bool>(), prop_oneof![0.0..=1.0_f32, Just(0.0), Just(1.0)]), 0..400),
    ) {
        let mut encoder = RangeEncoder::new();
        for &(bit, chance) in &bits {
            encoder.code(bit, chance);
        }
        let digits = encoder.finish();
        let mut decoder = RangeDecoder::new(&digits);
        prop_assert!(bits.iter().all(|&(bit, chance)| decoder.code(false, chance) == bit));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_text_comes_back_whole(header in "[^\\x00]{0,80}", grid in "[.#,^ PE\\n飘]{0,300}") {
        prop_assert_eq!(decompress(&compress(&header, &grid)?)?, header + &grid);
    }
}
