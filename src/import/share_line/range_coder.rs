//! A binary range coder whose output is letters and digits, so that no bit is lost to spelling.

/// No punctuation: chats treat much of it as markup, and a double click then selects the whole line.
pub const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
pub const BASE: u64 = DIGITS.len() as u64;
/// How many digits are being worked on at a time.
const WINDOW: u32 = 7;
const FULL_RANGE: u64 = BASE.pow(WINDOW);
/// The place value of the first of them.
const LEADING: u64 = FULL_RANGE / BASE;
const CHANCE_BITS: u32 = 20;

/// Both directions, so that one walk through the text serves for each.
pub trait BitCoder {
    /// Writes `bit`, or ignores it and reads one. `chance` is that of a 1, from 0 to 1.
    fn code(&mut self, bit: bool, chance: f32) -> bool;
}

/// The part of `range` that stands for a 1. Neither part is ever empty.
fn split(range: u64, chance: f32) -> u64 {
    let whole = 1 << CHANCE_BITS;
    (range >> CHANCE_BITS) * ((chance * whole as f32) as u64).clamp(1, whole - 1)
}

pub struct RangeEncoder {
    /// Their values, from 0 to 61.
    digits: Vec<u8>,
    low: u64,
    range: u64,
}

impl RangeEncoder {
    pub fn new() -> Self {
        Self { digits: Vec::new(), low: 0, range: FULL_RANGE }
    }

    /// One more digit is enough, since the decoder reads zeros past the end.
    pub fn finish(mut self) -> Vec<u8> {
        self.raise_low(self.low.next_multiple_of(LEADING) - self.low);
        self.digits.push((self.low / LEADING) as u8);
        self.digits
    }

    fn raise_low(&mut self, by: u64) {
        self.low += by;
        if self.low >= FULL_RANGE {
            self.low -= FULL_RANGE;
            for digit in self.digits.iter_mut().rev() {
                *digit = (*digit + 1) % BASE as u8;
                if *digit != 0 {
                    break;
                }
            }
        }
    }
}

impl BitCoder for RangeEncoder {
    fn code(&mut self, bit: bool, chance: f32) -> bool {
        let ones = split(self.range, chance);
        if bit {
            self.range = ones;
        } else {
            self.raise_low(ones);
            self.range -= ones;
        }
        while self.range < LEADING {
            self.digits.push((self.low / LEADING) as u8);
            (self.low, self.range) = (self.low % LEADING * BASE, self.range * BASE);
        }
        bit
    }
}

pub struct RangeDecoder<'a> {
    digits: std::slice::Iter<'a, u8>,
    /// How far above the bottom of the range the digits are. It is always less than `range`.
    offset: u64,
    range: u64,
}

impl<'a> RangeDecoder<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        let mut decoder = Self { digits: digits.iter(), offset: 0, range: 1 };
        for _ in 0..WINDOW {
            decoder.take_digit();
        }
        decoder
    }

    fn take_digit(&mut self) {
        self.offset = self.offset * BASE + self.digits.next().map_or(0, |&digit| u64::from(digit));
        self.range *= BASE;
    }
}

impl BitCoder for RangeDecoder<'_> {
    fn code(&mut self, _: bool, chance: f32) -> bool {
        let ones = split(self.range, chance);
        let bit = self.offset < ones;
        if bit {
            self.range = ones;
        } else {
            (self.offset, self.range) = (self.offset - ones, self.range - ones);
        }
        while self.range < LEADING {
            self.take_digit();
        }
        bit
    }
}

/// Writes nothing: for text that a model should only learn from.
pub struct Discard;

impl BitCoder for Discard {
    fn code(&mut self, bit: bool, _: f32) -> bool {
        bit
    }
}
