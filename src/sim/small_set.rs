//! A set that is free to copy, for the few things in a level that have changed.

use std::sync::Arc;

/// Sorted, and shared between copies until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SmallSet<T>(Option<Arc<[T]>>);

impl<T> Default for SmallSet<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy + Ord> SmallSet<T> {
    pub fn as_slice(&self) -> &[T] {
        self.0.as_deref().unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.as_slice().len()
    }

    pub fn contains(&self, item: T) -> bool {
        self.as_slice().binary_search(&item).is_ok()
    }

    /// Whether the item is new.
    pub fn insert(&mut self, item: T) -> bool {
        let Err(at) = self.as_slice().binary_search(&item) else { return false };
        let (before, after) = self.as_slice().split_at(at);
        self.0 = Some([before, &[item], after].concat().into());
        true
    }
}
