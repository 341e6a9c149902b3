//! A wisp is a collectible.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wisp;

impl Mechanic for Wisp {
    const DESCRIPTION: Description = Description::new('*', "wisp", Placement::Single, &[]);
}
