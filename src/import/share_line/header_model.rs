//! Predicts the bytes of a level's header: keywords, prose, and cells near the last ones named.

use strum::EnumCount;

use super::mixer::{ContextMixer, hash};
use super::range_coder::BitCoder;

const CONTEXTS: usize = 12;
const LEARNING_RATE: f32 = 0.006;
/// In digits. A longer one is taken as several.
const LONGEST_NUMBER: usize = 8;

/// What is being written. Each has its own weights.
#[derive(Clone, Copy, EnumCount)]
enum Topic {
    LineStart,
    Keywords,
    Numbers,
    Prose,
}

pub struct HeaderModel {
    mixer: ContextMixer<CONTEXTS>,
    /// The last eight bytes, the latest lowest.
    recent: u64,
    /// The same with a single `0` for each number.
    shape: u64,
    /// A hash of the line so far in that form.
    line: u64,
    /// Hashes of the word so far, and of the one before.
    words: [u64; 2],
    /// The digits of the number so far, and of the two before. The last is the same coordinate of
    /// the previous cell.
    numbers: [Vec<u8>; 3],
    /// Within quotation marks or a comment.
    is_in_prose: bool,
}

impl HeaderModel {
    pub fn new() -> Self {
        Self {
            mixer: ContextMixer::new(Topic::COUNT, LEARNING_RATE),
            recent: 0,
            shape: 0,
            line: 0,
            words: [0; 2],
            numbers: Default::default(),
            is_in_prose: false,
        }
    }

    pub fn code(&mut self, coder: &mut impl BitCoder, byte: u8) -> u8 {
        let byte = self.mixer.code_byte(coder, byte, &self.contexts(), self.topic() as usize);
        self.remember(byte);
        byte
    }

    fn topic(&self) -> Topic {
        match self.recent as u8 {
            _ if self.is_in_prose => Topic::Prose,
            b'\n' => Topic::LineStart,
            b'0'..=b'9' | b',' => Topic::Numbers,
            _ => Topic::Keywords,
        }
    }

    fn contexts(&self) -> [u64; CONTEXTS] {
        let last = |bytes: u64, count: u32| bytes & (u64::MAX >> (u64::BITS - 8 * count));
        let ([number, _, earlier], [word, word_before]) = (&self.numbers, self.words);
        let (digits, prose) = (number.len() as u64, u64::from(self.is_in_prose));
        let digit_if_repeated = earlier.get(number.len()).copied().unwrap_or(0).into();
        [
            hash([prose, digits]),
            hash([prose, last(self.recent, 1)]),
            last(self.recent, 2),
            last(self.recent, 3),
            last(self.recent, 4),
            last(self.recent, 6),
            hash([prose, word]),
            hash([word, word_before, last(self.recent, 1)]),
            hash([self.shape, digits]),
            hash([self.line, digits]),
            hash([last(self.shape, 2), digit_if_repeated, earlier.starts_with(number).into()]),
            hash([last(self.shape, 5), digit_if_repeated, earlier.starts_with(number).into()]),
        ]
    }

    fn remember(&mut self, byte: u8) {
        let was_in_number = !self.numbers[0].is_empty();
        if !(was_in_number && byte.is_ascii_digit()) {
            let plain = u64::from(if byte.is_ascii_digit() { b'0' } else { byte });
            (self.shape, self.line) = (self.shape << 8 | plain, hash([self.line, plain]));
        }
        if byte.is_ascii_digit() && self.numbers[0].len() < LONGEST_NUMBER {
            self.numbers[0].push(byte);
        } else if was_in_number {
            self.numbers.rotate_right(1);
            self.numbers[0].clear();
        }
        if byte.is_ascii_alphabetic() || !byte.is_ascii() {
            self.words[0] = hash([self.words[0], byte.to_ascii_lowercase().into()]);
        } else if self.words[0] != 0 {
            self.words = [0, self.words[0]];
        }
        match byte {
            b'"' => self.is_in_prose = !self.is_in_prose,
            b'/' if self.recent as u8 == b'/' => self.is_in_prose = true,
            b'\n' => (self.is_in_prose, self.line) = (false, 0),
            _ => {}
        }
        self.recent = self.recent << 8 | u64::from(byte);
    }
}
