//! A switch flips its link at each touch.

use super::*;

const LINK_TO_LAMPS: Setting = Setting::link(LinkEnd::Control, Some(DefaultLink::Lamps));

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Switch;

impl Mechanic for Switch {
    const DESCRIPTION: Description =
        Description::new('S', "switch", Placement::Single, &[LINK_TO_LAMPS]);

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
