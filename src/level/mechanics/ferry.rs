//! A ferry is a platform that waits to be boarded. With an upright path it is a lift.

use super::*;

const CROSSING: Setting = Setting { values: ValueType::Path(Gait::Sailing), ..PATH };
const PACE: Setting = SPEED.with_default(6);
const SAIL: Setting = Setting::new("sail", ValueType::Flag);
const SETTINGS: &[Setting] = &[CROSSING, PACE, RADIUS, DARK, SAIL, LINK];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ferry {
    pub speed: TilesPerSecond,
    /// Only for show.
    pub has_sail: bool,
}

impl Mechanic for Ferry {
    const DESCRIPTION: Description = Description::new('R', "ferry", Placement::Row, SETTINGS);

    fn new(properties: &Properties) -> Self {
        Self { speed: properties.speed(PACE), has_sail: properties.has(SAIL) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_path()
    }
}
