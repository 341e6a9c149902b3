//! Which of a level's wisps, or its hidden characters, have been found.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::level::Cell;
use crate::sim::EntityId;

/// Each is known by its cell. One that is no longer there stands for the nearest that is, so that
/// moving a wisp never takes it from a player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FoundCells(BTreeSet<[i32; 2]>);

/// What one run has found, of all that its level has.
#[derive(Clone)]
pub(super) struct Collected {
    present: Vec<Cell>,
    found: Vec<Cell>,
}

impl Collected {
    pub fn new(
        all: impl Iterator<Item = (EntityId, Cell)>,
        is_found: impl Fn(EntityId) -> bool,
    ) -> Self {
        let all = Vec::from_iter(all);
        let found = all.iter().filter(|it| is_found(it.0)).map(|it| it.1).collect();
        Self { present: all.iter().map(|it| it.1).collect(), found }
    }
}

impl FoundCells {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For each of the cells that the level has now.
    pub fn among(&self, present: &[Cell]) -> Vec<bool> {
        let found = self.moved_to(present);
        present.iter().map(|&cell| found.contains(&<[i32; 2]>::from(cell))).collect()
    }

    pub(super) fn add(&mut self, Collected { present, found }: &Collected) {
        // Settled first, or a moved wisp that is collected again would count twice.
        self.0 = self.moved_to(present);
        self.0.extend(found.iter().map(|&cell| <[i32; 2]>::from(cell)));
    }

    fn moved_to(&self, present: &[Cell]) -> BTreeSet<[i32; 2]> {
        let present = BTreeSet::from_iter(present.iter().map(|&cell| <[i32; 2]>::from(cell)));
        let (mut found, mut unfound) = (self.0.clone(), &present - &self.0);
        for gone in self.0.difference(&present) {
            let apart = |cell: &[i32; 2], axis: usize| u64::from(cell[axis].abs_diff(gone[axis]));
            let nearest = unfound.iter().copied().min_by_key(|it| apart(it, 0) + apart(it, 1));
            let Some(nearest) = nearest else { break };
            unfound.remove(&nearest);
            found.remove(gone);
            found.insert(nearest);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(columns: &[i32]) -> Vec<Cell> {
        columns.iter().map(|&column| Cell::new(column, 0)).collect()
    }

    fn collected(present: &[i32], found: &[i32]) -> Collected {
        Collected { present: cells(present), found: cells(found) }
    }

    #[test]
    fn a_wisp_that_moves_stays_found_and_is_not_counted_again() {
        let after = cells(&[1, 25, 40]);
        let mut found = FoundCells::default();
        found.add(&collected(&[1, 20, 40], &[20]));
        assert_eq!(found.among(&after), [false, true, false]);
        found.add(&collected(&[1, 25, 40], &[25]));
        assert_eq!((found.among(&after), found.count()), (vec![false, true, false], 1));
    }

    #[test]
    fn a_wisp_that_is_taken_out_and_put_back_stays_found() {
        let mut found = FoundCells::default();
        found.add(&collected(&[1, 2], &[1, 2]));
        found.add(&collected(&[1], &[]));
        assert_eq!(found.among(&cells(&[1, 2, 3])), [true, true, false]);
    }
}
