//! A platform moves to and fro. With a radius, it has a lamp aboard.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Platform;

impl Mechanic for Platform {
    const DESCRIPTION: Description =
        Description::new('M', "platform", Placement::Row, &[PATH, RADIUS, PERIOD, PHASE, DARK]);
}
