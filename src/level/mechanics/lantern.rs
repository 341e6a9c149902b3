//! A lantern is a light to carry, put down and throw.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lantern;

impl Mechanic for Lantern {
    const DESCRIPTION: Description = Description {
        symbol: 'H',
        name: "lantern",
        placement: Placement::Single,
        tile: Tile::Empty,
        settings: &[RADIUS.or(3)],
    };
}
