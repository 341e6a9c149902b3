//! A pressure plate turns its link on while weight is on it, and for a while after.

use super::*;
use crate::level::units::Seconds;

const HOLD: Setting = Setting::new(
    "hold",
    Values::Number { unit: Unit::Seconds, least: 0, most: 60, endless: Some("latch") },
)
.or(2);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    /// How long it stays down after the weight has left it. `None` is for good.
    pub hold: Option<Seconds>,
}

impl Mechanic for Plate {
    const DESCRIPTION: Description = Description {
        symbol: '_',
        name: "plate",
        placement: Placement::Repeated,
        tile: Tile::Empty,
        settings: &[HOLD, Setting::link(LinkEnd::Control, Some(DefaultLink::Gates))],
    };

    fn new(properties: &Properties) -> Self {
        Self { hold: properties.seconds(HOLD) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
