//! Randomness that is only for show, and the same every time that a place is seen.

use crate::level::Cell;

/// Unrelated numbers for different cells, and for different purposes in one cell.
pub fn roll(cell: Cell, purpose: &str) -> u32 {
    HashRng::new(purpose).at(cell).next()
}

/// A stream of numbers that depends on nothing but a purpose and some cells.
#[derive(Clone, Copy)]
pub struct HashRng(u64);

impl HashRng {
    pub fn new(purpose: &str) -> Self {
        Self(purpose.bytes().fold(0, |salt: u64, byte| salt.wrapping_mul(131) ^ u64::from(byte)))
    }

    pub fn at(self, cell: Cell) -> Self {
        let place = (cell.column as u64) << 32 ^ u64::from(cell.row as u32);
        Self(mix(place ^ self.0.wrapping_mul(GOLDEN_RATIO)))
    }

    pub fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(GOLDEN_RATIO);
        (mix(self.0) >> 32) as u32
    }

    /// From 0 to just under 1.
    pub fn share(&mut self) -> f32 {
        (self.next() >> 8) as f32 / (1 << 24) as f32
    }

    /// From 0 to just under `limit`.
    pub fn below(&mut self, limit: i32) -> i32 {
        (self.next() % limit.max(1) as u32) as i32
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

fn mix(mut bits: u64) -> u64 {
    for _ in 0..2 {
        bits = (bits ^ bits >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
    }
    bits ^ bits >> 32
}
