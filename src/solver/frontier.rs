//! The open list of a search, which hands out states from the least-visited tile first.
//!
//! Breadth-first search spends all its time on the many ways of moving near the start. Sharing the
//! work among tiles explores new ground at once, and keeps returning to the hard places.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use crate::level::Cell;

/// A tile, and a hash of the level's state.
pub type BucketKey = (Cell, u64);

/// The bucket with the lowest `(handicap + visits) * weight` goes next.
#[derive(Clone, Copy, Debug)]
pub struct Priority {
    pub handicap: u32,
    pub weight: u32,
    /// Breaks ties.
    pub distance: u32,
}

struct Bucket<T> {
    waiting: VecDeque<T>,
    visits: u32,
    priority: Priority,
}

pub struct Frontier<T> {
    buckets: Vec<Bucket<T>>,
    indices: FxHashMap<BucketKey, usize>,
    /// Every bucket that is not empty.
    heap: BinaryHeap<Reverse<(u64, u32, usize)>>,
    len: usize,
}

impl<T> Frontier<T> {
    pub fn new() -> Self {
        Self { buckets: Vec::new(), indices: FxHashMap::default(), heap: BinaryHeap::new(), len: 0 }
    }

    pub fn push(&mut self, key: BucketKey, priority: Priority, item: T) {
        let index = *self.indices.entry(key).or_insert_with(|| {
            let visits = priority.handicap;
            self.buckets.push(Bucket { waiting: VecDeque::new(), visits, priority });
            self.buckets.len() - 1
        });
        if self.buckets[index].waiting.is_empty() {
            self.schedule(index);
        }
        self.buckets[index].waiting.push_back(item);
        self.len += 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        let Reverse((_, _, index)) = self.heap.pop()?;
        let bucket = &mut self.buckets[index];
        let item = bucket.waiting.pop_front();
        bucket.visits += 1;
        if bucket.waiting.len() * 4 < bucket.waiting.capacity() {
            bucket.waiting.shrink_to_fit();
        }
        if !bucket.waiting.is_empty() {
            self.schedule(index);
        }
        self.len -= 1;
        item
    }

    /// Allowing for the spare room that the collections keep.
    pub fn bytes(&self) -> usize {
        2 * self.len * size_of::<T>() + 4 * self.buckets.len() * size_of::<Bucket<T>>()
    }

    fn schedule(&mut self, index: usize) {
        let Bucket { visits, priority, .. } = self.buckets[index];
        let score = u64::from(visits) * u64::from(priority.weight);
        self.heap.push(Reverse((score, priority.distance, index)));
    }
}
