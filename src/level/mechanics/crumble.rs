//! A crumbling brick gives way under weight, and comes back.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Crumble;

impl Mechanic for Crumble {
    const DESCRIPTION: Description =
        Description::new('~', "crumble", Placement::Tiled, &[]).filling(Tile::Block);
}
