//! A gate is a wall that its link opens or shuts.

use super::*;

const OPEN: Setting = Setting::new("open", Values::Flag);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gate {
    pub starts_open: bool,
}

impl Mechanic for Gate {
    const DESCRIPTION: Description = Description {
        symbol: 'G',
        name: "gate",
        placement: Placement::Tiled,
        tile: Tile::Door,
        settings: &[OPEN, Setting::link(LinkEnd::Target, Some(DefaultLink::Gates))],
    };

    fn new(properties: &Properties) -> Self {
        Self { starts_open: properties.has(OPEN) }
    }

    fn lint(&self, context: LintContext) -> Option<Lint> {
        context.needs_link()
    }
}
