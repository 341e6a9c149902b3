//! The states that wait to be tried, handed out from the least-visited tile first.
//!
//! Breadth-first search drowns in the ways of moving about near the start. Sharing the work out by
//! tile sends the search straight into any new ground, and back to hard spots in turn.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashMap;

use crate::level::Cell;

/// A tile, in one state of the level.
pub type BucketKey = (Cell, u64);

/// How much a site deserves, lower being more.
#[derive(Clone, Copy, Debug)]
pub struct Priority {
    /// Visits that it counts as having had already.
    pub handicap: u32,
    /// What each visit counts for.
    pub weight: u32,
    /// Settles ties.
    pub distance: u32,
}

struct Bucket<T> {
    waiting: VecDeque<T>,
    visits: u32,
    priority: Priority,
}

pub struct Frontier<T> {
    queues: Vec<Bucket<T>>,
    numbers: FxHashMap<BucketKey, usize>,
    /// Every queue that is not empty.
    turns: BinaryHeap<Reverse<(u64, u32, usize)>>,
    len: usize,
}

impl<T> Frontier<T> {
    pub fn new() -> Self {
        Self { queues: Vec::new(), numbers: FxHashMap::default(), turns: BinaryHeap::new(), len: 0 }
    }

    pub fn push(&mut self, bucket_key: BucketKey, priority: Priority, item: T) {
        let number = *self.numbers.entry(bucket_key).or_insert_with(|| {
            self.queues.push(Bucket {
                waiting: VecDeque::new(),
                visits: priority.handicap,
                priority,
            });
            self.queues.len() - 1
        });
        if self.queues[number].waiting.is_empty() {
            self.schedule(number);
        }
        self.queues[number].waiting.push_back(item);
        self.len += 1;
    }

    pub fn pop(&mut self) -> Option<T> {
        let Reverse((_, _, number)) = self.turns.pop()?;
        let queue = &mut self.queues[number];
        let item = queue.waiting.pop_front();
        queue.visits += 1;
        if queue.waiting.len() * 4 < queue.waiting.capacity() {
            queue.waiting.shrink_to_fit();
        }
        if !queue.waiting.is_empty() {
            self.schedule(number);
        }
        self.len -= 1;
        item
    }

    /// Allowing for the spare room that the collections keep.
    pub fn bytes(&self) -> usize {
        2 * self.len * size_of::<T>() + 4 * self.queues.len() * size_of::<Bucket<T>>()
    }

    fn schedule(&mut self, number: usize) {
        let Bucket { visits, priority, .. } = self.queues[number];
        self.turns.push(Reverse((
            u64::from(visits) * u64::from(priority.weight),
            priority.distance,
            number,
        )));
    }
}
