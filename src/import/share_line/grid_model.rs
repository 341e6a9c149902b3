//! Predicts the cells of a level's grid from those above and to the left.

use strum::EnumCount;

use super::mixer::{ContextMixer, hash};
use super::range_coder::BitCoder;

const CONTEXTS: usize = 8;
const LEARNING_RATE: f32 = 0.004;
/// In cells. A longer run counts as this long.
const LONGEST_RUN: u64 = 40;
/// In cells: how far along the row above an edge is looked for.
const LOOK_AHEAD: isize = 6;

/// What is asked of a cell, in this order, until it is known. Each has its own weights.
#[derive(Clone, Copy, EnumCount)]
enum CellQuestion {
    /// The first is one of these three: is it the likelier of its neighbours, left and above?
    SameAsBoth,
    SameAsAbove,
    SameAsLeft,
    SameAsTheOther,
    WhichSymbol,
}

pub struct GridModel {
    mixer: ContextMixer<CONTEXTS>,
    /// The row so far and the two above it, each with its line feed.
    rows: [Vec<u8>; 3],
    /// The symbols and lengths of the last three runs, the latest first.
    runs: [(u8, u64); 3],
}

impl GridModel {
    pub fn new() -> Self {
        let mixer = ContextMixer::new(CellQuestion::COUNT, LEARNING_RATE);
        Self { mixer, rows: Default::default(), runs: Default::default() }
    }

    /// Nearly every cell is the first guess, and so takes a single step.
    pub fn code(&mut self, coder: &mut impl BitCoder, symbol: u8) -> u8 {
        use CellQuestion::*;
        let (left, above, corner) = (self.at(-1, 0), self.at(0, 1), self.at(-1, 1));
        let guesses: &[_] = match left == corner {
            _ if left == above => &[(SameAsBoth, left)],
            true => &[(SameAsAbove, above), (SameAsTheOther, left)],
            false => &[(SameAsLeft, left), (SameAsTheOther, above)],
        };
        let contexts = self.contexts();
        let guessed = guesses.iter().find(|&&(question, guess)| {
            self.mixer.code_flag(coder, symbol == guess, &contexts, question as usize)
        });
        let symbol = match guessed {
            Some(&(_, guess)) => guess,
            None => self.mixer.code_byte(coder, symbol, &contexts, WhichSymbol as usize),
        };
        self.remember(symbol);
        symbol
    }

    /// The cell that is `right` of this one and `up` from it, or 0 outside the grid.
    fn at(&self, right: isize, up: usize) -> u8 {
        let column = self.rows[0].len().checked_add_signed(right);
        column.and_then(|column| self.rows[up].get(column)).copied().unwrap_or(0)
    }

    fn contexts(&self) -> [u64; CONTEXTS] {
        let cells = |offsets: &[(isize, usize)]| {
            hash(offsets.iter().map(|&(right, up)| self.at(right, up).into()))
        };
        let near = cells(&[(-1, 0), (0, 1), (-1, 1)]);
        let wider = hash([near, cells(&[(1, 1), (-2, 0), (0, 2)])]);
        let [(_, run), (symbol_before, _), (_, like_run)] = self.runs;
        let edge = (1..LOOK_AHEAD).find(|&right| self.at(right, 1) != self.at(0, 1));
        let edge = edge.unwrap_or(LOOK_AHEAD);
        [
            cells(&[(-1, 0)]),
            near,
            wider,
            hash([wider, cells(&[(2, 1), (-2, 1), (1, 2), (-1, 2)])]),
            hash([near, run]),
            hash([near, (run == like_run).into(), symbol_before.into()]),
            hash([near, edge as u64, self.at(edge, 1).into(), symbol_before.into()]),
            hash([near, self.rows[0].len() as u64]),
        ]
    }

    fn remember(&mut self, symbol: u8) {
        if self.runs[0].0 != symbol {
            self.runs.rotate_right(1);
            self.runs[0] = (symbol, 0);
        }
        self.runs[0].1 = LONGEST_RUN.min(self.runs[0].1 + 1);
        self.rows[0].push(symbol);
        if symbol == b'\n' {
            self.rows.rotate_right(1);
            self.rows[0].clear();
        }
    }
}
