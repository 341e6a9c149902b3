//! A level as one line of letters and digits, to paste into a chat. See `docs/sharing.md`.
//!
//! Lines that are out in the world must open for ever. Any change to the models, the mixer or the
//! primer is therefore a new version, with the old one kept for reading.

mod compress;
mod grid_model;
mod header_model;
mod mixer;
mod range_coder;
mod stripped;
#[cfg(test)]
mod tests;

use std::iter;

use thiserror::Error;

use self::compress::{MAX_UNPACKED_BYTES, compress, decompress};
use self::range_coder::{BASE, DIGITS};
use self::stripped::{MarkerPlace, Stripped};
use crate::level::{LevelText, Overrides};

/// In characters: the longest message that the strictest of the common chats takes.
pub const CHAT_LIMIT: usize = 2000;
const MARKER: &str = "PiaoLevel";
const VERSION: u8 = 1;
/// After the marker come the version, and then fields of these many digits.
const LENGTH_DIGITS: usize = 4;
const CHECKSUM_DIGITS: usize = 6;
const HEAD_LENGTH: usize = MARKER.len() + 1 + LENGTH_DIGITS + CHECKSUM_DIGITS;
/// In bytes. A line must begin this near the start, so that a large level is not searched.
const SEARCHED: usize = 64 << 10;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ShareLineError {
    #[error("the shared level is cut short: it has {found} of its {expected} characters")]
    Cut { found: usize, expected: usize },
    #[error("the shared level is cut short: only its beginning is there")]
    OnlyTheStart,
    #[error(
        "the shared level is damaged: some of its characters are missing or changed, or other words are among them"
    )]
    Damaged,
    #[error(
        "the shared level is from a newer Piao: its format is version {0}, and this one reads up to {VERSION}"
    )]
    TooNew(u8),
    #[error(
        "the level is too large for one line: the limit is {} MiB of text, so send its file",
        MAX_UNPACKED_BYTES >> 20
    )]
    TooLarge,
}

/// It keeps the whole text, comments and all.
pub fn share_line(level: &LevelText) -> Result<String, ShareLineError> {
    let header = level.header.iter().map(|line| line.remarks.len() + line.text.len() + 1);
    let above_grid = header.chain(level.rows.first().map(|row| row.remarks.len())).sum();
    let text = level.to_string();
    let (header, grid) = text.split_at(above_grid);
    Ok(spell(&compress(header, grid)?))
}

fn spell(payload: &[u8]) -> String {
    let length = to_digits(payload.len() as u64, LENGTH_DIGITS);
    let checksum = to_digits(crc32fast::hash(payload).into(), CHECKSUM_DIGITS);
    let digits = iter::once(VERSION).chain(length).chain(checksum).chain(payload.iter().copied());
    MARKER.chars().chain(digits.map(|digit| char::from(DIGITS[usize::from(digit)]))).collect()
}

/// A line that has been found, and is whole.
pub struct ShareLine(Vec<u8>);

impl ShareLine {
    /// The first whole line in a message, or else what is wrong with the first that is not. `None`
    /// if there is none, or if the text is a level in its own right that only quotes one.
    pub fn find(text: &str) -> Option<Result<Self, ShareLineError>> {
        let start = &text[..(0..=SEARCHED).rfind(|&at| text.is_char_boundary(at))?];
        let marks = Stripped::new(start).places_of(MARKER);
        if marks.is_empty() || is_a_level(text) {
            return None;
        }
        let message = Stripped::new(text);
        let read = |mark: &MarkerPlace| Self::read(&message.digits[mark.at..]);
        let whole = marks.iter().map(read).find(Result::is_ok);
        whole.or_else(|| marks.iter().find(|mark| mark.is_one_word).map(read))
    }

    /// `digits` begin with the marker. Whatever follows the line is ignored.
    fn read(digits: &[u8]) -> Result<Self, ShareLineError> {
        let (head, rest) =
            digits.split_at_checked(HEAD_LENGTH).ok_or(ShareLineError::OnlyTheStart)?;
        let (version, fields) = (head[MARKER.len()], &head[MARKER.len() + 1..]);
        let (length, checksum) = fields.split_at(LENGTH_DIGITS);
        let length = from_digits(length) as usize;
        match rest.get(..length) {
            _ if (VERSION + 1..=9).contains(&version) => Err(ShareLineError::TooNew(version)),
            _ if version != VERSION => Err(ShareLineError::Damaged),
            None => {
                Err(ShareLineError::Cut { found: digits.len(), expected: HEAD_LENGTH + length })
            }
            Some(payload) if u64::from(crc32fast::hash(payload)) == from_digits(checksum) => {
                Ok(Self(payload.to_vec()))
            }
            Some(_) => Err(ShareLineError::Damaged),
        }
    }

    /// The level's text.
    pub fn unpack(&self) -> Result<String, ShareLineError> {
        decompress(&self.0)
    }
}

/// One that can be played, or a broken one with bricks whose own words hold the marker. A chat
/// message can read as a level with no start: `Mei:` is a key, and `...` a row.
fn is_a_level(text: &str) -> bool {
    let is_own_words = |line: &str| {
        let (key, value) = line.split_once(':').unwrap_or_default();
        let is_title = ["name", "author"].iter().any(|it| key.trim().eq_ignore_ascii_case(it));
        let before_marker = value.split_once(MARKER).map(|(before, _)| before);
        before_marker.is_some_and(|before| is_title || before.contains('"'))
    };
    LevelText::from_text(text).is_ok_and(|it| it.check(Overrides::default()).is_ok())
        || text.lines().any(is_own_words) && text.contains("##")
}

fn to_digits(number: u64, count: usize) -> impl Iterator<Item = u8> {
    (0..count as u32).rev().map(move |place| (number / BASE.pow(place) % BASE) as u8)
}

fn from_digits(digits: &[u8]) -> u64 {
    digits.iter().fold(0, |number, &digit| number * BASE + u64::from(digit))
}
