//! A lantern is a light to carry, put down and throw.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lantern;

impl Mechanic for Lantern {
    const DESCRIPTION: Description =
        Description::new('H', "lantern", Placement::Single, &[RADIUS.with_default(3), DARK]);
}
