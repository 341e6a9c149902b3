//! A ferry is a platform that waits to be boarded. With an upright path it is a lift.

use super::*;

const CROSSING: Setting = Setting { values: ValueType::Path(Gait::Sailing), ..PATH };
const PACE: Setting = SPEED.with_default(6);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ferry {
    pub speed: TilesPerSecond,
}

impl Mechanic for Ferry {
    const DESCRIPTION: Description =
        Description::new('R', "ferry", Placement::Row, &[CROSSING, PACE, RADIUS, DARK, LINK]);

    fn new(properties: &Properties) -> Self {
        Self { speed: properties.speed(PACE) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_path()
    }
}
