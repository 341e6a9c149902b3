//! Context mixing: predicts a bit from what has followed each of several contexts before.
//!
//! Only `+`, `-`, `*` and `/` are used on floats. Those give the same bits on every machine, which
//! the library's logarithm and exponential do not.

use std::array;

use super::range_coder::BitCoder;

const TABLE_BITS: u32 = 21;
/// The questions below this are the bits of a byte.
const FIRST_FLAG: u64 = 256;
/// A context that has been seen this often or more is trusted the same.
const TRUST_LEVELS: usize = 6;
/// Past this many sightings, the older ones fade.
const MEMORY: u16 = 255;
/// Keeps a context that has been seen once from being certain.
const DAMPING: f32 = 1.3;
/// Shared among the contexts, before any has proved itself.
const FIRST_WEIGHT: f32 = 1.5;
/// Far below what is told apart, and far above the tiny floats that are slow to work with.
const LEAST_CHANCE: f32 = 1e-9;
/// In bits of odds, either way.
const MOST_CERTAIN: f32 = 20.0;

#[derive(Clone, Copy, Default)]
struct Counter {
    /// More of the context's hash, to tell it from others in the same place.
    check: u16,
    seen: u16,
    /// Of a 1.
    chance: f32,
}

pub struct ContextMixer<const N: usize> {
    counters: Vec<Counter>,
    /// For each set that the caller may choose: a weight for each context, at each level of trust.
    weights: Vec<[[f32; TRUST_LEVELS]; N]>,
    learning_rate: f32,
}

impl<const N: usize> ContextMixer<N> {
    pub fn new(weight_sets: usize, learning_rate: f32) -> Self {
        Self {
            counters: vec![Counter::default(); 1 << TABLE_BITS],
            weights: vec![[[FIRST_WEIGHT / N as f32; TRUST_LEVELS]; N]; weight_sets],
            learning_rate,
        }
    }

    /// Codes a yes or a no, and learns from it. Each `weight_set` is a question of its own.
    pub fn code_flag(
        &mut self,
        coder: &mut impl BitCoder,
        flag: bool,
        contexts: &[u64; N],
        weight_set: usize,
    ) -> bool {
        self.code(coder, flag, contexts, FIRST_FLAG + weight_set as u64, weight_set)
    }

    /// The same for a byte, from its highest bit down.
    pub fn code_byte(
        &mut self,
        coder: &mut impl BitCoder,
        byte: u8,
        contexts: &[u64; N],
        weight_set: usize,
    ) -> u8 {
        let mut so_far = 1;
        for place in (0..u8::BITS).rev() {
            let bit = self.code(coder, (byte >> place) & 1 == 1, contexts, so_far, weight_set);
            so_far = so_far << 1 | u64::from(bit);
        }
        so_far as u8
    }

    /// `question` tells apart the bits that share `contexts`.
    fn code(
        &mut self,
        coder: &mut impl BitCoder,
        bit: bool,
        contexts: &[u64; N],
        question: u64,
        weight_set: usize,
    ) -> bool {
        let slots: [usize; N] = array::from_fn(|it| self.slot([it as u64, contexts[it], question]));
        let counters = slots.map(|slot| self.counters[slot]);
        let inputs = counters.map(|counter| log_odds(counter.chance));
        let trust = counters.map(|it| (bit_length(it.seen) as usize).min(TRUST_LEVELS - 1));
        let weights = &mut self.weights[weight_set];
        let chance = chance_of((0..N).map(|it| weights[it][trust[it]] * inputs[it]).sum());

        let bit = coder.code(bit, chance);
        let outcome = f32::from(bit);
        for it in 0..N {
            weights[it][trust[it]] += self.learning_rate * (outcome - chance) * inputs[it];
            let counter = &mut self.counters[slots[it]];
            counter.chance += (outcome - counter.chance) / (f32::from(counter.seen) + DAMPING);
            counter.chance = counter.chance.max(LEAST_CHANCE);
            counter.seen = MEMORY.min(counter.seen + 1);
        }
        bit
    }

    /// A new context takes the place of any other.
    fn slot(&mut self, key: [u64; 3]) -> usize {
        let hash = hash(key);
        let (slot, check) = ((hash >> (u64::BITS - TABLE_BITS)) as usize, hash as u16);
        let counter = &mut self.counters[slot];
        if counter.check != check || counter.seen == 0 {
            *counter = Counter { check, seen: 0, chance: 0.5 };
        }
        slot
    }
}

pub fn hash(parts: impl IntoIterator<Item = u64>) -> u64 {
    parts.into_iter().fold(0, |hash, part| {
        let mixed = (hash ^ part).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 29)
    })
}

fn bit_length(number: u16) -> u32 {
    u16::BITS - number.leading_zeros()
}

/// A float's bits, read as a number, are nearly its logarithm to base 2 in these units.
const OCTAVE: f32 = (1 << 23) as f32;
const BITS_OF_ONE: i32 = 1.0_f32.to_bits() as i32;

fn log_odds(chance: f32) -> f32 {
    let odds = chance / (1.0 - chance);
    ((odds.to_bits() as i32 - BITS_OF_ONE) as f32 / OCTAVE).clamp(-MOST_CERTAIN, MOST_CERTAIN)
}

/// The inverse of [`log_odds`].
fn chance_of(log_odds: f32) -> f32 {
    let bits = (log_odds.clamp(-MOST_CERTAIN, MOST_CERTAIN) * OCTAVE) as i32 + BITS_OF_ONE;
    let odds = f32::from_bits(bits as u32);
    odds / (1.0 + odds)
}
