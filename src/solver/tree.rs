//! Remembers how each state of a search was reached, without keeping the states.

use crate::sim::{Hold, Keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(u32::MAX);
}

#[derive(Default)]
pub struct SearchTree(Vec<(NodeId, Hold)>);

impl SearchTree {
    pub fn extend(&mut self, from: NodeId, hold: Hold) -> NodeId {
        self.0.push((from, hold));
        NodeId(self.0.len() as u32 - 1)
    }

    pub fn keys_to(&self, mut end: NodeId) -> Keys {
        let mut holds = Vec::new();
        while let Some(&(before, hold)) = self.0.get(end.0 as usize) {
            holds.push(hold);
            end = before;
        }
        holds.into_iter().rev().collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
