//! A map that is free to copy, for the few entities that have changed.

use std::collections::BTreeMap;
use std::sync::Arc;

/// Sorted by key, and shared between copies until one of them changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SmallMap<K, V>(Option<Arc<[(K, V)]>>);

pub type SmallSet<K> = SmallMap<K, ()>;

impl<K, V> Default for SmallMap<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: Ord, V> FromIterator<(K, V)> for SmallMap<K, V> {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(entries: I) -> Self {
        let sorted = BTreeMap::from_iter(entries);
        Self((!sorted.is_empty()).then(|| sorted.into_iter().collect()))
    }
}

impl<K: Copy + Ord, V: Copy + PartialEq> SmallMap<K, V> {
    pub fn len(&self) -> usize {
        self.entries().len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (K, V)> {
        self.entries().iter().copied()
    }

    pub fn keys(&self) -> impl Iterator<Item = K> {
        self.iter().map(|(key, _)| key)
    }

    pub fn get(&self, key: K) -> Option<V> {
        self.find(key).ok().map(|at| self.entries()[at].1)
    }

    pub fn contains(&self, key: K) -> bool {
        self.find(key).is_ok()
    }

    pub fn set(&mut self, key: K, value: V) {
        self.replace(key, Some(value));
    }

    pub fn remove(&mut self, key: K) {
        self.replace(key, None);
    }

    pub fn retain(&mut self, keep: impl Fn(K, V) -> bool) {
        *self = self.iter().filter(|&(key, value)| keep(key, value)).collect();
    }

    pub fn map(&self, change: impl Fn(V) -> V) -> Self {
        self.iter().map(|(key, value)| (key, change(value))).collect()
    }

    fn replace(&mut self, key: K, value: Option<V>) {
        if self.get(key) != value {
            let (start, end) = self.find(key).map_or_else(|at| (at, at), |at| (at, at + 1));
            let (entries, new) = (self.entries(), value.map(|value| (key, value)));
            let entries = [&entries[..start], new.as_slice(), &entries[end..]].concat();
            self.0 = (!entries.is_empty()).then(|| entries.into());
        }
    }

    fn find(&self, key: K) -> Result<usize, usize> {
        self.entries().binary_search_by_key(&key, |entry| entry.0)
    }

    fn entries(&self) -> &[(K, V)] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl<K: Copy + Ord> SmallSet<K> {
    pub fn toggle(&mut self, key: K) {
        self.replace(key, (!self.contains(key)).then_some(()));
    }
}
