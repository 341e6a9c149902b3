//! A lamp gives light, and its link can switch it.

use super::*;

pub const OFF: Setting = Setting::new("off", ValueType::OffFlag);
const LINK_TO_SWITCHES: Setting = Setting::link(LinkEnd::Target, Some(DefaultLink::Lamps));

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lamp {
    pub starts_lit: bool,
}

impl Mechanic for Lamp {
    const DESCRIPTION: Description = Description::new(
        'L',
        "lamp",
        Placement::Single,
        &[RADIUS.with_default(5), OFF, LINK_TO_SWITCHES],
    );

    fn new(properties: &Properties) -> Self {
        Self { starts_lit: !properties.has(OFF) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_night()
    }
}
