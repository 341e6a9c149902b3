//! Randomness that is only for show, and the same every time that a place is seen.

use crate::level::Cell;

/// Unrelated numbers for different cells, and for different purposes in one cell.
pub fn roll(cell: Cell, purpose: &str) -> u32 {
    let salt = purpose.bytes().fold(0_u64, |salt, byte| salt.wrapping_mul(131) ^ u64::from(byte));
    let place = (cell.column as u64) << 32 ^ cell.row as u64;
    let mut mixed = place ^ salt.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    for _ in 0..2 {
        mixed = (mixed ^ mixed >> 31).wrapping_mul(0xd6e8_feb8_6659_fd93);
    }
    (mixed >> 32) as u32
}

/// True in about one cell out of `cells`.
pub fn one_in(cells: u32, cell: Cell, purpose: &str) -> bool {
    roll(cell, purpose).is_multiple_of(cells)
}
