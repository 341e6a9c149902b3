//! The terrain of a playable level.

use super::grid::Direction;

/// The part of a cell that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Empty,
    Brick,
    Grate,
    Ledge,
    Spikes,
    Exit,
    Wind(Direction),
    Water,
    /// An entity fills the cell, and its rules say whether it is solid just now.
    Block,
    /// The same, but spikes do not stand on it.
    Door,
}

impl Tile {
    /// Whether it can ever stop a ghost from every side.
    pub fn is_obstacle(self) -> bool {
        match self {
            Self::Brick | Self::Grate | Self::Water | Self::Block | Self::Door => true,
            Self::Empty | Self::Ledge | Self::Spikes | Self::Exit | Self::Wind(_) => false,
        }
    }

    /// Whether a ghost can ever stand on it.
    pub fn is_floor(self) -> bool {
        self.is_obstacle() || self == Self::Ledge
    }
}
