//! A pressure plate turns its link on while weight is on it, and for a while after.

use super::*;

const HOLD: Setting =
    Setting::number("hold", Unit::Seconds, 0, 60).or_endless("latch").with_default(2);
const LINK_TO_GATES: Setting = Setting::link(LinkEnd::Control, Some(DefaultLink::Gates));

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    /// How long it stays down after the weight has left it. `None` is for good.
    pub hold: Option<Seconds>,
}

impl Mechanic for Plate {
    const DESCRIPTION: Description =
        Description::new('_', "plate", Placement::Repeated, &[HOLD, LINK_TO_GATES]);

    fn new(properties: &Properties) -> Self {
        Self { hold: properties.seconds(HOLD) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
