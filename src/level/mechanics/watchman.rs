//! A watchman walks to and fro with a light.

use super::*;

const WALK: Setting = Setting { values: ValueType::Path(Gait::Walking), ..PATH };

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Watchman;

impl Mechanic for Watchman {
    const DESCRIPTION: Description = Description::new(
        'W',
        "watchman",
        Placement::Single,
        &[WALK, RADIUS.with_default(4), PERIOD, PHASE],
    );
}
