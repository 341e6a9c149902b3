//! A lamp gives light, and its link can switch it.

use super::*;

pub const OFF: Setting = Setting::new("off", Values::OffFlag);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lamp {
    pub starts_lit: bool,
}

impl Mechanic for Lamp {
    const DESCRIPTION: Description = Description {
        symbol: 'L',
        name: "lamp",
        placement: Placement::Single,
        tile: Tile::Empty,
        settings: &[RADIUS.or(5), OFF, Setting::link(LinkEnd::Target, Some(DefaultLink::Lamps))],
    };

    fn new(properties: &Properties) -> Self {
        Self { starts_lit: !properties.has(OFF) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_night()
    }
}
