//! A platform moves to and fro. With a radius, it has a lamp aboard.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Platform;

impl Mechanic for Platform {
    const DESCRIPTION: Description = Description {
        symbol: 'M',
        name: "platform",
        placement: Placement::Row,
        tile: Tile::Empty,
        settings: &[PATH, RADIUS, PERIOD, PHASE],
    };
}
