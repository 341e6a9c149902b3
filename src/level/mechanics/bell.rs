//! A bell throws the ghost upward.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bell;

impl Mechanic for Bell {
    const DESCRIPTION: Description = Description {
        symbol: 'B',
        name: "bell",
        placement: Placement::Single,
        tile: Tile::Empty,
        settings: &[],
    };
}
