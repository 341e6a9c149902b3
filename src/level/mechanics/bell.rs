//! A bell throws the ghost upward.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bell;

impl Mechanic for Bell {
    const DESCRIPTION: Description = Description::new('B', "bell", Placement::Single, &[]);
}
