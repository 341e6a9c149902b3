//! What the pencil, the box and the fill do to the cells that they cover.

use crate::editor::Document;
use crate::level::{Brush, Cell, Kind, Region};

pub enum Paint {
    Brush(Brush),
    /// Puts a back wall there, or takes it away.
    Wall(bool),
    /// Takes one extra at a time in a stroke, and all of them in a box.
    Erase,
}

impl Paint {
    /// One cell of a stroke.
    pub fn dab(&self, document: &mut Document, cell: Cell) {
        match self {
            Self::Erase => document.erase(cell),
            _ => self.cover(document, Region::of(cell)),
        }
    }

    pub fn cover(&self, document: &mut Document, region: Region) {
        match self {
            Self::Brush(brush) if brush.kind == Kind::Empty => document.empty(region),
            Self::Brush(brush) => document.fill(region, brush),
            Self::Wall(has_wall) => document.set_walls(region, *has_wall),
            Self::Erase => document.erase_region(region),
        }
    }
}
