//! A trigger turns its link on for good when the ghost enters its region.

use super::*;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trigger;

impl Mechanic for Trigger {
    const DESCRIPTION: Description =
        Description::new('T', "trigger", Placement::Zone, &[Setting::link(LinkEnd::Control, None)]);

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
