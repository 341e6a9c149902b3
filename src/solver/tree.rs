//! Remembers how each state of a search was reached, without keeping the states.

use crate::sim::{Hold, Keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(u32::MAX);
}

/// Each node has its parent, and the hold that leads from there.
#[derive(Default)]
pub struct SearchTree(Vec<(NodeId, Hold)>);

impl SearchTree {
    pub fn extend(&mut self, from: NodeId, hold: Hold) -> NodeId {
        self.0.push((from, hold));
        NodeId(self.0.len() as u32 - 1)
    }

    pub fn keys_to(&self, end: NodeId) -> Keys {
        let node = |id: NodeId| self.0.get(id.0 as usize);
        let path = Vec::from_iter(std::iter::successors(node(end), |(parent, _)| node(*parent)));
        path.iter().rev().map(|(_, hold)| *hold).collect()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
