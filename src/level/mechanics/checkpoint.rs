//! A checkpoint is where the ghost comes back after a death.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checkpoint;

impl Mechanic for Checkpoint {
    const DESCRIPTION: Description = Description::new('C', "checkpoint", Placement::Area, &[]);
}
