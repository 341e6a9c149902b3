//! A watchman walks to and fro with a light.

use super::*;

const WALK: Setting = Setting { values: ValueType::Path(Gait::Walking), ..PATH };
const JUMPY: Setting = Setting::new("jumpy", ValueType::Flag);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Watchman {
    /// Whether the ghost can turn him round.
    pub is_jumpy: bool,
}

impl Mechanic for Watchman {
    const DESCRIPTION: Description = Description::new(
        'W',
        "watchman",
        Placement::Single,
        &[WALK, RADIUS.with_default(4), PERIOD, PHASE, DARK, JUMPY],
    );

    fn new(properties: &Properties) -> Self {
        Self { is_jumpy: properties.has(JUMPY) }
    }
}
