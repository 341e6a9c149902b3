//! What each tile is to the rules. No `match` here has a wildcard, so a new tile must be added.

use super::{Aabb, Assumption, Form, Ledges};
use crate::level::{Cell, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collision {
    None,
    Always,
    WhenSolid,
    WhenSpirit,
    FromAbove,
    /// As the entity in the cell says.
    OfEntity,
}

#[inline(always)]
pub fn collision(tile: Tile) -> Collision {
    match tile {
        Tile::Empty | Tile::Spikes | Tile::Exit | Tile::Wind(_) => Collision::None,
        Tile::Brick => Collision::Always,
        Tile::Grate => Collision::WhenSolid,
        Tile::Water => Collision::WhenSpirit,
        Tile::Ledge => Collision::FromAbove,
        Tile::Block | Tile::Door => Collision::OfEntity,
    }
}

pub fn assumption(tile: Tile) -> Assumption {
    match tile {
        Tile::Empty | Tile::Brick | Tile::Grate | Tile::Ledge => Assumption::Passive,
        // The proof models these deaths, and the win, itself.
        Tile::Spikes | Tile::Water | Tile::Exit => Assumption::Passive,
        Tile::Wind(_) | Tile::Block | Tile::Door => Assumption::Dynamic,
    }
}

impl Collision {
    /// Whether `cell` is sure to stop a body that was at `saved`, whatever the entities are doing.
    #[inline(always)]
    pub fn always_stops(self, cell: Cell, form: Form, ledges: Ledges, saved: Aabb) -> bool {
        match self {
            Self::None | Self::OfEntity => false,
            Self::Always => true,
            Self::WhenSolid => form == Form::Solid,
            Self::WhenSpirit => form == Form::Spirit,
            Self::FromAbove => ledges == Ledges::Carry && saved.bottom <= Aabb::of_cell(cell).top,
        }
    }
}
