//! A bat flies to and fro, and kills at a touch.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bat;

impl Mechanic for Bat {
    const DESCRIPTION: Description =
        Description::new('F', "bat", Placement::Single, &[PATH, PERIOD, PHASE]);
}
