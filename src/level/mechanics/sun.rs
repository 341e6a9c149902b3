//! The sun lights the whole level from one direction.

use super::*;

/// Lower than this, a shadow would be more than eleven times as long as what casts it.
const LOWEST: i32 = 5;
const ANGLE: Setting =
    Setting::number("angle", Unit::Degrees, LOWEST, 180 - LOWEST).with_default(45);
const UNTIL: Setting = Setting::number("until", Unit::Degrees, LOWEST, 180 - LOWEST);
const TIME: Setting = Setting::number("time", Unit::Seconds, 1, 600).with_default(30);
const SETTINGS: &[Setting] = &[ANGLE, UNTIL, PERIOD.with_default(24), PHASE, LINK, TIME];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sun {
    /// Where it starts, and where it moves to. 0 is the left horizon, and 90 is overhead.
    pub from: Degrees,
    pub to: Degrees,
    /// How long it takes, if a link sets it off.
    pub time: Seconds,
}

impl Mechanic for Sun {
    const DESCRIPTION: Description = Description::new('Y', "sun", Placement::Single, SETTINGS);

    fn new(properties: &Properties) -> Self {
        let from = properties.number(ANGLE).map(Degrees).unwrap_or_default();
        Self {
            from,
            to: properties.number(UNTIL).map_or(from, Degrees),
            time: properties.seconds(TIME).unwrap_or_default(),
        }
    }

    fn has_cycle(&self, link: Option<Link>) -> bool {
        link.is_none() && self.from != self.to
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        (context.is_linked && self.from == self.to).then_some(Lint::StillSun)
    }
}
